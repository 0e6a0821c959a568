package tromi.browser.canvas;

import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;

/** The settings that change how a game is drawn. */
public record Look(boolean ghost, boolean patterns, boolean highContrast, boolean reducedMotion) {
    static final Look PLAIN = new Look(false, false, false, false);

    public static Look of(Settings settings) {
        return new Look(
                settings.isOn(Toggle.GHOST),
                settings.isOn(Toggle.PATTERNS),
                settings.isOn(Toggle.HIGH_CONTRAST),
                settings.isOn(Toggle.REDUCED_MOTION));
    }
}

package tromi.browser.board;

import tromi.art.Colours;
import tromi.art.theme.BuiltInThemes;
import tromi.art.theme.FieldStyle;
import tromi.art.theme.Theme;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.rules.rotation.Rotations;

/** The theme and the settings that change how a game is drawn. */
public record Look(boolean ghost, boolean patterns, boolean highContrast, boolean reducedMotion, Theme theme) {
    static final Look PLAIN = new Look(false, false, false, false, BuiltInThemes.DEFAULT);

    public static Look of(Settings settings, Theme theme) {
        return new Look(
                settings.isOn(Toggle.GHOST),
                settings.isOn(Toggle.PATTERNS),
                settings.isOn(Toggle.HIGH_CONTRAST),
                settings.isOn(Toggle.REDUCED_MOTION),
                theme);
    }

    /** Until a theme is chosen, SRS has the colours that its players know the pieces by. */
    @SuppressWarnings("ReferenceEquality") // A chosen theme is a copy, even if it is the default one.
    public Look under(Rotations rotation) {
        boolean swaps = rotation == Rotations.SRS && theme == BuiltInThemes.DEFAULT;
        return swaps ? new Look(ghost, patterns, highContrast, reducedMotion, BuiltInThemes.DEFAULT_FOR_SRS) : this;
    }

    public Look withGhost() {
        return new Look(true, patterns, highContrast, reducedMotion, theme);
    }

    /** High contrast brings its own black field. */
    boolean hasLightField() {
        return !highContrast && theme.field().isLight();
    }

    /** The colour of the line around the stack, for a canvas. High contrast always has one. */
    String outline() {
        FieldStyle field = (highContrast ? BuiltInThemes.DEFAULT : theme).field();
        return field.isOutlined() ? Colours.css(field.outline()) : "transparent";
    }
}

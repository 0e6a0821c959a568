package tromi.browser.online;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.browser.Performance;
import tromi.browser.versus.MatchControls;
import tromi.play.online.OnlineRound;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;

/** The controls of the person at this screen, as the buttons of their game in an online round. */
final class OwnControls {
    private final MatchControls controls;
    private final Set<String> down = new LinkedHashSet<>();

    OwnControls(Settings settings, OnlineRound round) {
        controls = MatchControls.alone(settings, round.setup().mode().rules().controls(), round::onButton);
        round.setDoubleTap(settings.isOn(Toggle.DOUBLE_TAP));
    }

    boolean playsWith(String control) {
        return controls.playsWith(control);
    }

    void press(String control, double time) {
        down.add(control);
        controls.press(control, time);
    }

    void release(String control, double time) {
        down.remove(control);
        controls.release(control, time);
    }

    /** For when their releases will not be heard of. The game goes on. */
    void releaseAll() {
        List.copyOf(down).forEach(control -> release(control, Performance.now()));
    }
}

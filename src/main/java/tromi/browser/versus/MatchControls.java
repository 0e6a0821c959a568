package tromi.browser.versus;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.browser.app.AppContext;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.play.MatchLoop;
import tromi.play.input.Gestures;
import tromi.play.input.HeldControls;
import tromi.play.versus.Seating;
import tromi.play.versus.SharedControls;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.player.settings.TwoPlayers;
import tromi.versus.MatchSetup;

/** Turns the controls of the people at this screen into their seats' buttons. */
public sealed interface MatchControls {
    /** For the one or two people of a match, with their bindings as they are now and nothing held. */
    static MatchControls of(AppContext context, MatchLoop loop) {
        MatchSetup setup = loop.match().setup();
        Controls mode = setup.mode().rules().controls();
        List<Integer> people = Seating.people(setup);
        if (people.size() > 1) {
            boolean fourWay = context.settings.isOn(Toggle.FOUR_WAY);
            return new Shared(new SharedControls(TwoPlayers.in(context.documents), mode, fourWay, loop::onButton));
        }
        return alone(context.settings, mode, (button, down, time) -> loop.onButton(people.get(0), button, down, time));
    }

    /** For one person, with nothing held. */
    static MatchControls alone(Settings settings, Controls mode, HeldControls.Edges edges) {
        return new Alone(settings, mode, new HeldControls(edges));
    }

    /** Whether the control moves a piece. */
    boolean playsWith(String control);

    void press(String control, double time);

    void release(String control, double time);

    /** All that one gamepad holds now. */
    default void onPad(int pad, Set<String> held, double time) {}

    /** Every device is the one player's. */
    record Alone(Settings settings, Controls mode, HeldControls held) implements MatchControls {
        @Override
        public boolean playsWith(String control) {
            return moveOf(control) != null;
        }

        @Override
        public void press(String control, double time) {
            Action move = moveOf(control);
            if (move != null) {
                held.press(control, move, time);
            }
        }

        @Override
        public void release(String control, double time) {
            held.release(control, time);
        }

        private @Nullable Action moveOf(String control) {
            Action gesture = Gestures.actionOf(control);
            Action action = gesture != null && gesture.isIn(mode)
                    ? gesture
                    : settings.bindings().actionIn(mode, control);
            return action == null || action.buttons() == Buttons.NONE ? null : action;
        }
    }

    /** Two players have keys and a gamepad each. */
    record Shared(SharedControls controls) implements MatchControls {
        @Override
        public boolean playsWith(String control) {
            return controls.playsWith(control);
        }

        @Override
        public void press(String control, double time) {
            controls.pressKey(control, time);
        }

        @Override
        public void release(String control, double time) {
            controls.releaseKey(control, time);
        }

        @Override
        public void onPad(int pad, Set<String> held, double time) {
            controls.onPad(pad, held, time);
        }
    }
}

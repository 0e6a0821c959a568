package tromi.browser.screens;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.play.Round;
import tromi.play.input.PadReader;
import tromi.play.words.Figures;
import tromi.play.words.VerdictWords;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;

/** Stands in for the field while a game waits, so that a pause is no time to plan. */
final class PauseScreen extends Screen {
    /** Even if one is bound to pausing, the menu needs it more. */
    private static final List<String> MENU_CONTROLS =
            List.of("Enter", "ArrowUp", "ArrowDown", "Pad0", PadReader.UP, PadReader.DOWN);

    private final App app;
    private final Settings settings;
    private @Nullable Round round;

    PauseScreen(App app, Settings settings) {
        super("pause");
        this.app = app;
        this.settings = settings;
        Dom.onClick("pause-resume", this::onBack);
        Dom.onClick("pause-restart", () -> app.restart(Objects.requireNonNull(round)));
        Dom.onClick("pause-give-up", () -> app.giveUp(Objects.requireNonNull(round)));
        Dom.onClick("pause-help", () -> app.showHelp(this));
        Dom.onClick("pause-settings", () -> app.showSettings(this));
    }

    void prepare(Round paused) {
        round = paused;
        Game game = paused.game();
        Dom.setText("pause-score", Figures.score(game.score()));
        Dom.setText("pause-lines", "" + game.lines());
        Dom.setText("pause-time", Figures.clock(game.frames()));
        Dom.setText("pause-stakes", VerdictWords.stakes(paused.mode().graded(), game.placed()));
    }

    @Override
    HTMLElement onShow() {
        return Dom.byId("pause-resume");
    }

    /** What pauses also resumes. */
    @Override
    boolean onPress(String control, boolean repeat, double time) {
        boolean pauses = settings.bindings().actionOf(control) == Action.PAUSE;
        return super.onPress(pauses && !MENU_CONTROLS.contains(control) ? "Escape" : control, repeat, time);
    }

    @Override
    void onBack() {
        app.resume(Objects.requireNonNull(round));
    }
}

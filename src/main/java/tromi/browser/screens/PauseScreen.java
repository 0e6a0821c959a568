package tromi.browser.screens;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.play.Round;
import tromi.play.input.MenuCommand;
import tromi.play.words.Figures;
import tromi.play.words.VerdictWords;
import tromi.player.grade.Standing;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;
import tromi.rules.json.Ascii;

/** Stands in for the field while a game waits, so that a pause is no time to plan. */
final class PauseScreen extends Screen {
    private final App app;
    private final Settings settings;
    private @Nullable Round round;
    private @Nullable HTMLElement asked;

    PauseScreen(App app, Settings settings) {
        super("pause");
        this.app = app;
        this.settings = settings;
        Dom.onClick("pause-resume", this::onBack);
        Dom.onClick("pause-help", () -> app.showHelp(this));
        Dom.onClick("pause-settings", () -> app.showSettings(this));
        connectEnding(Dom.byId("pause-restart"), app::restart);
        connectEnding(Dom.byId("pause-give-up"), app::giveUp);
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
        asked = null;
        Dom.setText("pause-restart", "Restart");
        Dom.setText("pause-give-up", "Give up");
        return Dom.byId("pause-resume");
    }

    /** What pauses also resumes, unless the menu needs that control. */
    @Override
    MenuCommand commandFor(String control) {
        MenuCommand usual = super.commandFor(control);
        boolean spare = usual == MenuCommand.NONE && settings.bindings().actionOf(control) == Action.PAUSE;
        return spare || usual == MenuCommand.START ? MenuCommand.BACK : usual;
    }

    @Override
    void onBack() {
        app.resume(Objects.requireNonNull(round));
    }

    /** A game of some length ends only on a second press: the first may be a slip. */
    private void connectEnding(HTMLElement button, Consumer<Round> end) {
        Dom.onClick(button, () -> {
            Round paused = Objects.requireNonNull(round);
            if (paused.game().placed() < Standing.FEWEST_PIECES || button.equals(asked)) {
                end.accept(paused);
            } else {
                onShow();
                asked = button;
                button.setTextContent("Really " + Ascii.lower(button.getTextContent()) + "?");
            }
        });
    }
}

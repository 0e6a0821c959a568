package tromi.browser.screens;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.play.Round;
import tromi.play.words.Figures;
import tromi.play.words.VerdictWords;

/** Stands in for the field while a game waits, so that a pause is no time to plan. */
final class PauseScreen extends Screen {
    private final App app;
    private @Nullable Round round;

    PauseScreen(App app) {
        super("pause");
        this.app = app;
        Dom.onClick("pause-resume", this::onBack);
        Dom.onClick("pause-restart", () -> app.restart(Objects.requireNonNull(round)));
        Dom.onClick("pause-give-up", () -> app.giveUp(Objects.requireNonNull(round)));
        Dom.onClick("pause-help", () -> app.showHelp(this));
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

    @Override
    void onBack() {
        app.resume(Objects.requireNonNull(round));
    }
}

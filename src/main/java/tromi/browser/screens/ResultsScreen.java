package tromi.browser.screens;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.play.Round;
import tromi.play.words.Figures;
import tromi.play.words.VerdictWords;
import tromi.player.Outcome;
import tromi.player.grade.Verdict;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.scoring.EfficiencyScoring;

/** The score, and what it did to the player's meter and grade. */
final class ResultsScreen extends Screen {
    private final App app;
    private Mode mode = Modes.TROMI;

    ResultsScreen(App app) {
        super("results");
        this.app = app;
        Dom.onClick("results-again", () -> app.play(mode));
        Dom.onClick("results-title", this::onBack);
    }

    void prepare(Round round) {
        mode = round.mode();
        Game game = round.game();
        Outcome outcome = round.outcome();
        Verdict verdict = outcome.verdict();
        Dom.setText("results-heading", VerdictWords.ending(game.state()));
        Dom.setText("results-score", Figures.score(game.score()));
        Dom.setText("results-best", best(outcome));
        Dom.setText("results-lines", "" + game.lines());
        Dom.setText("results-level", "" + game.level());
        Dom.setText("results-pieces", "" + game.placed());
        Dom.setText("results-time", Figures.exactClock(game.frames()));
        if (game.scoring() instanceof EfficiencyScoring scoring) {
            Dom.setText("results-efficiency", Figures.efficiency(scoring.efficiency()));
        }
        Dom.setText("results-name", round.player().name());
        StandingView.show(Dom.byId("results-standing"), verdict.after());
        Dom.setText("results-headline", VerdictWords.headline(verdict));
        Dom.setText("results-why", VerdictWords.explanation(verdict, game.placed()));
        Dom.setText("results-from", verdict.before().grade().name());
        Dom.setText("results-to", verdict.after().grade().name());
        Dom.setClass(element(), "promoted", verdict.isPromotion());
        // Screen readers hear a live region only if it was in the page before its text was.
        Dom.setText(
                "announcer",
                VerdictWords.ending(game.state()) + ". " + Figures.score(game.score()) + " points, "
                        + game.lines() + " lines. " + VerdictWords.headline(verdict) + ". "
                        + VerdictWords.explanation(verdict, game.placed()));
    }

    @Override
    HTMLElement onShow() {
        return Dom.byId("results-again");
    }

    @Override
    void onBack() {
        app.showTitle();
    }

    private static String best(Outcome outcome) {
        if (outcome.bestBefore() == 0) {
            return "";
        }
        return (outcome.isNewBest() ? "A new best, up from " : "Your best is ") + Figures.score(outcome.bestBefore());
    }
}

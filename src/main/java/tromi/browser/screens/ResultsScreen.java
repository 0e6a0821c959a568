package tromi.browser.screens;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.play.Round;
import tromi.play.input.MenuCommand;
import tromi.play.words.Gauge;
import tromi.play.words.ModeWords;
import tromi.play.words.VerdictWords;
import tromi.player.GameRecord;
import tromi.player.grade.Verdict;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.goal.Ranking;
import tromi.rules.recipe.Recipe;

/** What a game came to, and what it did to the player's meter and grade. */
final class ResultsScreen extends Screen {
    private final App app;
    private final Rounds rounds;
    private @Nullable Replay replay;

    ResultsScreen(App app, Rounds rounds) {
        super("results");
        this.app = app;
        this.rounds = rounds;
        Dom.onClick("results-review", () -> takeReplayTo("review"));
        Dom.onClick("results-replay", () -> takeReplayTo("viewer"));
        Dom.onClick("results-submit", () -> takeReplayTo("boards"));
        Dom.onClick("results-again", rounds::playAgain);
        Dom.onClick("results-title", this::onBack);
    }

    void prepare(Round round, String wayBack, long now) {
        Game game = round.game();
        Recipe recipe = round.mode().recipe();
        String ending = ModeWords.ending(recipe, game);
        String result = ModeWords.result(recipe, game);
        Dom.setText("results-mode", round.isGraded() ? "" : round.mode().name());
        Dom.setText("results-heading", ending);
        showBesideBest(round, now);
        Dom.setText("results-way-back", wayBack);
        List<Gauge> gauges = Gauge.inResults(recipe);
        boolean unranked = recipe.ranking() == Ranking.FASTEST && game.state() != GameState.FINISHED;
        Gauge lead = gauges.get(0);
        element().querySelector(".total").withText(result).setId("results-" + (unranked ? "total" : lead.id()));
        gauges.removeIf(gauge -> unranked ? gauge.isGoal(recipe) : gauge == lead);
        GaugeRow.show("results", gauges, gauge -> gauge.exact(game));

        String spoken = ending + ". " + result + (lead == Gauge.SCORE ? " points" : "")
                + (lead == Gauge.LINES ? "." : ", " + game.lines() + " lines.");
        boolean judged = ModeWords.speaksOfGrade(round);
        Dom.byId("results-verdict").setHidden(!judged);
        Dom.setClass(element(), "promoted", judged && round.outcome().verdict().isPromotion());
        // Screen readers hear a live region only if it was in the page before its text was.
        Dom.setText("announcer", judged ? spoken + " " + showVerdict(round) : spoken);
    }

    @Override
    HTMLElement onShow() {
        return Dom.byId("results-again");
    }

    @Override
    boolean onPress(String control, boolean repeat, double time) {
        if (!repeat && commandFor(control) == MenuCommand.NONE && rounds.isRestart(control)) {
            rounds.playAgain();
            return true;
        }
        return super.onPress(control, repeat, time) || (!repeat && rounds.useAid(control));
    }

    @Override
    void onBack() {
        app.goHome();
    }

    private void takeReplayTo(String room) {
        app.enterRoom(
                room, "file:" + ReplayFile.write(Objects.requireNonNull(replay)).toString(), this);
    }

    private void showBesideBest(Round round, long now) {
        Game game = round.game();
        Dom.setText(
                "results-best",
                round.isRanked() ? ModeWords.comparedToBest(round.outcome()) : ModeWords.whyUnranked(round));
        replay = round.isTrial() || game.placed() == 0 ? null : round.replay(now);
        boolean replayable = replay != null;
        Dom.byId("results-review").setHidden(!replayable);
        Dom.byId("results-replay").setHidden(!replayable);
        Dom.byId("results-submit").setHidden(!replayable || game.lines() + game.score() == 0);
        GameRecord best = round.isRanked()
                ? round.player().bestGame(round.mode(), round.recording().id())
                : null;
        Dom.byId("results-chart").setHidden(!replayable || game.lines() == 0);
        if (replay != null && game.lines() > 0) {
            // The curves come later, and the card must not grow then.
            Dom.setText("results-chart-count", round.mode().recipe().hasScore() ? "Score" : "Lines");
            Dom.byId("results-chart-best").setHidden(best == null);
            String file = ReplayFile.write(replay).toString();
            app.workshop().whenFetched(rooms -> rooms.drawChart(file, best == null ? "" : best.id()));
        }
    }

    /** Returns the same in sentences. */
    private static String showVerdict(Round round) {
        Verdict verdict = round.outcome().verdict();
        String why = VerdictWords.explanation(verdict, round.game().placed());
        Dom.setText("results-name", round.player().name());
        StandingView.show(Dom.byId("results-standing"), verdict.after());
        Dom.setText("results-headline", VerdictWords.headline(verdict));
        Dom.setText("results-why", why);
        Dom.setText("results-from", verdict.before().grade().name());
        Dom.setText("results-to", verdict.after().grade().name());
        return VerdictWords.headline(verdict) + ". " + why;
    }
}

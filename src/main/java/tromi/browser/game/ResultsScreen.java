package tromi.browser.game;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.FieldPicture;
import tromi.browser.community.ContestRetry;
import tromi.browser.community.SubmissionPanel;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.browser.route.ViewerRoute;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.boards.DailyGames;
import tromi.play.input.MenuCommand;
import tromi.play.words.Figures;
import tromi.play.words.ModeText;
import tromi.play.words.Stat;
import tromi.player.Guest;
import tromi.player.settings.Action;
import tromi.replay.Replay;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.rotation.Rotations;
import tromi.text.Text;

/** What a game came to, and what it did to the player's meter and grade. */
public final class ResultsScreen extends Screen<Route.Results> {
    private final PracticeTools practice = new PracticeTools(context, root(), () -> {});
    private final ResultDetails details = new ResultDetails(context, elements);
    private final VerdictPanel verdict = new VerdictPanel(elements);
    private final NextSteps nextSteps = new NextSteps(context, elements);
    private final FieldPicture finalBoard = new FieldPicture(elements.get("final"));
    private final BackupOffer backupOffer = new BackupOffer(context, elements);
    private final HTMLElement modeName = elements.get("mode");
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement total = elements.get("total");
    private final HTMLElement remark = elements.get("best");
    private final HTMLElement summary = elements.get("summary");
    private final HTMLElement backLabel = elements.get("back-label");
    private final HTMLElement again = elements.onClick("again", this::playAgain);
    private final HTMLElement review = elements.onClick("review", () -> goOn(Route.Review::new));
    private final HTMLElement watch = elements.onClick("replay", () -> goOn(Route.Watch::new));
    private final HTMLElement share = elements.onClick("share", () -> goOn(game -> new ViewerRoute.Share(game, "")));
    private final HTMLElement submit = elements.onClick("submit", this::submit);
    private final ContestRetry contestRetry = new ContestRetry(context, elements.get("again-label"), remark);
    private final @Nullable SubmissionPanel submission =
            context.server == null ? null : new SubmissionPanel(context, context.server, elements.get("submission"));
    /** A static board that the address names keeps the Submit button. */
    private final boolean submitsToServer = context.urlOptions.board().isEmpty();

    private @Nullable ActiveGame game;
    private Route.@Nullable Results route;
    private String playerName = "";

    public ResultsScreen(AppContext context) {
        super(context, "results");
        Display.onResize(elements.get("final"), this::drawBoard);
    }

    @Override
    protected void onEnter(Route.Results entered) {
        route = entered;
        ActiveGame current = context.games.withId(entered.game().id());
        game = current != null && current.session().game().isOver()
                ? current
                : context.starter.restore(entered, subject());
        if (game == null) {
            context.router.showMissing(Text.of("missing.results"));
            return;
        }
        GameSession session = game.session();
        showFigures(session);
        showReplay(session);
        practice.show(game);
        nextSteps.show(session, entered.game());
        backupOffer.begin(session);
        playerName = session.name();
        Dom.setClass(root(), "record", session.isRanked() && session.outcome().isNewBest());
        backLabel.setTextContent(Text.of(context.router.backLeadsToTitle() ? "common.menu" : "common.back"));
        Dom.setClass(remark, "race-result", session.isRace());
        remark.setTextContent(entered.raceResult().isEmpty() ? remarkOn(session) : entered.raceResult());
        contestRetry.show(session);
        if (submission != null) {
            submission.begin(session);
        }
        String spoken = Text.of(
                "results.spoken",
                "ending",
                heading.getTextContent(),
                "result",
                total.getTextContent(),
                "lines",
                session.game().lines());
        context.notices.announce(String.join(" ", spoken, verdict.show(session), entered.raceResult())
                .trim());
    }

    @Override
    protected HTMLElement onShow() {
        GameSession session = game().session();
        context.appearance.showLandscapeOf(session.mode().config(), session.game());
        drawBoard();
        if (submission != null) {
            submission.onShow();
        }
        updateSubmission();
        Race race = game().start().race();
        if (race != null) {
            race.onNewResult(this::updateRaceResult);
            updateRaceResult();
        }
        return again;
    }

    /** A guest may have given their name. */
    @Override
    protected boolean isStale() {
        return playerName.equals(Guest.NAME)
                && !Guest.is(context.players.current())
                && game().session().isKept();
    }

    @Override
    protected void onSavesChanged() {
        backupOffer.update();
        updateSubmission();
    }

    @Override
    protected String title() {
        return Text.of("common.pageTitle", "screen", Text.of("results.title"));
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        if (!repeat
                && contestRetry.isFree()
                && commandFor(control) == MenuCommand.NONE
                && context.settings.bindings().actionOf(control) == Action.RESTART) {
            playAgain();
            return true;
        }
        return super.onPress(control, repeat, time) || (!repeat && practice.onPress(control));
    }

    private void drawBoard() {
        if (game != null) {
            Rotations rotation = game.session().mode().config().get(Options.ROTATION);
            finalBoard.draw(
                    game.session().game().field(), context.appearance.look().under(rotation));
        }
    }

    private void showFigures(GameSession session) {
        Game played = session.game();
        ModeConfig config = session.mode().config();
        modeName.setTextContent(session.isGraded() ? "" : ModeText.name(session.mode()));
        heading.setTextContent(ModeText.ending(config, played));
        int given = session.recording().setup().startState().score();
        boolean partlyGiven = given > 0 && config.ranking() == Ranking.SCORE;
        total.setTextContent(partlyGiven ? "+" + Text.number(played.score() - given) : ModeText.result(config, played));
        List<Stat> stats = Stat.inResults(config);
        boolean hasNoTime = config.ranking() == Ranking.FASTEST && played.state() != GameState.FINISHED;
        Stat lead = stats.get(0);
        stats.removeIf(stat -> hasNoTime ? stat.isGoal(config) : stat == lead);
        int efficiency = session.stats().efficiency();
        StatRow.show(
                summary,
                stats,
                stat -> stat == Stat.EFFICIENCY && efficiency > 0
                        ? Figures.efficiency(efficiency)
                        : stat.exact(played));
    }

    private void showReplay(GameSession session) {
        Game played = session.game();
        Replay replay = session.isTrial() || played.placed() == 0 ? null : session.replay(context.platform.now());
        review.setHidden(replay == null);
        watch.setHidden(replay == null);
        share.setHidden(replay == null);
        submit.setHidden(replay == null
                || played.lines() + played.score() == 0
                || replay.setup().hasOwnStart());
        details.show(session);
    }

    private String remarkOn(GameSession session) {
        if (game().start().race() != null) {
            return Text.of("race.waiting");
        }
        if (session.isKept() && session.isDaily()) {
            return DailyGames.outcome(session.player(), session.recording().setup(), context.platform.now());
        }
        Ticket ticket = session.ticket();
        if (ticket != null && session.isDealtFor(GameCategory.DAILY)) {
            return DailyGames.outcome(
                    ticket.board().period(),
                    context.dailyTries(session.owner(), ticket.board().period()),
                    context.platform.now());
        }
        return session.isRanked() ? ModeText.comparedToBest(session.outcome()) : ModeText.whyUnranked(session);
    }

    /** The bot may have to play on before the winner is known. */
    private void updateRaceResult() {
        Race race = game().start().race();
        if (race == null || route == null || !route.raceResult().isEmpty() || !isShowing()) {
            return;
        }
        String result = race.result(game().session().game());
        if (!result.isEmpty()) {
            route = route.withRaceResult(result);
            context.router.setAddress(route);
            remark.setTextContent(result);
            context.notices.announce(result);
        }
    }

    private void goOn(Function<GameRef, Route> next) {
        context.router.go(next.apply(Objects.requireNonNull(route).game()));
    }

    private void updateSubmission() {
        boolean unsent = submission != null && submission.update();
        if (submission != null && submitsToServer) {
            submit.setHidden(!unsent);
        }
    }

    private void submit() {
        if (submission != null && submitsToServer) {
            submission.submit();
            updateSubmission();
        } else {
            goOn(ref -> new Route.Leaderboard(false, ref));
        }
    }

    private void playAgain() {
        if (contestRetry.isShown()) {
            contestRetry.press();
        } else {
            context.games.playAgain(game());
        }
    }

    private ActiveGame game() {
        return Objects.requireNonNull(game);
    }
}

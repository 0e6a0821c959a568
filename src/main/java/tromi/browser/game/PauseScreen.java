package tromi.browser.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.route.Route;
import tromi.browser.settings.SettingControls;
import tromi.engine.Game;
import tromi.leaderboard.api.GameCategory;
import tromi.play.GameSession;
import tromi.play.boards.DailyGames;
import tromi.play.input.MenuCommand;
import tromi.play.words.ModeText;
import tromi.play.words.Stat;
import tromi.play.words.VerdictText;
import tromi.player.SavedGames;
import tromi.player.grade.Standing;
import tromi.player.settings.Action;
import tromi.rules.Mode;
import tromi.text.Text;

/** Stands in for the field while a game waits, so that a pause is no time to plan. */
public final class PauseScreen extends Screen<Route.Pause> {
    private final GameController games = context.games;
    private final PracticeTools practice = new PracticeTools(context, root(), () -> {});
    private final BackupOffer backupOffer = new BackupOffer(context, elements);
    private final HTMLElement modeName = elements.get("mode");
    private final HTMLElement summary = elements.get("summary");
    private final HTMLElement stakes = elements.get("stakes");
    private final HTMLElement keys = elements.get("keys");
    private final HTMLElement resume = elements.onClick("resume", this::onBack);
    private final HTMLElement later = elements.onClick("later", context.router::back);
    private final HTMLElement loop = elements.get("loop");
    private final HTMLElement restart = elements.get("restart");
    private final HTMLElement giveUp = elements.get("give-up");
    private final List<ConfirmButton> confirmations = new ArrayList<>();
    private String gameId = "";

    public PauseScreen(AppContext context) {
        super(context, "pause");
        elements.onClick("help", this::showHelp);
        elements.onClick("settings", () -> context.router.go(new Route.Settings()));
        link("touch", new Route.Touch());
        SettingControls.connect(context, loop);
        endsGame(restart, Text.of("pause.reallyRestart"), games::restart);
        endsGame(giveUp, Text.of("pause.reallyGiveUp"), games::giveUp);
    }

    @Override
    protected void onEnter(Route.Pause route) {
        gameId = route.gameId();
        ActiveGame current = games.withId(gameId);
        if (current != null && !current.session().game().isOver()) {
            gameId = current.id();
            return;
        }
        SavedGames saves = context.players.savedGames();
        SavedGames.Saved saved = gameId.isEmpty() ? saves.ofCurrentPlayer() : saves.withId(gameId);
        if (saved != null) {
            gameId = context.starter.open(saved).id();
            context.router.setAddress(new Route.Pause(gameId));
        } else if (context.players.hasRecord(gameId)) {
            context.router.replace(new Route.Results(gameId));
        } else if (route.game().replay() != null) {
            context.starter.open(route.game().replay(), route.origin());
        } else if (context.urlOptions.startsAtOnce() && games.current() == null) {
            context.starter.startForHost(context.urlOptions.mode(), context.urlOptions.seed());
        } else {
            context.router.showMissing(Text.of("missing.game"));
        }
    }

    /** Another game may have been played since this one was left. */
    @Override
    protected boolean isStale() {
        ActiveGame current = games.withId(gameId);
        return current == null || current.session().game().isOver();
    }

    @Override
    protected HTMLElement onShow() {
        GameSession session = game().session();
        Game game = session.game();
        Mode mode = session.mode();
        List<Stat> stats = Stat.inPlay(mode.config());
        stats.retainAll(List.of(Stat.SCORE, Stat.LINES, Stat.TIME));
        StatRow.show(summary, stats, stat -> stat.inPlay(mode.config(), game));
        boolean judged = ModeText.showsGrade(session);
        modeName.setTextContent(session.isGraded() ? "" : ModeText.name(mode));
        stakes.setTextContent(judged ? stakesOf(session) : about(session));
        keys.setHidden(judged);
        context.legend.fill(keys, game.rules().controls(), Action.RESTART);
        later.setHidden(!session.isSaved());
        loop.setHidden(!session.canLoop());
        restart.setHidden(session.isDealtFor(GameCategory.CONTEST));
        backupOffer.showIfUnstored();
        practice.show(game());
        labelEndings();
        context.appearance.showLandscapeOf(mode.config(), game);
        return resume;
    }

    /** What pauses also resumes, unless the menu needs that control. */
    @Override
    protected MenuCommand commandFor(String control) {
        MenuCommand usual = super.commandFor(control);
        boolean spare = usual == MenuCommand.NONE && context.settings.bindings().actionOf(control) == Action.PAUSE;
        return spare || usual == MenuCommand.START ? MenuCommand.BACK : usual;
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        return super.onPress(control, repeat, time) || (!repeat && practice.onPress(control));
    }

    @Override
    protected void onBack() {
        games.resume(game());
    }

    private String stakesOf(GameSession session) {
        if (session.isSecondEnding()) {
            return Text.of("pause.secondEnding");
        }
        String grade =
                VerdictText.stakes(session.mode().graded(), session.game().placed());
        return context.documents.cannotSave() ? grade : grade + " " + Text.of("pause.canResume");
    }

    private String about(GameSession session) {
        if (session.isDaily()) {
            return DailyGames.about(session.recording().setup(), context.platform.now());
        }
        return session.isPractice() || session.isRace() || (session.ticket() != null && !session.isRanked())
                ? ModeText.whyUnranked(session)
                : ModeText.description(session.mode());
    }

    private void showHelp() {
        GameSession session = game().session();
        context.router.go(ModeText.showsGrade(session) ? new Route.Help() : new Route.Guide(session.mode()));
    }

    private void labelEndings() {
        confirmations.forEach(ConfirmButton::cancel);
        restart.setTextContent(Text.of("pause.restart"));
        giveUp.setTextContent(Text.of(game().session().isTrial() ? "pause.endTrial" : "pause.giveUp"));
    }

    /** A game of some length ends only on a second press: the first may be a slip. */
    private void endsGame(HTMLElement button, String question, Consumer<ActiveGame> ending) {
        ConfirmButton confirmation = new ConfirmButton(button, question);
        confirmations.add(confirmation);
        Dom.onClick(button, () -> {
            GameSession session = game().session();
            if (session.isTrial() || session.game().placed() < Standing.FEWEST_PIECES || confirmation.press()) {
                ending.accept(game());
            }
        });
    }

    private ActiveGame game() {
        return Objects.requireNonNull(games.withId(gameId));
    }
}

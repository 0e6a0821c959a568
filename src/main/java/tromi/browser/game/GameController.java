package tromi.browser.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Focus;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.PlayLoop;
import tromi.play.community.TicketOrder;
import tromi.play.community.TicketStock;
import tromi.play.stats.BestGames;
import tromi.play.words.VerdictText;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.player.SavedGames;
import tromi.player.settings.Toggle;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.text.Text;

/** The current game, and its course from screen to screen: play, pause and results. */
public final class GameController {
    private final AppContext context;
    private final BestGames bestGames;
    private @Nullable ActiveGame current;
    private Runnable catchUp = () -> {};
    private final List<BooleanSupplier> matchPauses = new ArrayList<>();

    /** Only its player may set a saved game going: left to run, it would end as a stored loss. */
    private boolean awaitsPlayer;

    private boolean showsHints;
    private String news = "";

    public GameController(AppContext context) {
        this.context = context;
        bestGames = new BestGames(context.players.replays());
    }

    /** The latest game, even if it is over or the player has left it. */
    public @Nullable ActiveGame current() {
        return current;
    }

    /** Whether a game is on the screen, or paused behind it. */
    public boolean isUnderWay() {
        ActiveGame game = current;
        return game != null
                && !game.session().game().isOver()
                && context.router.trailHas(
                        route -> route instanceof Route.InGame in && in.gameId().equals(game.id()));
    }

    /** Whatever pauses a game pauses a match too. The action says whether one was running. */
    public void pauseMatchesBy(BooleanSupplier action) {
        matchPauses.add(action);
    }

    /** Says whether a game or a match was running. */
    public boolean pause() {
        catchUp();
        if (current == null || !current.session().pause()) {
            return matchPauses.stream().anyMatch(BooleanSupplier::getAsBoolean);
        }
        GameSession session = current.session();
        Replay unsaved = session.isSaved() ? null : session.replay(context.platform.now());
        context.router.replace(new Route.Pause(
                new GameRef(current.id(), unsaved), current.start().origin()));
        return true;
    }

    public void resumeForHost() {
        if (current != null && isUnderWay() && isPaused(current) && !awaitsPlayer) {
            resume(current);
        }
    }

    /** Brings a running game up to the present, for whatever is about to read it or has changed the focus. */
    public void catchUp() {
        catchUp.run();
    }

    /** Lets go of the game without saving it, as it may be in the middle of a frame. Its last save stays. */
    public @Nullable GameSession abandon() {
        GameSession session = current == null ? null : current.session();
        boolean wasShowing = isUnderWay() || (session != null && session.loop().isRunning());
        current = null;
        return wasShowing ? session : null;
    }

    public void abandonIfOf(Player player) {
        current = current != null && player.equals(current.session().owner()) ? null : current;
    }

    void catchUpBy(Runnable action) {
        catchUp = action;
    }

    /** Null unless the current game has this id. An empty one stands for any. */
    @Nullable
    ActiveGame withId(String id) {
        return current != null && (id.isEmpty() || current.id().equals(id)) ? current : null;
    }

    /** What the game before this one came to, if the player restarted past its results. It is given once. */
    String takeNews() {
        String taken = news;
        news = "";
        return taken;
    }

    BestGames bestGames() {

        return bestGames;
    }

    boolean showsHints() {
        return showsHints;
    }

    void flipHints() {
        showsHints = !showsHints;
    }

    /** With a ticket from the player's server, if one is in hand or arrives early in the count-in. */
    ActiveGame begin(GameStart start, @Nullable Player player) {
        Recording recording = start.recording().get();
        TicketOrder order = TicketOrder.of(recording.setup());
        if (context.server == null || player == null || order == null) {
            return begin(start, player, recording, null);
        }
        TicketStock tickets = context.server.client().tickets;
        Ticket ticket = tickets.take(player, order);
        if (ticket != null) {
            return begin(start, player, TicketOrder.dealt(recording, ticket), ticket);
        }
        ActiveGame game = begin(start, player, recording, null);
        tickets.whenInHand(order, () -> dealAgain(game, tickets, order));
        return game;
    }

    ActiveGame begin(GameStart start, @Nullable Player player, Recording recording, @Nullable Ticket ticket) {
        ActiveGame game = open(start, player, recording);
        game.session().setTicket(ticket);
        show(new Route.Play(game.id()));
        context.embedProtocol.onStart(game.session());
        return game;
    }

    private void dealAgain(ActiveGame game, TicketStock tickets, TicketOrder order) {
        GameSession undealt = game.session();
        boolean inTime = current != null
                && current.session().equals(undealt)
                && undealt.loop().canBeReplaced();
        Ticket ticket = inTime ? tickets.take(undealt.player(), order) : null;
        if (ticket != null) {
            GameSession dealt = open(game.start(), undealt.player(), TicketOrder.dealt(undealt.recording(), ticket))
                    .session();
            dealt.setTicket(ticket);
            dealt.loop().countOnFrom(undealt.loop());
            show(new Route.Play(game.id()));
        }
    }

    ActiveGame openPaused(GameStart again, @Nullable Player player, Recording recording) {
        ActiveGame game = open(again, player, recording);
        game.session().loop().pause();
        awaitsPlayer = true;
        if (again.race() != null) {
            // A bot needs time to catch up.
            again.race().follow(recording.game());
        }
        context.embedProtocol.onStart(game.session());
        return game;
    }

    /** A game and all its repeats take one step of the history, so Back leads to where the first was started. */
    void show(Route route) {
        Route from = context.router.current();
        if (from instanceof Route.InGame || from instanceof Route.Results) {
            context.router.replace(route);
        } else {
            context.router.go(route);
        }
    }

    void resume(ActiveGame game) {
        if (confirmCurrent(game)) {
            awaitsPlayer = false;
            game.session().loop().resume();
            context.router.replaceLatest(Route.InGame.class, new Route.Play(game.id()));
        }
    }

    void giveUp(ActiveGame game) {
        if (game.session().isTrial()) {
            current = null;
            context.router.back();
        } else if (confirmCurrent(game)) {
            game.session().loop().giveUp();
            showResults(game);
        }
    }

    void playAgain(ActiveGame ended) {
        Player player = ended.session().owner();
        // A game that left no record has lost its player in a reload.
        ActiveGame next =
                begin(ended.start(), player != null || ended.session().isTrial() ? player : context.players.current());
        // A game for the grade deserves its whole count-in.
        if (!next.session().isGraded()) {
            next.session().loop().hurry();
        }
    }

    void restart(ActiveGame game) {
        GameSession ended = game.session();
        if (confirmCurrent(game)) {
            ended.loop().giveUp();
            playAgain(game);
            if (ended.isGraded() && ended.outcome().verdict().counted()) {
                news = Text.of(
                        "play.lastGame",
                        "verdict",
                        VerdictText.headline(ended.outcome().verdict()));
            }
        }
    }

    /** A looped section has ended, or has been lost. */
    void loopAgain(ActiveGame game) {
        if (game.session().isAtLoopEnd()) {
            game.start().loops().add(game.session());
        }
        game.session().discard();
        playAgain(game);
    }

    void undo(ActiveGame game) {
        Recording earlier = confirmCurrent(game) ? game.session().undo() : null;
        if (earlier != null) {
            open(game.start(), game.session().player(), earlier)
                    .session()
                    .loop()
                    .hurry();
            show(new Route.Play(earlier.id()));
        }
    }

    /** The address has led to the results since the game ended. */
    void showResults(ActiveGame game) {
        GameSession session = game.session();
        if (session.isGraded() && session.outcome().verdict().isPromotion()) {
            context.appearance.sound().onPromotion();
        }

        context.notices.dropAddressFaults();
        context.router.replace(context.router.current());
    }

    private ActiveGame open(GameStart start, @Nullable Player player, Recording recording) {
        Race formerRace = current == null ? null : current.start().race();
        if (formerRace != null && !formerRace.equals(start.race())) {
            formerRace.close();
        }
        if (current != null && !current.id().equals(recording.id())) {
            current.session().onLeft();
        }
        GameSession session = new GameSession(context.players, player, recording, start.origin());
        session.setRival(start.rival());
        session.loopIf(() -> context.settings.isOn(Toggle.LOOP_SECTION));
        ActiveGame game = new ActiveGame(session, start);
        current = game;
        awaitsPlayer = false;
        session.saveLocksBy(save -> inNextTask(game, save));
        session.onGameOver(() -> onGameOver(game));
        return game;
    }

    /** Unless a restart, an undo or an error has put the game away by then. */
    void inNextTask(ActiveGame game, Runnable work) {
        Window.setTimeout(
                () -> {
                    if (current != null && current.session().equals(game.session())) {
                        work.run();
                    }
                },
                0);
    }

    /** The ending is still to be shown, but a reload from here on must find the results. */
    private void onGameOver(ActiveGame game) {
        GameSession session = game.session();
        long now = context.platform.now();
        boolean stored = !context.documents.cannotSave() && context.players.hasRecord(game.id());
        if (session.isKept() && context.players.games().size() == 1) {
            context.settings.chooseUnlessChosen(Toggle.GHOST, true);
        }
        if (context.server != null) {
            context.server.client().onGameOver(session);
        }
        Race race = game.start().race();
        context.router.setAddress(new Route.Results(
                new GameRef(game.id(), stored ? null : session.replay(now)),
                game.start().origin(),
                session.recording().inheritedFrames(),
                game.start().rival(),
                race == null ? "" : race.result(session.game())));
        if (Focus.isFramed()) {
            context.embedProtocol.onGameOver(session, now);
        }
    }

    /**
     * While a game was paused here, another tab may have played on or ended it.
     * If that has overtaken it, this shows what that tab left and returns false.
     */
    private boolean confirmCurrent(ActiveGame game) {
        GameSession session = game.session();
        if (!isPaused(game) || !session.isSaved()) {
            return true;
        }
        PlayerRepository players = context.players;
        players.refresh();
        SavedGames.Saved saved = players.savedGames().withId(game.id());
        boolean wentOn = saved != null
                && saved.replay().inputLog().frames() > session.game().frames();
        if (!wentOn
                && !players.isOvertaken(
                        game.id(), session.recording().ownResult().frames())) {
            return true;
        }
        current = null;
        context.notices.tellOnNextScreen(Text.of(wentOn ? "notice.wentOnElsewhere" : "notice.endedElsewhere"));
        context.router.replaceLatest(Route.InGame.class, new Route.Pause(game.id()));
        return false;
    }

    private static boolean isPaused(ActiveGame game) {
        return game.session().loop().phase() == PlayLoop.Phase.PAUSED;
    }
}

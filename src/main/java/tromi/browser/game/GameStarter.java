package tromi.browser.game;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tromi.browser.app.AppContext;
import tromi.browser.route.Route;
import tromi.engine.GameState;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.LevelPractice;
import tromi.play.community.OutboxEntry;
import tromi.play.embed.UrlOptions;
import tromi.play.viewer.ReplayRace;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.player.SavedGames;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.json.FormatException;

/** The ways to start a game, or to bring back a saved or a finished one. */
public final class GameStarter {
    private final AppContext context;

    public GameStarter(AppContext context) {
        this.context = context;
    }

    /** A game that counts for the mode's records. */
    public void play(Mode mode) {
        int seed = context.urlOptions.seed();
        GameSession.Origin origin = seed == UrlOptions.NO_SEED ? GameSession.Origin.MENU : GameSession.Origin.HOST;
        resumeOrBegin(mode, seed, origin, player());
    }

    /** An unranked game with hints and undo. */
    public void practise(LevelPractice practice) {
        begin(fresh(practice), player());
    }

    /** A game that needs no name and is not kept. */
    public void tryOut(Mode mode) {
        begin(fresh(mode), null);
    }

    /** An unranked game from where this replay ends. Its setup must say why it is unranked. */
    public void playOn(Replay start) {
        begin(takingOver(start), player());
    }

    /** A try at the challenge of whatever day it is when each game starts. */
    public void playDaily() {
        begin(this::todaysDaily, player());
    }

    /** A try at a contest. */
    public void playTry(Player player, Mode mode, Ticket ticket) {
        GameStart start = new GameStart(fresh(mode, ticket.seed()), GameSession.Origin.MENU, null);
        context.games.begin(start, player, start.recording().get(), ticket);
    }

    /** The game that a static board's contest accepts. */
    public void playEntry(BoardContest contest) {
        int seed = contest.hasOneSeed() ? contest.seed() : UrlOptions.NO_SEED;
        context.games.begin(new GameStart(fresh(contest.mode(), seed), GameSession.Origin.BOARD, null), player());
    }

    /** Keeps one for later, as its player has gone elsewhere. */
    public void saveTry(Player player, Mode mode, Ticket ticket) {
        GameSession session = new GameSession(
                context.players, player, fresh(mode, ticket.seed()).get(), GameSession.Origin.MENU);
        session.setTicket(ticket);
        session.pause();
    }

    /** Shows their unfinished try for that board, paused, and says whether there is one. */
    public boolean resumeTry(Player player, BoardId board) {
        SavedGames.Saved saved = context.players.savedGames().latestThat(player, each -> {
            Ticket ticket = GameSession.ticketIn(each.startedAs());
            return ticket != null && ticket.board().equals(board);
        });
        if (saved != null) {
            showSaved(saved);
        }
        return saved != null;
    }

    public void race(Race race) {
        Replay start = ReplayRace.startFor(race.rival(), context.settings.handling());
        context.games.begin(new GameStart(takingOver(start), GameSession.Origin.RACE, race), player());
    }

    /** For the address and the embedding page. With no player, it is a guest's game. */
    public void startForHost(Mode mode, int seed) {
        context.games.pause();
        context.router.home();
        resumeOrBegin(mode, seed, GameSession.Origin.HOST, context.players.current());
    }

    /** Shows the current player's latest saved game, paused, if there is one. */
    public void resumeLatest() {
        SavedGames.Saved saved = context.players.savedGames().ofCurrentPlayer();
        if (saved != null) {
            showSaved(saved);
        }
    }

    /** Makes a saved game the current one, paused. */
    ActiveGame open(SavedGames.Saved saved) {
        JsonObject rival = saved.startedAs().get("rival") instanceof JsonObject described ? described : Json.object();
        Ticket ticket = GameSession.ticketIn(saved.startedAs());
        GameStart again = againAfter(
                saved.replay(), saved.inheritedFrames(), GameSession.Origin.in(saved.startedAs()), rival, ticket);
        ActiveGame game = context.games.openPaused(again, saved.player(), saved.recording());
        game.session().setTicket(ticket);
        game.session().markPlayed();
        return game;
    }

    /** The same for a game that was in no save. */
    ActiveGame open(Replay unsaved, GameSession.Origin origin) {
        Player player = origin == GameSession.Origin.TRIAL ? null : context.players.named(unsaved.name());
        return context.games.openPaused(
                againAfter(unsaved, 0, origin, Json.object(), null), player, Recording.after(unsaved, unsaved.id()));
    }

    /** A finished game, made again from its replay. Null if that is gone, or is not what it claims. */
    @Nullable
    ActiveGame restore(Route.Results route, @Nullable Replay replay) {
        if (replay == null || replay.claim().state() == GameState.PLAYING) {
            return null;
        }
        OutboxEntry sent =
                context.server == null ? null : context.server.client().entries.withId(replay.id());
        Ticket ticket = sent == null ? null : sent.ticket();
        try {
            GameSession session = GameSession.ended(context.players, replay, route.origin());
            session.setTicket(ticket);
            return new ActiveGame(
                    session, againAfter(replay, route.inheritedFrames(), route.origin(), route.rival(), ticket));
        } catch (FormatException damaged) {
            return null;
        }
    }

    /** A game of the mode that the player left unfinished comes first, so leaving one dodges nothing. */
    private void resumeOrBegin(Mode mode, int seed, GameSession.Origin origin, @Nullable Player player) {
        SavedGames.Saved saved = player == null || seed != UrlOptions.NO_SEED
                ? null
                : context.players.savedGames().latest(player, mode);
        if (saved == null) {
            context.games.begin(new GameStart(fresh(mode, seed), origin, null), player);
        } else {
            showSaved(saved);
        }
    }

    private void showSaved(SavedGames.Saved saved) {
        context.games.show(new Route.Pause(open(saved).id()));
    }

    private GameStart againAfter(
            Replay replay, int inheritedFrames, GameSession.Origin origin, JsonObject rival, @Nullable Ticket ticket) {
        Setup setup = replay.setup();
        LevelPractice practice = origin == GameSession.Origin.MENU ? LevelPractice.of(setup) : null;
        Supplier<Recording> again;
        if (setup.isRanked()) {
            again = fresh(setup.mode());
        } else if (practice != null) {
            again = fresh(practice);
        } else {
            boolean daily = setup.isDaily() || (ticket != null && ticket.board().category() == GameCategory.DAILY);
            again = daily ? this::todaysDaily : takingOver(replay.cutAt(inheritedFrames, setup));
        }
        return new GameStart(again, origin, Race.read(rival, context.platform));
    }

    private Supplier<Recording> takingOver(Replay start) {
        return () -> Recording.after(
                start, context.platform.newId(), start.inputLog().frames());
    }

    private Recording todaysDaily() {
        return takingOver(Daily.start(Daily.dayOf(context.platform.now()))).get();
    }

    private void begin(Supplier<Recording> recording, @Nullable Player player) {
        GameSession.Origin origin = player == null ? GameSession.Origin.TRIAL : GameSession.Origin.MENU;
        context.games.begin(new GameStart(recording, origin, null), player);
    }

    private Player player() {
        return Guest.orCurrent(context.players);
    }

    private Supplier<Recording> fresh(Mode mode) {
        return fresh(mode, context.urlOptions.seed());
    }

    private Supplier<Recording> fresh(Mode mode, int seed) {
        return () -> new Recording(
                context.platform.newId(),
                Setup.fresh(mode, orRandom(seed), sourceOf(seed), context.settings.handling()));
    }

    private Supplier<Recording> fresh(LevelPractice practice) {
        int seed = context.urlOptions.seed();
        return () -> new Recording(
                context.platform.newId(), practice.setup(orRandom(seed), sourceOf(seed), context.settings.handling()));
    }

    private int orRandom(int seed) {
        return seed == UrlOptions.NO_SEED ? context.platform.entropy() >>> 1 : seed;
    }

    private static SeedSource sourceOf(int seed) {
        return seed == UrlOptions.NO_SEED ? SeedSource.RANDOM : SeedSource.CHOSEN;
    }
}

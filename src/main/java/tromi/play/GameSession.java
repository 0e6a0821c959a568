package tromi.play;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.stats.GameStats;
import tromi.player.GameRecord;
import tromi.player.Guest;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.replay.Assist;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;

/** A game that a person plays. If it belongs to a player, it is saved as it goes, and judged when it ends. */
public final class GameSession {

    private final PlayerRepository repository;
    private final @Nullable Player player;
    private final Recording recording;
    private final PlayLoop loop;
    private final Origin origin;
    private final boolean startsAtLevel;
    private @Nullable Outcome outcome;
    private Runnable onGameOver = () -> {};
    private Consumer<Runnable> saver = Runnable::run;

    private boolean untouched;
    private JsonObject rival = Json.object();
    private @Nullable Ticket ticket;
    private BooleanSupplier wantsLoop = () -> false;
    private @Nullable GameStats stats;
    private int held;

    /** Who started a game. */
    public enum Origin {
        MENU,
        /** The wizard, to try a mode. It has no player. */
        TRIAL,
        /** The address or an embedding page. It has no hints or undo, and nothing is stored until a button is pressed. */
        HOST,
        /** A race against a replay or the bot. It has no hints or undo. */
        RACE,
        /** The Play button of a static board that holds a contest. */
        BOARD;

        /** Of a saved game. */
        public static Origin in(JsonObject startedAs) {
            JsonValue stored = startedAs.get("origin");
            return Stream.of(values())
                    .filter(origin -> Json.value(Ascii.idOf(origin)).equals(stored))
                    .findFirst()
                    .orElse(MENU);
        }
    }

    /** With no player, nothing of it is kept. */
    public GameSession(PlayerRepository repository, @Nullable Player player, Recording recording, Origin origin) {
        this.repository = repository;
        this.player = player;
        this.recording = recording;
        this.origin = origin;
        startsAtLevel = LevelPractice.of(recording.setup()) != null;
        untouched = origin == Origin.HOST;
        loop = new PlayLoop(recording.game(), this::step, this::end);
    }

    /** A game that is over, as it was judged then. It stores nothing, and refuses a replay that is not what it claims. */
    public static GameSession ended(PlayerRepository repository, Replay replay, Origin origin) {
        Recording recording = Recording.after(replay, replay.id());
        for (Player player : repository.players()) {
            Outcome outcome = player.outcomeOf(replay.id(), replay.setup().mode());
            if (outcome != null) {
                GameSession session = new GameSession(repository, player, recording, origin);
                session.outcome = outcome;
                session.untouched = false;
                return session;
            }
        }
        return new GameSession(repository, null, recording, origin);
    }

    /** Of a race: what its saves need to bring the rival back. */
    public void setRival(JsonObject description) {
        rival = description;
    }

    /** Of a game that a server dealt. Its saves keep it. */
    public void setTicket(@Nullable Ticket dealt) {
        ticket = dealt;
    }

    public @Nullable Ticket ticket() {
        return ticket;
    }

    /** Whether a server dealt it for such a board. */
    public boolean isDealtFor(GameCategory category) {
        return ticket != null && ticket.board().category() == category;
    }

    /** Of a saved game. Null if it has none that can be read, as the game can be played on without. */
    public static @Nullable Ticket ticketIn(JsonObject startedAs) {
        try {
            return startedAs.get("ticket") instanceof JsonObject saved ? Ticket.read(new JsonReader(saved)) : null;
        } catch (FormatException damaged) {
            return null;
        }
    }

    /** For a saved game, which its player has played before. */
    public void markPlayed() {
        untouched = false;
    }

    /** Runs once, when the result is final and has been judged. */
    public void onGameOver(Runnable action) {
        onGameOver = action;
    }

    /** Hands the save of each lock to this, which may put it off: a frame that locks has enough to do. */
    public void saveLocksBy(Consumer<Runnable> runner) {
        saver = runner;
    }

    /** Says whether the player wants practice from a level to start again at the end of its first section. */
    public void loopIf(BooleanSupplier wanted) {
        wantsLoop = wanted;
    }

    public boolean canLoop() {
        return startsAtLevel && isPractice();
    }

    /** Such a game leaves no record, however it ends. */
    public boolean isLooping() {
        return canLoop() && wantsLoop.getAsBoolean();
    }

    public boolean isAtLoopEnd() {
        return isLooping() && (!stats().endedSections().isEmpty() || game().state() == GameState.FINISHED);
    }

    /** Leaves nothing of the game in the saves. */
    public void discard() {
        repository.savedGames().forget(recording.id());
    }

    private void end() {
        if (isLooping()) {
            discard();
        } else if (isKept()) {
            outcome = repository.record(player(), recording);
        }
        onGameOver.run();
    }

    private int step(int buttons) {
        held = buttons;
        untouched &= held == 0;
        int events = recording.step(held);
        if (stats != null) {
            stats.onFrame(held, events);
        }
        if (Events.any(events, Events.LOCKED)) {
            saver.accept(this::save);
        }
        return events;
    }

    /** Pauses and saves, and says whether it did: a game that has ended, or is paused already, does not. */
    public boolean pause() {
        boolean paused = loop.pause();
        if (paused) {
            save();
        }
        return paused;
    }

    /** Whether a pause leaves it in the saves. */
    public boolean isSaved() {
        return player != null && !untouched && recording.fitsAFile();
    }

    private void save() {
        if (isSaved() && !game().isOver()) {
            save(recording);
        }
    }

    private void save(Recording state) {
        JsonObject startedAs = Json.object().add("origin", Ascii.idOf(origin));
        if (ticket != null) {
            startedAs.add("ticket", ticket.json());
        }
        repository.savedGames().save(player(), state, rival.isEmpty() ? startedAs : startedAs.add("rival", rival));
    }

    /** Another game begins. An unranked one in which the player placed no piece has nothing of theirs to keep. */
    public void onLeft() {
        if (isSaved()
                && !isRanked()
                && !isDealtFor(GameCategory.CONTEST)
                && recording.ownResult().placed() == 0) {
            repository.savedGames().forget(recording.id());
        }
    }

    /** A trial has no player and no outcome. */
    public boolean isTrial() {
        return origin == Origin.TRIAL;
    }

    /** Whether the game is a player's: not a trial, a guest's game, or one that nobody played. */
    public boolean isKept() {
        return player != null && !(untouched && game().isOver());
    }

    public boolean isGraded() {
        return mode().graded() && isRanked() && !isSecondEnding();
    }

    /** Whether another tab or device had ended the same game first. */
    public boolean isSecondEnding() {
        return game().isOver()
                ? recording.id().endsWith(GameRecord.SECOND_ENDING)
                : repository.hasRecord(recording.id());
    }

    public boolean isRanked() {
        return isKept() && recording.setup().isRanked();
    }

    /** Whether hints and undo could spoil no record. */
    public boolean isPractice() {
        return isKept() && !isRanked() && origin == Origin.MENU && !isDaily() && ticket == null;
    }

    public boolean isDaily() {
        return recording.setup().isDaily();
    }

    public boolean isRace() {
        return origin == Origin.RACE;
    }

    /** Labels the game as one with hints, and gives the game so far to ask one about. Null if no hint can be had. */
    public @Nullable Replay takeHint() {
        if (!isPractice() || game().piece() == null || !recording.fitsAFile()) {
            return null;
        }
        if (!recording.setup().assists().contains(Assist.HINTS)) {
            recording.note(Assist.HINTS);
            save();
        }
        return recording.replay(player().name(), 0);
    }

    /** The game before its last piece, saved in this one's place. Null if no piece can be taken back. */
    public @Nullable Recording undo() {
        if (!isPractice() || game().placed() == 0) {
            return null;
        }
        // A record never changes.
        Recording earlier = recording.undone(outcome != null ? repository.newGameId() : recording.id());
        save(earlier);
        return earlier;
    }

    public Player player() {
        return Objects.requireNonNull(player, "A trial has no player");
    }

    /** Null for a trial or a guest. */
    public @Nullable Player owner() {
        return player;
    }

    public String name() {
        return player == null ? Guest.NAME : player.name();
    }

    /** Of a game that is over, at its record's time or else at this one. Null if it is too long for a file. */
    public @Nullable Replay replay(long now) {
        return recording.fitsAFile()
                ? recording.replay(
                        name(), outcome == null ? now : outcome.game().time())
                : null;
    }

    public Mode mode() {
        return recording.setup().mode();
    }

    public Recording recording() {
        return recording;
    }

    public PlayLoop loop() {
        return loop;
    }

    public Game game() {
        return loop.game();
    }

    /** The first call plays the game again as far as it has come. From then on they keep up with it. */
    public GameStats stats() {
        if (stats == null) {
            stats = GameStats.following(recording);
        }
        return stats;
    }

    /** The buttons of the latest frame. */
    public int held() {
        return held;
    }

    /** Whether the game is over, and was kept and no loop. */
    public boolean hasOutcome() {
        return outcome != null;
    }

    /** Only for a game that has one. */
    public Outcome outcome() {
        return Objects.requireNonNull(outcome, "The game is not over");
    }

    public boolean isBoardEntry() {
        return origin == Origin.BOARD;
    }
}

package tromi.server.rooms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.replay.Result;
import tromi.versus.BotSeat;
import tromi.versus.Round;
import tromi.versus.RoundLog;
import tromi.versus.SentAttack;
import tromi.versus.room.ServerMessage;

/** One seat's game as the server plays it, with the attacks that are on their way to it. */
final class HostedGame {
    /** A game may trail the clock, and an attack may wait for it, this long before it is late. */
    static final int GRACE_MILLIS = 2000;
    /** Of being late, in one round: a reconnection after 15 seconds, and some bad moments besides. */
    static final int MOST_LATE_MILLIS = 25_000;

    /** A page that hears nothing stops sending within this time, to connect again. */
    private static final int MOST_IGNORING_MILLIS = 6000;

    /**
     * An attack that has yet to be taken in.
     *
     * @param since when the game could first have done so, in the round's time
     * @param onTaken gets the frame that does
     */
    record Incoming(ServerMessage.Attacked attack, int since, IntConsumer onTaken) {}

    final Recording side;
    final List<SentAttack> sent = new ArrayList<>();
    final Queue<Incoming> incoming = new ArrayDeque<>();
    int framesRelayed;
    int inputCharacters;

    @Nullable
    BotSeat bot;

    private int lateMillis;
    private int ignoringMillis;

    HostedGame(Recording side) {
        this.side = side;
    }

    Game game() {
        return side.game();
    }

    /** Says whether there was one, and it was sent before the next frame. */
    boolean takeAttack() {
        Incoming oldest = incoming.peek();
        if (oldest == null || oldest.attack().frame() > game().frames()) {
            return false;
        }
        incoming.remove().onTaken().accept(game().frames() + 1);
        side.receive(
                oldest.attack().delivery().rows(), oldest.attack().delivery().gap());
        return true;
    }

    /** Counts so many milliseconds up to this time of the round, and says whether it has been late for too long. */
    boolean isTooLate(int elapsed, int passed) {
        Incoming oldest = incoming.peek();
        int dueSince = Math.min(millisOf(game().frames()), oldest == null ? elapsed : oldest.since());
        if (elapsed - dueSince > GRACE_MILLIS && game().frames() < Round.MOST_FRAMES) {
            lateMillis += passed;
        }
        return lateMillis > MOST_LATE_MILLIS;
    }

    /** The same for playing on in time while an attack is overdue, without a break. */
    boolean ignoresAttacks(int elapsed, int passed) {
        Incoming oldest = incoming.peek();
        boolean inTime = elapsed - millisOf(game().frames()) <= GRACE_MILLIS;
        boolean overdue = oldest != null && elapsed - oldest.since() > GRACE_MILLIS;
        ignoringMillis = overdue ? ignoringMillis + (inTime ? passed : 0) : 0;
        return ignoringMillis > MOST_IGNORING_MILLIS;
    }

    RoundLog.Side log() {
        return new RoundLog.Side(side.inputLog(), Result.of(game()), sent);
    }

    static int millisOf(int frames) {
        return frames * 1000 / Game.FRAMES_PER_SECOND;
    }
}

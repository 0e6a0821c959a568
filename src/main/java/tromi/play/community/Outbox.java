package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.player.Player;
import tromi.player.ReplayStore;
import tromi.player.Saves;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.text.Text;

/**
 * Sends the queued games of every player who has joined, one at a time, until the server has answered for each. Two tabs
 * may send one game, as the server stores it once and gives both the same answer.
 */
public final class Outbox {
    static final int FIRST_WAIT_MILLIS = 2_000;
    static final int LONGEST_WAIT_MILLIS = 300_000;
    /** Also of a wait that the server asks for. One that seems longer comes of a clock that was set back. */
    private static final int HOUR_MILLIS = 3_600_000;

    private static final int OTHER_TABS_TURN_MILLIS = 30_000;
    /** The game itself may be good, and then stands as an offline one. */
    private static final List<ApiError> TICKET_FAULTS =
            List.of(ApiError.UNKNOWN_TICKET, ApiError.TICKET_SPENT, ApiError.TICKET_MISMATCH);

    private static final Failure NO_ANSWER = new Failure(null, "", 0);

    private final Saves saves;
    private final OutboxStore store;
    private final MemberCalls calls;
    private final Alarm alarm;
    /** By game. The least tried goes first, so one that never gets through holds up no other. */
    private final Map<String, Integer> failures = new HashMap<>();

    private int nextWait = FIRST_WAIT_MILLIS;
    private boolean sending;
    private boolean alarmIsSet;
    private boolean held;

    Outbox(Saves saves, OutboxStore store, MemberCalls calls, Alarm alarm) {
        this.saves = saves;
        this.store = store;
        this.calls = calls;
        this.alarm = alarm;
    }

    /** For a game that has a record. One that is waiting or has been accepted is left as it is. */
    public void add(Player player, String gameId, @Nullable Ticket ticket) {
        OutboxEntry earlier = store.withId(gameId);
        if (earlier == null || earlier.refusal() != null) {
            String accountId = saves.players().accountIdToSave(player);
            store.save(new OutboxEntry(gameId, accountId, saves.platform().now(), ticket, 0, null, null));
        }
        resume();
    }

    /** Tries at once, unless the server has asked for a wait. */
    public void resume() {
        nextWait = FIRST_WAIT_MILLIS;
        sendIn(0);
    }

    /** Another tab may have queued a game, and may close before it has sent it. */
    public void onSavedElsewhere() {
        if (!alarmIsSet && !sending) {
            sendIn(OTHER_TABS_TURN_MILLIS);
        }
    }

    /** Whether the waiting games wait for a later try, rather than for an answer. */
    public boolean isHeldUp() {
        return held;
    }

    private void sendIn(int millis) {
        alarmIsSet = true;
        alarm.set(millis, () -> {
            alarmIsSet = false;
            if (!sending) {
                sendNext();
            }
        });
    }

    private void sendNext() {
        List<OutboxEntry> waiting = store.all().stream()
                .filter(entry -> entry.isWaiting()
                        && !calls.tokenOf(store.ownerOf(entry)).isEmpty())
                .toList();
        long now = saves.platform().now();
        long wait = waiting.stream()
                .mapToLong(entry -> entry.notBefore() - now)
                .filter(millis -> millis <= HOUR_MILLIS)
                .max()
                .orElse(0);
        if (wait > 0) {
            holdFor((int) wait);
        } else if (waiting.isEmpty()) {
            held = false;
        } else {
            sending = true;
            load(waiting.stream()
                    .reduce((first, entry) -> failuresOf(entry) < failuresOf(first) ? entry : first)
                    .orElseThrow());
        }
    }

    private void load(OutboxEntry entry) {
        ReplayStore replays = saves.players().replays();
        replays.load(entry.gameId(), replay -> {
            if (replay != null) {
                send(entry, replay, entry.ticket());
            } else {
                replays.list(listed -> onNoReplay(entry, listed && !replays.has(entry.gameId())));
            }
        });
    }

    private void onNoReplay(OutboxEntry entry, boolean forGood) {
        if (!forGood) {
            postpone(entry, NO_ANSWER);
        } else if (saves.players().gameWithId(entry.gameId()) == null) {
            // The player has deleted the game.
            store.remove(entry);
            goOn();
        } else {
            refuse(entry, new Failure(ApiError.BAD_REPLAY, Text.of("join.noReplay"), 0));
        }
    }

    private void send(OutboxEntry entry, Replay replay, @Nullable Ticket ticket) {
        Player owner = store.ownerOf(entry);
        if (owner == null) {
            goOn();
            return;
        }
        JsonObject body = Json.object().add("replay", ReplayFile.write(replay));
        calls.postUnlessBanned(
                owner,
                "games",
                ticket == null ? body : body.add("ticket", ticket.id()),
                Receipt::read,
                receipt -> settle(entry.accepted(receipt)),
                failure -> {
                    ApiError error = failure.error();
                    // A ban can be lifted, and a device can be linked again.
                    if (failure.isPassing() || error == ApiError.BANNED || error == ApiError.UNKNOWN_TOKEN) {
                        postpone(entry, failure);
                    } else if (ticket != null && TICKET_FAULTS.contains(error)) {
                        send(entry, replay, null);
                    } else {
                        refuse(entry, failure);
                    }
                });
    }

    private void postpone(OutboxEntry entry, Failure failure) {
        int asked = (int) Math.min(failure.secondsToWait() * 1000L, HOUR_MILLIS);
        if (asked > 0) {
            saveIfWaiting(entry.delayedTo(saves.platform().now() + asked));
        }
        failures.put(entry.gameId(), failuresOf(entry) + 1);
        int wait = Math.max(asked, nextWait);
        nextWait = Math.min(2 * nextWait, LONGEST_WAIT_MILLIS);
        sending = false;
        holdFor(wait);
    }

    private void holdFor(int millis) {
        held = true;
        sendIn(millis);
        calls.listener().onChange();
    }

    private void refuse(OutboxEntry entry, Failure failure) {
        calls.listener().onNews(Text.of("join.refusedNews", "reason", failure.sentence()));
        settle(entry.refused(failure));
    }

    private void settle(OutboxEntry answered) {
        saveIfWaiting(answered);
        store.removeOldAnswers();
        failures.remove(answered.gameId());
        goOn();
    }

    private void goOn() {
        sending = false;
        held = false;
        resume();
        calls.listener().onChange();
    }

    /** Another tab may have had its answer first, or the player may have left. */
    private void saveIfWaiting(OutboxEntry changed) {
        OutboxEntry stored = store.withId(changed.gameId());
        if (stored != null && stored.isWaiting()) {
            store.save(changed);
        }
    }

    private int failuresOf(OutboxEntry entry) {
        return failures.getOrDefault(entry.gameId(), 0);
    }
}

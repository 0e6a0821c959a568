package tromi.play.community;

import com.eclipsesource.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.Ticket;
import tromi.player.Platform;
import tromi.player.Player;

/**
 * The tickets in hand for the games that a player may be about to start. They are only in memory, so no two tabs use one.
 * A ticket's time runs from when it was issued, so an old one is replaced, to leave the game most of its hour for pauses.
 */
public final class TicketStock {
    static final int REPLACED_AFTER_MILLIS = 15 * 60_000;
    static final int USABLE_MILLIS = 19 * 60_000;
    /** In hand for the game that is being played, as a player may restart it twice before an answer is back. */
    static final int SPARES = 3;

    private static final int CHECK_MILLIS = 30_000;

    /** The time is when it was asked for, by this device's clock. */
    private record Held(String key, Ticket ticket, long time) {}

    private final MemberCalls calls;
    private final Platform platform;
    private final Alarm alarm;
    private final BooleanSupplier isInUse;
    private final List<Held> held = new ArrayList<>();
    /** The key of each request that is under way. */
    private final List<String> asked = new ArrayList<>();
    /** The token that those two lists belong to. */
    private String token = "";

    private @Nullable Player player;
    /** An order is here as often as tickets are wanted for it. */
    private List<TicketOrder> wanted = List.of();

    private long askAgainAt;
    private boolean failed;
    private Consumer<String> onArrival = key -> {};

    TicketStock(MemberCalls calls, Platform platform, Alarm alarm, BooleanSupplier isInUse) {
        this.calls = calls;
        this.platform = platform;
        this.alarm = alarm;
        this.isInUse = isInUse;
    }

    /** From now on keeps a ticket for each of these, if the player has joined. */
    public void keep(@Nullable Player next, List<TicketOrder> orders) {
        player = next;
        wanted = orders;
        refill();
    }

    /** The same for a game that may be restarted. */
    public void keepSpares(@Nullable Player next, TicketOrder order) {
        keep(next, Collections.nCopies(SPARES, order));
    }

    /** Never waits: null if there is none in hand. */
    public @Nullable Ticket take(Player taker, TicketOrder order) {
        player = taker;
        dropUnusable();
        Held newest = held.stream()
                .filter(each -> each.key().equals(order.key()))
                .reduce((one, later) -> later)
                .orElse(null);
        held.remove(newest);
        onArrival = key -> {};
        keepSpares(taker, order);
        return newest == null ? null : newest.ticket();
    }

    /** After a {@link #take} in vain: runs once, when there is such a ticket, unless another is taken first. */
    public void whenInHand(TicketOrder order, Runnable action) {
        onArrival = key -> {
            if (key.equals(order.key())) {
                onArrival = any -> {};
                action.run();
            }
        };
    }

    /** Whether there is no such ticket in hand, and the latest request failed. */
    public boolean cannotGet(TicketOrder order) {
        return failed && held.stream().noneMatch(each -> each.key().equals(order.key()));
    }

    /** Asks for what is missing or old. A page that is out of sight asks for nothing. */
    public void refill() {
        dropUnusable();
        Player asker = player;
        if (asker == null || token.isEmpty()) {
            return;
        }
        alarm.set(CHECK_MILLIS, this::refill);
        long now = platform.now();
        if (!isInUse.getAsBoolean() || (now < askAgainAt && askAgainAt - now < USABLE_MILLIS)) {
            return;
        }
        List<String> covered = new ArrayList<>(asked);
        held.stream()
                .filter(each -> now - each.time() < REPLACED_AFTER_MILLIS)
                .forEach(each -> covered.add(each.key()));
        for (TicketOrder order : wanted) {
            if (!covered.remove(order.key())) {
                ask(asker, order, now);
            }
        }
    }

    private void dropUnusable() {
        String current = calls.tokenOf(player);
        if (!current.equals(token)) {
            token = current;
            held.clear();
            asked.clear();
            askAgainAt = 0;
        }
        long now = platform.now();
        held.removeIf(each -> now < each.time()
                || now - each.time() >= USABLE_MILLIS
                || (each.key().equals(TicketOrder.DAILY.key()) && Daily.dayOf(each.time()) != Daily.dayOf(now)));
    }

    private void ask(Player asker, TicketOrder order, long now) {
        String askedWith = token;
        asked.add(order.key());
        calls.postUnlessBanned(
                asker,
                "tickets",
                order.request(),
                Ticket::read,
                ticket -> {
                    if (askedWith.equals(token)) {
                        onTicket(asker, order, new Held(order.key(), ticket, now));
                    }
                },
                failure -> {
                    if (askedWith.equals(token)) {
                        onFailure(order, failure);
                    }
                });
    }

    private void onTicket(Player asker, TicketOrder order, Held arrived) {
        asked.remove(order.key());
        held.add(arrived);
        failed = false;
        if (order.isDaily()) {
            Ticket ticket = arrived.ticket();
            calls.memberships()
                    .update(
                            asker,
                            Json.object()
                                    .add("dailyDay", ticket.board().period())
                                    .add("dailySeed", ticket.seed()));
            calls.listener().onChange();
        }
        onArrival.accept(order.key());
    }

    private void onFailure(TicketOrder order, Failure failure) {
        asked.remove(order.key());
        failed = true;
        askAgainAt = Math.max(askAgainAt, platform.now() + failure.secondsToWait() * 1000L);
        if (order.isDaily()) {
            calls.listener().onChange();
        }
    }
}

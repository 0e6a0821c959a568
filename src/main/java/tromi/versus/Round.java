package tromi.versus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.replay.Recording;
import tromi.replay.Result;

/** A game for each seat, stepped together. What a frame sends arrives before the next, whatever the order of the seats. */
public final class Round {
    /** As a winner. */
    public static final int NOBODY = -1;
    /** A round that lasts an hour is drawn. */
    public static final int MOST_FRAMES = 60 * 60 * Game.FRAMES_PER_SECOND;

    private final List<Recording> sides;
    private final AttackRouter router;
    private final int[] events;
    private final List<Delivery> deliveries = new ArrayList<>();
    private int frames;

    /** Rounds count from 0. */
    public Round(MatchSetup setup, int number) {
        sides = IntStream.range(0, setup.seats().size())
                .mapToObj(seat -> new Recording("round-" + (number + 1) + "-" + (seat + 1), setup.gameOf(number, seat)))
                .toList();
        router = new AttackRouter(setup, number);
        events = new int[sides.size()];
    }

    /** Plays a frame with each seat's buttons. */
    public void step(int... held) {
        deliveries.clear();
        if (isOver()) {
            Arrays.fill(events, Events.NONE);
            return;
        }
        frames++;
        for (int seat = 0; seat < events.length; seat++) {
            events[seat] = sides.get(seat).step(held[seat]);
        }
        for (int seat = 0; seat < events.length && !isOver(); seat++) {
            Lock lock = game(seat).lastLock();
            Delivery delivery = lock != null && Events.any(events[seat], Events.CLEARED)
                    ? router.route(seat, lock, other -> !game(other).isOver())
                    : null;
            if (delivery != null) {
                sides.get(delivery.to()).receive(delivery.rows(), delivery.gap());
                deliveries.add(delivery);
            }
        }
    }

    public void giveUp(int seat) {
        if (!isOver()) {
            game(seat).giveUp();
        }
    }

    /** That seat's {@link Events} in the latest frame. */
    public int events(int seat) {
        return events[seat];
    }

    /** Those of the latest frame. */
    public List<Delivery> deliveries() {
        return deliveries;
    }

    public int frames() {
        return frames;
    }

    public int seats() {
        return sides.size();
    }

    /** To look at. Its replay is an ordinary one, which holds the attacks that it took in. */
    public Recording side(int seat) {
        return sides.get(seat);
    }

    public Game game(int seat) {
        return sides.get(seat).game();
    }

    public boolean isOver() {
        return count(GameState.PLAYING) < 2 || count(GameState.FINISHED) > 0 || frames >= MOST_FRAMES;
    }

    /** The one who reached the mode's goal, or else the last one standing. {@link #NOBODY} until then, and in a draw. */
    public int winner() {
        GameState winning = count(GameState.FINISHED) > 0 ? GameState.FINISHED : GameState.PLAYING;
        return count(winning) == 1
                ? IntStream.range(0, seats())
                        .filter(seat -> game(seat).state() == winning)
                        .sum()
                : NOBODY;
    }

    /** It shares the input logs, so it is good only until the next step. */
    public RoundLog log() {
        return new RoundLog(
                sides.stream()
                        .map(side -> new RoundLog.Side(side.inputLog(), Result.of(side.game())))
                        .toList(),
                winner());
    }

    private int count(GameState state) {
        int count = 0;
        for (Recording side : sides) {
            count += side.game().state() == state ? 1 : 0;
        }
        return count;
    }
}

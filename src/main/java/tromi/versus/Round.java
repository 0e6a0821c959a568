package tromi.versus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.replay.Result;

/** A game for each seat, stepped together. What a frame sends arrives before the next, whatever the order of the seats. */
public final class Round {
    /** As a winner. */
    public static final int NOBODY = -1;
    /** A round that lasts an hour is drawn. */
    public static final int MOST_FRAMES = 60 * 60 * Game.FRAMES_PER_SECOND;

    private final List<Recording> sides;
    private final AttackCarrier carrier;
    private final WinRule winRule;
    private final int[] events;
    private final List<Delivery> deliveries = new ArrayList<>();
    private int frames;
    private boolean online;

    /** Rounds count from 0. */
    public Round(MatchSetup setup, int number) {
        sides = setup.newGames(number);
        carrier = new AttackCarrier(sides, new AttackRouter(setup, number));
        winRule = new WinRule(setup, sides.stream().map(Recording::game).toList());
        events = new int[sides.size()];
    }

    /** Plays a frame with each seat's buttons. */
    public void step(int... held) {
        step(held, null);
    }

    /** With the log of an online round, its attacks go where and when that says. */
    void step(int[] held, @Nullable RoundLog delays) {
        online |= delays != null;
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
            Delivery delivery = carrier.send(
                    seat,
                    events[seat],
                    delays == null ? null : delays.sides().get(seat).sent());
            if (delivery != null) {
                deliveries.add(delivery);
            }
        }
        carrier.deliver(frames + 1);
    }

    public void giveUp(int seat) {
        if (!isOver()) {
            winRule.giveUp(seat);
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
        return winRule.isOver(frames);
    }

    /** {@link #NOBODY} until it is over, and in a draw. */
    public int winner() {
        return isOver() ? winRule.winner() : NOBODY;
    }

    /** It shares the input logs, so it is good only until the next step. */
    public RoundLog log() {
        return new RoundLog(
                IntStream.range(0, seats())
                        .mapToObj(seat -> new RoundLog.Side(
                                side(seat).inputLog(),
                                Result.of(game(seat)),
                                online ? carrier.sentBy(seat) : List.of()))
                        .toList(),
                winner(),
                online);
    }
}

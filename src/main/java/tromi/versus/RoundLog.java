package tromi.versus;

import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.GameState;
import tromi.replay.InputLog;
import tromi.replay.Result;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/**
 * A round's buttons, and what it is said to have come to. Its attacks follow from the buttons.
 *
 * @param online whether they took time to arrive, as each side's {@code sent} says
 */
public record RoundLog(List<Side> sides, int winner, boolean online) {
    /** One seat's part. */
    public record Side(InputLog inputs, Result claim, List<SentAttack> sent) {}

    /** Each seat's. */
    public static List<Integer> wins(List<RoundLog> rounds, int seats) {
        return IntStream.range(0, seats)
                .mapToObj(seat -> (int)
                        rounds.stream().filter(log -> log.winner() == seat).count())
                .toList();
    }

    public int frames() {
        return sides.stream().mapToInt(side -> side.claim().frames()).max().orElse(0);
    }

    /** Plays a new round's first so many frames as they are logged. */
    public void play(Round round, int frames) {
        int[] held = new int[sides.size()];
        while (round.frames() < frames && !round.isOver()) {
            giveUpWhereLogged(round);
            for (int seat = 0; seat < held.length; seat++) {
                held[seat] = sides.get(seat).inputs().heldAfter(round.frames());
            }
            round.step(held, online ? this : null);
        }
    }

    /** Plays a new round until it is over, or the log is. */
    public void playAll(Round round) {
        play(round, frames());
        giveUpWhereLogged(round);
    }

    /** Plays all of it, and refuses it if that is not what it claims. */
    void playAndCheck(Round round) {
        playAll(round);
        List<Side> played = round.log().sides();
        for (int seat = 0; seat < sides.size(); seat++) {
            played.get(seat).claim().checkAgainst(sides.get(seat).claim());
            if (!played.get(seat).sent().equals(sides.get(seat).sent())) {
                throw new FormatException(Message.of("error.match.attacks"));
            }
        }
        if (round.winner() != winner) {
            throw new FormatException(Message.of("error.match.winner"));
        }
    }

    /** A game that is still going where it claims a top-out was given up. */
    private void giveUpWhereLogged(Round round) {
        for (int seat = 0; seat < sides.size(); seat++) {
            Result claim = sides.get(seat).claim();
            if (claim.state() == GameState.TOPPED_OUT && claim.frames() == round.frames()) {
                round.giveUp(seat);
            }
        }
    }
}

package tromi.versus;

import java.util.List;
import tromi.engine.GameState;
import tromi.replay.InputLog;
import tromi.replay.Result;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** A round's buttons, and what it is said to have come to. Its attacks follow from the buttons. */
public record RoundLog(List<Side> sides, int winner) {
    /** One seat's part. */
    public record Side(InputLog inputs, Result claim) {}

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
            round.step(held);
        }
    }

    /** Plays all of it, and refuses it if that is not what it claims. */
    void playAndCheck(Round round) {
        play(round, frames());
        giveUpWhereLogged(round);
        for (int seat = 0; seat < sides.size(); seat++) {
            Result.of(round.game(seat)).checkAgainst(sides.get(seat).claim());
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

package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.evaluation.FieldFeatures;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.replay.Replay;

/**
 * How a game that topped out came to it. Pieces count from 1.
 *
 * @param from the first piece that may have begun the stack's last rise
 * @param lostFrom the first piece to meet a stack that was near the top and stayed there
 */
record FinalClimb(int from, int lostFrom) {
    private static final FinalClimb NONE = new FinalClimb(Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** A stack is low up to the first of this many parts of the field's height, and near the top in the last. */
    private static final int PARTS = 3;
    /** A mistake takes a few pieces to raise the stack. */
    private static final int PIECES_TO_SHOW = 4;
    /** A mistake from further back did not end the game, even if the stack was never low again. */
    private static final int MOST_PIECES = 25;

    static FinalClimb of(Replay replay) {
        if (replay.claim().state() != GameState.TOPPED_OUT) {
            return NONE;
        }
        Game game = replay.setup().newGame();
        int height = game.field().height();
        int lastOnLow = 1;
        int lastWithRoom = 1;
        while (game.frames() < replay.inputLog().frames() && !game.isOver()) {
            if (Events.any(replay.inputLog().step(game), Events.LOCKED)) {
                int tallest = new FieldFeatures(game.field()).tallest();
                lastOnLow = tallest * PARTS <= height ? game.placed() + 1 : lastOnLow;
                lastWithRoom = tallest * PARTS <= height * (PARTS - 1) ? game.placed() + 1 : lastWithRoom;
            }
        }
        boolean gaveUpWithRoom = !game.isOver() && lastWithRoom > game.placed();
        int from = Math.max(lastOnLow - PIECES_TO_SHOW, lastWithRoom - MOST_PIECES);
        return gaveUpWithRoom ? NONE : new FinalClimb(from, lastWithRoom + 1);
    }

    boolean wasLostAt(int piece) {
        return piece >= lostFrom;
    }

    /**
     * Those that may have caused the rise, the likeliest first. Estimates grow with the stack, so a mistake counts for
     * less the later it came.
     */
    List<Suspect> causesAmong(List<Suspect> suspects) {
        List<Suspect> causes = new ArrayList<>(suspects);
        causes.removeIf(suspect ->
                suspect.mistake().piece() < from || suspect.mistake().reason().kind() == Reason.Kind.SMALL_CLEAR);
        causes.sort((one, other) -> Double.compare(blameOf(other.mistake()), blameOf(one.mistake())));
        return causes;
    }

    private double blameOf(Mistake mistake) {
        return (double) mistake.cost() * (lostFrom - mistake.piece());
    }
}

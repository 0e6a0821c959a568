package tromi.server.rig;

import java.util.Random;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.play.online.OnlineRound;

/** Presses five buttons a second without a plan, so that one thread can play for hundreds of pages. */
final class RandomHands {
    private static final int[] MOVES = {Buttons.LEFT, Buttons.RIGHT, Buttons.CLOCKWISE_1, Buttons.COUNTER_CLOCKWISE_1};
    private static final int FRAMES_PER_PRESS = 12;
    private static final int PRESSES_PER_DROP = 20;

    private final OnlineRound round;
    private final Random random;
    private int held;

    RandomHands(OnlineRound round, int seed) {
        this.round = round;
        random = new Random(seed);
    }

    void onFrame(Game game) {
        int phase = game.frames() % FRAMES_PER_PRESS;
        if (phase == 0) {
            held = random.nextInt(PRESSES_PER_DROP) == 0 ? Buttons.HARD_DROP : MOVES[random.nextInt(MOVES.length)];
            round.onButton(held, true, Double.NEGATIVE_INFINITY);
        } else if (phase == FRAMES_PER_PRESS / 2 && held != Buttons.NONE) {
            round.onButton(held, false, Double.NEGATIVE_INFINITY);
        }
    }
}

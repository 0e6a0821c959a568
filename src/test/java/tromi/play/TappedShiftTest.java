package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.rules.Modes;

class TappedShiftTest {
    @Test
    void aPersonInTheFastestBotsSeatMovesAsWithTheirOwnHandling() {
        Handling own = Handling.inFrames(9, 3, Handling.INSTANT);
        Game usual = Modes.VERSUS.newGame(1, own);
        Game taken = Modes.VERSUS.newGame(1, Strength.FAST_HANDLING);
        TappedShift shift = new TappedShift(own);
        assertThat(TappedShift.isNeeded(taken, own)).isTrue();
        assertThat(TappedShift.isNeeded(usual, own)).isFalse();
        for (int[] stretch : new int[][] {
            {Buttons.NONE, 2}, {Buttons.LEFT, 5}, {Buttons.NONE, 2}, {Buttons.RIGHT, 17}, {Buttons.SHIFT, 14}
        }) {
            for (int frame = 0; frame < stretch[1]; frame++) {
                usual.step(stretch[0]);
                taken.step(shift.filter(stretch[0]));
                assertThat(taken.piece().x())
                        .as("in frame %d", usual.frames())
                        .isEqualTo(usual.piece().x());
            }
        }
    }
}

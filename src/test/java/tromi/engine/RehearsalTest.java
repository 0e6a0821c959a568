package tromi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tromi.RandomModes;

class RehearsalTest {
    @Property(tries = 200, seed = "6")
    void aRehearsalGoesAsTheGameDoesUpToTheLockAndLeavesTheGameAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = RandomModes.mode(random).newGame(random.nextInt(1000), RandomModes.handling(random));
        Rehearsal rehearsal = null;
        for (int buttons : RandomModes.buttons(random, 150)) {
            int held = buttons & ~Buttons.HOLD;
            rehearsal = rehearsal == null ? game.rehearse() : rehearsal.copy();
            int frames = game.frames();
            int rehearsed = rehearsal == null ? Events.NONE : rehearsal.step(held);
            assertThat(game.frames()).isEqualTo(frames);

            boolean locked = Events.any(game.step(held), Events.LOCKED);
            if (game.isOver()) {
                return;
            }
            assertThat(Events.any(rehearsed, Events.LOCKED)).isEqualTo(locked);
            if (rehearsal != null) {
                assertThat(pose(rehearsal.piece()))
                        .isEqualTo(pose(locked ? game.lastLock().piece() : game.piece()));
            }
            rehearsal = locked ? null : rehearsal;
        }
    }

    private static List<Object> pose(ActivePiece piece) {
        return List.of(piece.x(), piece.y(), piece.orientation(), piece.turnedLast(), piece.tookLastKick());
    }
}

package tromi.play.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.engine.Field;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

class ModeSceneTest {
    @Test
    void everyBuiltInModeHasAPictureOfItsOwn() {
        assertThat(Modes.ALL.stream().map(mode -> ModeScene.of(mode.config())))
                .containsExactlyInAnyOrder(ModeScene.values());
    }

    @Test
    void aPlayersModeIsPicturedByItsRules() {
        assertThat(ModeScene.of(ModeConfig.TROMI.with(Options.START_ROWS, 4))).isEqualTo(ModeScene.DIG);
    }

    @Test
    void noPictureHasAFullRowWhichWouldBeLeftOutOfIt() {
        for (ModeScene scene : ModeScene.values()) {
            Field field = scene.field();
            assertThat(IntStream.range(0, field.height()).filter(field::isFull))
                    .as("%s", scene)
                    .isEmpty();
        }
    }
}

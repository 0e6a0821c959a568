package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameClockTest {
    private final FrameClock clock = new FrameClock();

    @ParameterizedTest
    @ValueSource(doubles = {20, 30, 50, 59.94, 60, 60.05, 64, 75, 90, 120, 144, 165, 240})
    void everyTenSecondsIsSixHundredFramesOnAnyDisplay(double hertz) {
        clock.framesDue(0);
        int tick = 0;
        int frames = 0;
        play(1);
        for (int seconds = 10; seconds <= 600; seconds += 10) {
            while (tick + 1 <= seconds * hertz + 1e-6) {
                frames += play(clock.framesDue(++tick * 1000 / hertz));
            }
            double elapsed = tick / hertz;
            assertThat((double) frames).as("after %d s", seconds).isCloseTo(elapsed * 60, within(1.0));
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 1", "30, 2"})
    void jitterDoublesAndDropsNoFrame(double hertz, int framesPerTick) {
        Random random = new Random(1);
        play(clock.framesDue(random.nextDouble(-2, 2)));
        for (int tick = 1; tick < 36_000; tick++) {
            // Up to 2 ms either way, and rounded to the millisecond, as some browsers do.
            double now = Math.rint(tick * 1000 / hertz + random.nextDouble(-2, 2));
            assertThat(play(clock.framesDue(now))).as("tick %d", tick).isEqualTo(framesPerTick);
        }
    }

    @Test
    void aMissedTickIsMadeUpAndAStallIsNot() {
        play(clock.framesDue(0));
        assertThat(play(clock.framesDue(2 * FrameClock.FRAME))).isEqualTo(2);
        assertThat(play(clock.framesDue(1000))).isEqualTo(1);
        assertThat(play(clock.framesDue(1000 + FrameClock.FRAME))).isEqualTo(1);
    }

    @Test
    void aDisplayThatIsAlwaysLateKeepsItsSpeedAndIsNoticed() {
        play(clock.framesDue(0));
        assertThat(play(clock.framesDue(100))).isEqualTo(1);
        assertThat(clock.isStruggling()).isFalse();
        int frames = 0;
        for (int tick = 2; tick < 102; tick++) {
            frames += play(clock.framesDue(tick * 100));
        }
        assertThat(frames).isEqualTo(600);
        assertThat(clock.isStruggling()).isTrue();
    }

    private int play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            clock.endFrame();
        }
        return frames;
    }
}

package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.TapedGames;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.scenario.FieldText;

class ScreeningTest implements Screening.Listener {
    private static final Replay REPLAY = TapedGames.tromi("Ana", 62_000);

    private final Screening screening = new Screening(new Playback(REPLAY), this);
    private final List<Integer> sinceJump = new ArrayList<>();
    private double now;

    @Override
    public void onJump(Game game) {
        sinceJump.clear();
    }

    @Override
    public void onFrame(Game game, int events) {
        sinceJump.add(events);
    }

    @ParameterizedTest
    @CsvSource({"-9, ¼×, 30", "-1, ½×, 60", "0, 1×, 120", "2, 4×, 480", "9, 16×, 1920"})
    void twoSecondsPlayAsManyFramesAsTheSpeedSays(int presses, String speed, int frames) {
        for (int press = 0; press < Math.abs(presses); press++) {
            screening.changeSpeed(presses > 0);
        }
        screening.play();
        pass(120);
        assertThat(screening.speedText()).isEqualTo(speed);
        assertThat(screening.frame()).isEqualTo(frames);
    }

    @Test
    void aReplayThatIsStillGrowingIsWaitedForAndCanBeSought() {
        Screening live = new Screening(new Playback(REPLAY.cutAt(0, REPLAY.setup())), this);
        live.setGrowing(true);
        live.play();
        for (int frames : new int[] {500, 700, 1300}) {
            live.playback().extend(REPLAY.cutAt(frames, REPLAY.setup()));
            for (int tick = 0; tick < 1000; tick++) {
                now += FrameClock.FRAME;
                live.tick(now);
            }
            live.play();
            assertThat(live.frame()).isEqualTo(frames);
        }
        assertThat(sinceJump).hasSize(1300);
        live.seek(1250);
        assertThat(FieldText.rows(live.playback().game().field()))
                .isEqualTo(FieldText.rows(TapedGames.at(REPLAY, 1250).field()));
    }

    @Test
    void aPauseOwesNothing() {
        screening.play();
        pass(10);
        screening.pause();
        pass(100);
        screening.play();
        pass(1);
        assertThat(screening.frame()).isEqualTo(11);
    }

    @Test
    void itShowsTheEndingThenStopsAndCanStartAgain() {
        screening.seek(REPLAY.tape().frames() - 1);
        screening.play();
        pass(Sitting.ENDING_FRAMES);
        assertThat(screening.isPlaying()).isTrue();
        assertThat(screening.playback().game().isOver()).isTrue();
        pass(1);
        assertThat(screening.isPlaying()).isFalse();
        screening.play();
        assertThat(screening.frame()).isZero();
    }

    @Test
    void stepsPauseAndGoBothWays() {
        screening.play();
        screening.stepFrame(false);
        assertThat(screening.isPlaying()).isFalse();
        assertThat(screening.frame()).isZero();
        screening.stepPiece(true);
        screening.stepPiece(true);
        assertThat(screening.playback().game().placed()).isEqualTo(2);
        assertThat(Events.any(sinceJump.get(sinceJump.size() - 1), Events.LOCKED))
                .isTrue();
        screening.stepPiece(false);
        assertThat(screening.playback().game().placed()).isEqualTo(1);
        screening.stepFrame(false);
        assertThat(screening.playback().game().placed()).isZero();
    }

    @Test
    void aSeekIntoAClearTellsOfItsLock() {
        Playback.Moment clear = screening.playback().moments().stream()
                .filter(moment -> moment.cleared() > 0)
                .findFirst()
                .orElseThrow();
        screening.seek(clear.frame() + 10);
        assertThat(sinceJump.get(sinceJump.size() - 11)).isEqualTo(clear.events());
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            now += FrameClock.FRAME;
            screening.tick(now);
        }
    }
}

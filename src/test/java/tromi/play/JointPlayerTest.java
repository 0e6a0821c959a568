package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.replay.Playback;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;

class JointPlayerTest {
    private static final ReplayPlayer.Listener UNHEARD = new ReplayPlayer.Listener() {
        @Override
        public void onJump(Game game) {}

        @Override
        public void onFrame(Game game, int events) {}
    };

    @Test
    void replaysKeepOneClockAndEachStopsAtItsOwnEnd() {
        List<Playback> games = Stream.of(100, 400).map(JointPlayerTest::idleFor).toList();
        JointPlayer player = new JointPlayer();
        games.forEach(game -> player.add(game, UNHEARD));
        player.seek(50);
        player.speed().change(true);
        player.play();
        for (int tick = 0; player.isPlaying(); tick++) {
            player.tick(tick * FrameClock.FRAME);
            int frame = Math.min(400, 52 + 2 * tick);
            assertThat(games).extracting(game -> game.game().frames()).containsExactly(Math.min(100, frame), frame);
        }
        assertThat(player.frame()).isEqualTo(400);
        player.play();
        assertThat(games).allMatch(game -> game.game().frames() == 0);
    }

    private static Playback idleFor(int frames) {
        Recording game = new Recording("idle", Setup.fresh(Modes.TROMI, 1, SeedSource.CHOSEN, Handling.USUAL));
        IntStream.range(0, frames).forEach(frame -> game.step(Buttons.NONE));
        return new Playback(game.replay("Ana", 0));
    }
}

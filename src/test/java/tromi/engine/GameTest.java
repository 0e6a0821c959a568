package tromi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.Stacker;
import tromi.rules.Modes;
import tromi.rules.scenario.FieldText;
import tromi.rules.scoring.EfficiencyScoring;

class GameTest {
    @Test
    void aFrameWithNoLockOrSpawnAllocatesNothing() {
        List<Integer> buttons = new ArrayList<>(Stacker.playTo(1, 60_000, 2));
        buttons.addAll(Collections.nCopies(2000, Buttons.NONE));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JVM allocates once when it links or compiles a method, so a frame counts as the less of two plays.
        List<Game> twins = List.of(Modes.TROMI.newGame(1), Modes.TROMI.newGame(1));
        int seen = Events.NONE;
        long inQuietFrames = 0;
        long inOtherFrames = 0;
        for (int held : buttons) {
            int events = Events.NONE;
            long allocated = Long.MAX_VALUE;
            for (Game game : twins) {
                long before = thread.getCurrentThreadAllocatedBytes();
                events = game.step(held);
                allocated = Math.min(allocated, thread.getCurrentThreadAllocatedBytes() - before);
            }
            if (Events.any(events, Events.LOCKED | Events.SPAWNED | Events.TOPPED_OUT)) {
                inOtherFrames += allocated;
            } else {
                inQuietFrames += allocated;
                seen |= events;
            }
        }
        assertThat(seen).isEqualTo(Events.ROTATED | Events.SHIFTED | Events.FELL | Events.LANDED | Events.COLLAPSED);
        assertThat(inOtherFrames).isPositive();
        assertThat(inQuietFrames).isZero();
    }

    @Test
    void aClearReportsItsTwoPartsAndKeepsTheRowsToShow() {
        Game game = Fixtures.play("""
                {'pieces': 'O', 'inputs': '1:- 19:D', 'field': [
                  'XXXX..XXXX',
                  'XXXX..XXXX']}""");
        // 18 cells in 18 active frames.
        assertThat(game.lastLock().award()).isEqualTo(new Award(2 * 1666, 1667));
        assertThat(FieldText.rows(game.lastLock().beforeClear())).containsExactly("XXXXOOXXXX", "XXXXOOXXXX");
        assertThat(FieldText.rows(game.field())).isEmpty();
    }

    @Test
    void aLevelChangeIsReportedWithTheClearThatCausedIt() {
        Game game = Fixtures.play("{'pieces': 'I', 'score': 59000, 'field': ['XXX....XXX'], 'inputs': '1:- 18:D'}");
        assertThat(game.step(Buttons.DOWN))
                .isEqualTo(Events.FELL | Events.LANDED | Events.LOCKED | Events.CLEARED | Events.LEVEL_CHANGED);
        assertThat(game.level()).isEqualTo(1);
    }

    @Test
    void givingUpEndsTheGameOnceAsATopOutWould() {
        Game game = Fixtures.play("{'score': 123456, 'inputs': '5:-'}");
        assertThat(game.giveUp()).isEqualTo(Events.TOPPED_OUT);
        assertThat(game.giveUp()).isEqualTo(Events.NONE);
        assertThat(game.state()).isEqualTo(GameState.TOPPED_OUT);
        assertThat(game.score()).isEqualTo(123_456 + 12);
    }

    @Test
    void aPieceThatSlidesForMinutesStillGetsItsExactEfficiency() {
        // 6,000 moves in 6,001 frames: a million times that is past an int.
        Game game = Fixtures.play(
                "{'mode': 'tromi-training', 'pieces': 'I', 'inputs': '1:- " + "1:L 1:R ".repeat(3000) + "1:D'}");
        assertThat(((EfficiencyScoring) game.scoring()).efficiency()).isEqualTo(999_833);
    }
}

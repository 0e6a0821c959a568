package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.play.bot.BotOrder;
import tromi.play.bot.Chunks;
import tromi.rules.Modes;
import tromi.rules.scenario.FieldText;

class DemoTest {
    private final Demo demo = new Demo(3);
    private double now;

    @Test
    void itPlaysTheBotsGameAndWaitsWhenTheButtonsRunOut() {
        BotGame bot = new BotOrder(Modes.TROMI, 3, Strength.DAN_9).begin();
        while (demo.game().frames() < 600) {
            if (demo.isShort()) {
                demo.take(Chunks.next(bot));
            }
            assertThat(demo.isWaiting()).isFalse();
            pass(7);
        }
        pass(2 * Chunks.LEAD);
        assertThat(demo.isWaiting()).isTrue();
        assertThat(FieldText.rows(demo.game().field()))
                .isNotEmpty()
                .isEqualTo(FieldText.rows(bot.recording().game().field()));
        assertThat(demo.game().frames()).isEqualTo(bot.recording().game().frames());
    }

    @Test
    void afterTheLastChunkItAsksForNoMoreAndRestsBeforeAnotherGame() {
        demo.take("0");
        assertThat(demo.isShort()).isFalse();
        demo.game().giveUp();
        pass(60);
        assertThat(demo.isDone()).isFalse();
        pass(180);
        assertThat(demo.isDone()).isTrue();
    }

    private void pass(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            now += FrameClock.FRAME;
            demo.tick(now, events -> {});
        }
    }
}

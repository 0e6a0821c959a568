package tromi.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.engine.GameState;
import tromi.player.FakePlatform;
import tromi.player.grade.Grade;
import tromi.replay.InputLog;
import tromi.replay.Playback;
import tromi.replay.Result;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.json.JsonReader;

/** From an order, through chunks of buttons, to the page's copy of the game. */
class BotFeedTest {
    private static final Mode SHORT =
            Modes.custom("Five\nlines", "", Modes.FORTY_LINES.config().with(Options.TARGET, 5));

    @Test
    void theCopyIsTheBotsGameInAModeOfThePlayersOwn() {
        BotOrder order = new BotOrder(SHORT, 7, Strength.DAN_9);
        BotGame bot = BotOrder.read(new JsonReader(order.write())).begin();
        BotFeed feed = new BotFeed(order, new FakePlatform());
        while (feed.isShortAt(InputLog.MOST_FRAMES)) {
            feed.take(BotInputs.next(bot));
        }
        assertThat(feed.replay().claim()).isEqualTo(Result.of(bot.recording().game()));
        assertThat(feed.replay().verified().placed()).isGreaterThan(10);
        assertThat(feed.replay().setup().isRanked()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {BotInputs.FRAMES, BotInputs.FRAMES + 1})
    void aGameThatTheBotGivesUpEndsThereInThePage(int frames) {
        BotGame bot = new BotGame(Modes.TROMI, 7, Strength.KYU_15, frames);
        BotFeed feed = new BotFeed(new BotOrder(Modes.TROMI, 7, Strength.KYU_15), new FakePlatform());
        Playback playback = new Playback(feed.replay());
        for (int chunk = 0; chunk < 2; chunk++) {
            playback.seek(frames);
            feed.take(BotInputs.next(bot));
            playback.extend(feed.replay());
        }
        playback.step();
        assertThat(Result.of(playback.game()))
                .isEqualTo(Result.of(bot.recording().game()));
        assertThat(playback.game().state()).isEqualTo(GameState.TOPPED_OUT);
    }

    @Test
    void theBotIsKeptOnlySecondsAhead() {
        BotOrder order = new BotOrder(Modes.TROMI, 7, Strength.KYU_15);
        BotGame bot = order.begin();
        BotFeed feed = new BotFeed(order, new FakePlatform());
        while (feed.isShortAt(100)) {
            feed.take(BotInputs.next(bot));
        }
        assertThat(feed.replay().inputLog().frames() - 100).isBetween(3 * 60, 4 * 60);
    }

    @ParameterizedTest
    @CsvSource({
        "19 kyu, KYU_19",
        "17 kyu, KYU_19",
        "16 kyu, KYU_15",
        "13 kyu, KYU_15",
        "12 kyu, KYU_10",
        "3 kyu, KYU_5",
        "1 Dan, KYU_1",
        "2 Dan, DAN_3",
        "6 Dan, DAN_6",
        "9 Dan, DAN_9"
    })
    void theSuggestedStrengthIsTheNearest(String name, Strength nearest) {
        Grade grade = Grade.LADDER.stream()
                .filter(each -> each.englishName().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(Opponents.nearest(grade)).isEqualTo(nearest);
    }
}

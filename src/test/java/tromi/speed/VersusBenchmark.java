package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Tab;
import tromi.engine.Game;
import tromi.play.versus.MatchStats;
import tromi.play.versus.MatchText;
import tromi.player.versus.KeptMatch;
import tromi.rules.json.JsonReader;
import tromi.versus.BotLevel;
import tromi.versus.MatchReplay;

/** Prints the top level's pace in the page, and how even the player's frames are meanwhile. Run by {@code mvn -Pbenchmark}. */
class VersusBenchmark {
    private static final int SECONDS = 40;
    private static final int SETTLE_MILLIS = 6000;
    private static final int PRESS_MILLIS = 200;
    private static final double LATE_MILLIS = 25;
    private static final List<String> KEYS = List.of("ArrowLeft", "KeyX", "ArrowRight", "KeyZ");

    private static final String TIME_FRAMES = """
            window.gaps = [];
            let last;
            (function frame(now) { last && gaps.push(now - last); last = now; requestAnimationFrame(frame); })();
            """;

    /** The beginner hardly thinks, so its row shows what the machine does to the frames by itself. */
    @ParameterizedTest
    @EnumSource(names = {"BEGINNER", "UNBEATABLE"})
    void paceAndFrames(BotLevel level) {
        try (Stand stand = new Stand()) {
            Tab tab = stand.tab;
            tab.open(stand.site.game() + "#/versus");
            stand.awaitLandscape();
            tab.clickButton(MatchText.level(level) + "*", "7");
            // A first key starts the sound, whose samples take a moment to make.
            tab.press("KeyX");
            Patience.rest(SETTLE_MILLIS);
            tab.clickButton("Play the*");
            tab.run(TIME_FRAMES);
            long end = System.currentTimeMillis() + SECONDS * 1000L;
            for (int press = 0; System.currentTimeMillis() < end; press++) {
                tab.press(KEYS.get(press % KEYS.size()));
                Patience.rest(PRESS_MILLIS);
            }
            double[] gaps = Samples.of(tab.run("return gaps")).sorted();
            tab.press("Escape");
            MatchStats.Totals bot = new MatchStats(keptIn(tab)).totals(1);
            System.out.printf(
                    "%s: %.2f pieces a second over %d pieces; %d frames, median %.1f ms, 99th percentile %.1f ms, %d over %.0f ms; load %.1f%n",
                    level.id(),
                    (double) bot.pieces() * Game.FRAMES_PER_SECOND / bot.frames(),
                    bot.pieces(),
                    gaps.length,
                    gaps[gaps.length / 2],
                    gaps[gaps.length * 99 / 100],
                    DoubleStream.of(gaps).filter(gap -> gap > LATE_MILLIS).count(),
                    LATE_MILLIS,
                    ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
            assertThat(bot.pieces()).isPositive();
        }
    }

    private static MatchReplay keptIn(Tab tab) {
        String kept = (String) tab.run("return localStorage['tromi.match.' + location.hash.split('/')[2]]");
        return KeptMatch.read(new JsonReader(JsonReader.parse(kept))).replay();
    }
}

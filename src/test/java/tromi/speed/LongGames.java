package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.browser.rig.Build;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.GameState;
import tromi.play.Sitting;
import tromi.play.bot.BotOrder;
import tromi.replay.Tape;
import tromi.rules.Modes;

/** Whole games of 300 lines, with the bot's buttons sent as key events. */
final class LongGames {
    private static final int SEED = 1000;
    private static final int GAMES = 30;
    private static final int GAMES_A_SNAPSHOT = 10;
    private static final int LEVEL_FRAMES = 1850;

    private final List<Integer> buttons = new ArrayList<>();

    LongGames() {
        BotGame bot = new BotOrder(Modes.TROMI, SEED, Strength.FULL).begin();
        while (!bot.recording().game().isOver()) {
            bot.step();
        }
        assertThat(bot.recording().game().state()).isEqualTo(GameState.FINISHED);
        Tape tape = bot.recording().replay("Ana", 0).tape();
        IntStream.range(0, tape.frames()).forEach(frame -> buttons.add(tape.heldAfter(frame)));
        buttons.addAll(Collections.nCopies(Sitting.ENDING_FRAMES + 1, Buttons.NONE));
    }

    /** A game frame for each of the browser's own, from the first piece to the results. */
    String longTasks(Build build) {
        try (Stand stand = new Stand()) {
            stand.tab.beforeEachPage("""
                    window.realFrame = requestAnimationFrame.bind(window);
                    window.realNow = performance.now.bind(performance);
                    """);
            Puppeteer puppeteer = new Puppeteer(stand.tab);
            stand.openTitle(build);
            puppeteer.startGame(SEED, stand::signIn);
            stand.slowDown();
            stand.tab.run("""
                    const buttons = arguments[0];
                    window.tasks = [];
                    window.played = 0;
                    const results = document.getElementById('results');
                    const play = () => {
                      if (results.hidden) window.lastOfPlay = realNow();
                      playFrame(buttons[played]);
                      if (++played < buttons.length) realFrame(play);
                    };
                    // By the clock, since the observer hears of a task some frames late.
                    window.durations = inPlay => tasks
                        .filter(task => task.startTime + task.duration < lastOfPlay === inPlay)
                        .map(task => task.duration);
                    setTimeout(() => {
                      new PerformanceObserver(list => tasks.push(...list.getEntries())).observe({type: 'longtask'});
                      play();
                    }, 1000);
                    """, buttons);
            while (stand.tab.number("played") < buttons.size()) {
                Patience.rest(5000);
            }
            Patience.rest(2000);
            assertFinished(stand.tab);
            return "%s in %,d frames; then %s for the results"
                    .formatted(
                            describe(stand.tab.run("return durations(true)")),
                            buttons.size(),
                            describe(stand.tab.run("return durations(false)")));
        }
    }

    private static String describe(Object durations) {
        Samples tasks = Samples.of(durations);
        int count = tasks.sorted().length;
        return count == 0 ? "none" : "%d (median %.0f ms, worst %.0f)".formatted(count, tasks.median(), tasks.worst());
    }

    /** What the page's heap holds after the first game and every tenth, and a collection. */
    String heap(Build build) {
        try (Stand stand = new Stand()) {
            Puppeteer puppeteer = new Puppeteer(stand.tab);
            stand.openTitle(build);
            stand.tab.command("Performance.enable", Map.of());
            List<String> data = new ArrayList<>();
            List<String> code = new ArrayList<>();
            List<String> nodes = new ArrayList<>();
            for (int game = 1; game <= GAMES; game++) {
                if (game == 1) {
                    puppeteer.startGame(SEED, stand::signIn);
                } else {
                    puppeteer.startGameAgain(SEED, () -> stand.tab.press("Enter"));
                }
                // With time for each landscape to be painted and hung, and for the music to go on.
                for (int frame = 0; frame < buttons.size(); frame += LEVEL_FRAMES) {
                    puppeteer.playFromInside(buttons.subList(frame, Math.min(buttons.size(), frame + LEVEL_FRAMES)));
                    Patience.rest(1000);
                }
                assertFinished(stand.tab);
                assertThat(stand.tab.number("Object.keys(localStorage).filter(key => /^tromi.game/.test(key)).length"))
                        .as("the games on record")
                        .isEqualTo(game);
                if (game == 1 || game % GAMES_A_SNAPSHOT == 0) {
                    Patience.rest(6000);
                    Heap heap = Heap.of(stand.tab);
                    data.add("%,d".formatted(heap.data() / 1000));
                    code.add("%,d".formatted(heap.code() / 1000));
                    nodes.add("%.0f".formatted(stand.tab.metric("Nodes")));
                }
            }
            return "data %s KB; compiled code %s KB; %s DOM nodes"
                    .formatted(String.join(" / ", data), String.join(" / ", code), String.join(" / ", nodes));
        }
    }

    private static void assertFinished(Tab tab) {
        assertThat(tab.screen()).isEqualTo("results");
        assertThat(tab.text("#results-summary")).containsPattern("\\b30[0-3]\\b");
    }
}

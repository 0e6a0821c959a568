package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.RandomModes;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.browser.bridge.Thinker;
import tromi.browser.rig.PageTest;
import tromi.play.bot.BotOrder;
import tromi.play.bot.Chunks;
import tromi.rules.Modes;

/** How the third script reaches a worker, and that it thinks there as the JVM does. {@link WorkshopIT} has the iframe. */
class ThinkerIT extends PageTest {
    @Test
    void theOfflineFilesWorkerHoldsTheSameButtonsAsTheJvm() {
        tab.open(Path.of("target/tromi.html").toUri().toString());
        tab.run("window.worker = new Worker(URL.createObjectURL(new Blob([thinker, 'thinker()'])))");
        for (BotOrder order : List.of(
                new BotOrder(Modes.TROMI, 1, Strength.KYU_15),
                new BotOrder(Modes.TRAINING, 2, Strength.FULL),
                new BotOrder(Modes.PENTOMINO, 3, Strength.DAN_3),
                new BotOrder(Modes.MODERN, 4, Strength.DAN_9),
                new BotOrder(Modes.JAPANESE, 5, Strength.KYU_1),
                new BotOrder(RandomModes.mode(new Random(6)), Integer.MAX_VALUE, Strength.DAN_6))) {
            BotGame twin = order.begin();
            List<String> chunks = Stream.generate(() -> Thinker.ANSWER + Chunks.next(twin))
                    .limit(16)
                    .toList();
            List<String> questions = new ArrayList<>(Collections.nCopies(chunks.size(), Chunks.MORE + "\n"));
            questions.set(0, Chunks.BEGIN + "\n" + order.text());
            assertThat(ask(questions)).as(order.text()).isEqualTo(chunks);
        }
        assertThat(ask(List.of("juggle\n"))).isEqualTo(List.of(Thinker.FAILURE + "The bot has stopped: No job juggle"));
        watch();
    }

    @Test
    void aFailedFetchIsSilentOnTheTitleAndExplainedInTheRoom() {
        tab.command("Network.enable", Map.of());
        tab.command("Network.setBlockedURLs", Map.of("urls", List.of("*thinker-*")));
        tab.open(site.game());
        allowDemo();
        tab.await("the attempt", () -> tab.run("return document.querySelector('script[src^=thinker]')") != null);
        assertThat(tab.text("#notice")).isEmpty();
        tab.click("#title-bot");
        tab.press("Enter");
        tab.await("the race's reason", () -> tab.text("#bot-status").contains("could not be fetched"));
        tab.press("ArrowRight", "Enter");
        tab.await("the viewer's reason", () -> tab.text("#viewer-status").contains("could not be fetched"));
        assertThat(tab.errors()).allMatch(error -> error.contains("thinker-"));

        tab.command("Network.setBlockedURLs", Map.of("urls", List.of()));
        tab.press("KeyN");
        awaitALock();
    }

    @Test
    void onlyItHasTheWeights() throws IOException {
        for (String script : List.of("page", "workshop", "thinker")) {
            assertThat(Files.readString(Path.of("target/teavm", script + ".js")).contains(".weights"))
                    .as(script)
                    .isEqualTo(script.equals("thinker"));
        }
    }

    private Object ask(List<String> questions) {
        return tab.run("""
                const questions = arguments[0], answers = [];
                return new Promise(resolve => {
                  worker.onmessage = event => answers.push(event.data) === questions.length && resolve(answers);
                  questions.forEach(question => worker.postMessage(question));
                });
                """, questions);
    }

    private void watch() {
        tab.click("#title-bot");
        tab.await("the room", () -> tab.screen().equals("bot"));
        tab.click("#bot-strength-full");
        tab.click("#bot-watch");
        awaitALock();
    }

    private void awaitALock() {
        tab.await("a lock", () -> tab.text("#hud-efficiency").matches("\\d\\.\\d\\d"));
    }
}

package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.RandomModes;
import tromi.bot.Strength;
import tromi.browser.rig.Embedder;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Slow;
import tromi.play.bot.BotInputs;
import tromi.play.bot.BotOrder;
import tromi.play.jobs.BotInputsJob;
import tromi.play.jobs.JobRunner;
import tromi.rules.Modes;

/** When and how the worker's script is fetched, and that the bot plays there as on the JVM. */
class WorkerIT extends PageTest {
    @Test
    void theOfflineFilesWorkerHoldsTheSameButtonsAsTheJvm() {
        tab.open(Path.of("target/tromi.html").toUri().toString());
        tab.run("window.worker = new Worker(URL.createObjectURL(new Blob([tromiWorker, 'tromiWorker()'])))");
        for (BotOrder order : List.of(
                new BotOrder(Modes.TROMI, 1, Strength.KYU_15),
                new BotOrder(Modes.TRAINING, 2, Strength.FULL),
                new BotOrder(Modes.PENTOMINO, 3, Strength.DAN_3),
                new BotOrder(Modes.MODERN, 4, Strength.DAN_9),
                new BotOrder(Modes.JAPANESE, 5, Strength.KYU_1),
                new BotOrder(RandomModes.mode(new Random(6)), Integer.MAX_VALUE, Strength.DAN_6))) {
            List<String> questions = IntStream.range(0, 16)
                    .mapToObj(step -> new BotInputsJob(order, step == 0).write().toString())
                    .toList();
            List<String> onTheJvm = new ArrayList<>();
            questions.forEach(new JobRunner(onTheJvm::add)::onMessage);
            assertThat(onTheJvm.get(0)).hasSizeGreaterThan(2 * BotInputs.FRAMES);
            assertThat(ask(questions)).as(order.toString()).isEqualTo(onTheJvm);
        }
    }

    @Test
    @Slow
    void aFailedFetchIsSilentOnTheTitleAndExplainedWhereItIsAskedFor() {
        tab.command("Network.enable", Map.of());
        tab.command("Network.setBlockedURLs", Map.of("urls", List.of("*worker-*")));
        tab.open(site.game());
        allowDemo();
        tab.await("the attempt", () -> tab.run("return document.querySelector('script[src^=worker]')") != null);
        assertThat(tab.text("#notice")).isEmpty();
        tab.clickButton("Modes", "The bot");
        tab.press("Enter");
        tab.await("the race's reason", () -> tab.text(part("status")).contains("could not be downloaded"));
        tab.clickButton("Watch the bot");
        tab.await("the viewer's reason", () -> tab.text(part("status")).contains("could not be downloaded"));
        assertThat(tab.errors()).allMatch(error -> error.contains("worker-"));

        tab.command("Network.setBlockedURLs", Map.of("urls", List.of()));
        tab.press("KeyN");
        awaitALock();
    }

    @Test
    void aPageWhoseOwnScriptCannotBeFetchedSaysSo() {
        tab.command("Network.enable", Map.of());
        tab.command("Network.setBlockedURLs", Map.of("urls", List.of("*page-*")));
        tab.open(site.game());
        assertThat(tab.text("#notice")).contains("could not be fetched");
        assertThat(tab.errors()).allMatch(error -> error.contains("page-"));
        tab.command("Network.setBlockedURLs", Map.of("urls", List.of()));
    }

    @Test
    void itIsFetchedOnlyWhenTheBotIsWantedAndASandboxedIframeCan() throws IOException {
        try (Embedder host = new Embedder(tab, site)) {
            host.open("?embed=1#/records", "sandbox=allow-scripts");
            host.run("game.src = game.src.replace('records', 'bot')");
            tab.awaitScreen("bot");
            assertThat(site.requests()).containsOnly("/games/tromi/");
            tab.await("a click to reach the frame", () -> {
                if (tab.shows("button", "Watch the bot")) {
                    tab.clickButton("Full strength", "Watch the bot");
                }
                return tab.screen().equals("replay");
            });
            awaitALock();
            assertThat(site.requests())
                    .filteredOn(path -> path.contains("worker-"))
                    .hasSize(1);
        }
    }

    /** Served, so that a request would be seen. */
    @Test
    void theOfflineFileHasItInside() throws IOException {
        tab.open(site.add("/tromi.html", Files.readString(Path.of("target/tromi.html"))));
        watch();
        assertThat(site.requests()).containsExactly("/tromi.html");
    }

    @Test
    void onlyItHasTheWeights() throws IOException {
        for (String script : List.of("page", "worker")) {
            assertThat(Files.readString(Path.of("target/teavm", script + ".js")).contains(".weights"))
                    .as(script)
                    .isEqualTo(script.equals("worker"));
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
        tab.clickButton("Modes", "The bot");
        tab.awaitScreen("bot");
        tab.clickButton("Full strength");
        tab.clickButton("Watch the bot");
        awaitALock();
    }

    private void awaitALock() {
        tab.await("a lock", () -> tab.text(figure("efficiency")).matches("\\d\\.\\d\\d"));
    }
}

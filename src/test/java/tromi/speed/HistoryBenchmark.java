package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.Fixtures;
import tromi.Histories;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Patience;
import tromi.rules.Modes;
import tromi.text.Text;

/** Prints what a long history costs in Chromium, as the page's thread's CPU time. Run by {@code mvn -Pbenchmark}. */
class HistoryBenchmark extends PageTest {
    private static final int RUNS = 5;

    @ParameterizedTest
    @ValueSource(ints = {1, 500, 5000, 20_000})
    void startUpAndProfile(int games) {
        tab.emulate("prefers-reduced-motion", "reduce");
        String blank = site.add("/blank", "<!DOCTYPE html>");
        tab.open(blank);
        tab.run("Object.assign(localStorage, JSON.parse(arguments[0]))", saves(games));
        Map<String, List<Long>> millis = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            tab.open(blank);
            tab.command("Performance.disable", Map.of());
            tab.command("Performance.enable", Map.of("timeDomain", "threadTicks"));
            measure(millis, "start-up", () -> tab.open(site.game()));
            measure(millis, "records", () -> tab.run("""
                    document.querySelector('#title [data-ref=boards]').click();
                    """));
            measure(millis, "profile", () -> tab.run("arguments[0].click()", tab.find("button", "Profile")));
            assertThat(tab.text(part("profile-games"))).isEqualTo(Text.number(games));
            measure(
                    millis,
                    "another tab's save",
                    () -> tab.run(
                            "dispatchEvent(new StorageEvent('storage')); return new Promise(done => setTimeout(done, 50))"));
        }
        millis.forEach((step, runs) -> System.out.printf(
                "%d games, %s: median %d ms of %s%n",
                games, step, runs.stream().sorted().toList().get(RUNS / 2), runs));
    }

    /** Each game has the same replay, of 300 lines. */
    @Test
    void importingAndDeleting(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("backup.json"), backup(5000));
        tab.emulate("prefers-reduced-motion", "reduce");
        tab.catchDownloads();
        tab.open(site.game() + "#/records/backup");
        tab.run("""
                window.longest = 0;
                new PerformanceObserver(tasks => tasks.getEntries().forEach(({duration}) =>
                    window.longest = Math.max(longest, duration))).observe({type: 'longtask'});
                """);
        tab.clickButton("Import a backup");
        System.out.printf("A backup of 5,000 games, %d MB:%n", Files.size(file) / 1_000_000);
        time("checking", () -> tab.element("#file-picker").sendKeys(file.toString()), "backup-changes", "5,000 games");
        time("importing", () -> tab.clickButton("Import"), "status", "was imported");
        time("saving", () -> tab.clickButton("Save a backup"), "status", "is ready");
        tab.clickButton("Profile");
        time("deleting", () -> tab.clickAndConfirm("Delete player", "Delete permanently"), "status", "Deleted");
        assertThat(tab.storedReplays()).isEmpty();
    }

    private void time(String step, Runnable action, String ref, String ending) {
        double start = tab.number("(window.longest = 0) + performance.now()");
        action.run();
        tab.await(step, () -> {
            Patience.rest(100);
            return tab.text(part(ref)).contains(ending);
        });
        System.out.printf(
                "%s: %.1f s, longest task %.0f ms%n",
                step, (tab.number("performance.now()") - start) / 1000, tab.number("longest"));
    }

    private static String backup(int games) {
        JsonObject replay = Json.parse(Fixtures.replay(Modes.TROMI)).asObject();
        List<String> lines = new ArrayList<>();
        Histories.compact("a", "Ana", games).forEach((key, text) -> {
            lines.add("\"%s\":%s".formatted(key.substring("tromi.".length()), text));
            if (key.startsWith("tromi.game.")) {
                String id = key.substring("tromi.game.".length());
                lines.add("\"replay.%s\":%s".formatted(id, replay.set("id", id)));
            }
        });
        return "{\"format\":\"tromi-backup\",\"version\":1,\"time\":0,\"documents\":{\n%s\n}}"
                .formatted(String.join(",\n", lines));
    }

    private static String saves(int games) {
        JsonObject saves = Json.object().add("tromi.current", "{\"version\":1,\"account\":\"a\"}");
        Histories.compact("a", "Ana", games).forEach(saves::add);
        return saves.toString();
    }

    /** Up to the frame that shows the result. */
    private void measure(Map<String, List<Long>> millis, String step, Runnable action) {
        double before = tab.metric("ThreadTime");
        action.run();
        tab.run("return new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
        millis.computeIfAbsent(step, key -> new ArrayList<>())
                .add(Math.round(1000 * (tab.metric("ThreadTime") - before)));
    }
}

package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.FIELD;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.Fixtures;
import tromi.RecordedGames;
import tromi.Stacker;
import tromi.browser.rig.Axe;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Site;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.play.share.LinkFormat;
import tromi.play.viewer.SeekScale;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.GameClock;
import tromi.text.Text;

class ViewerIT extends KnownGameTest {
    private static final int PAD_A = 0;
    private static final int PAD_UP = 12;
    private static final int PAD_DOWN = 13;
    private static final int PAD_RIGHT = 15;
    private static final String MARKUP = "<img src=x><b>Ana</b>";
    private static final String STACK_ON = """
            const canvas = document.querySelector(arguments[0]), cell = canvas.width / 10, cells = [];
            const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
            for (let row = 0; row < 20; row++) for (let x = 0; x < 10; x++) {
              const middle = (canvas.height - (20 - row) * cell + (cell >> 1)) * canvas.width + x * cell + (cell >> 1);
              if (pixels[middle * 4 + 3] === 255) cells.push(x + ',' + row);
            }
            return cells;
            """;

    @Test
    void aGameJustPlayedIsWatchedSteppedRacedAndShared(@TempDir Path downloads) throws IOException {
        List<Integer> buttons = Stacker.playTo(RecordedGames.SEED, 9000, 2);
        Replay twin = RecordedGames.tromi("Ana", 9000);
        tab.open(site.game());
        puppeteer.startGame(RecordedGames.SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(buttons);
        puppeteer.playFromInside(List.of(Buttons.NONE));
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Replay");
        awaitReplayOf("Ana");

        playAndStep(twin);

        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.clickButton("Save file");
        Path file = downloads.resolve("ana-tromi-" + twin.claim().score() + ".tromi-replay.json");
        tab.await("the download", () -> file.toFile().length() > 0);
        assertThat(ReplayFile.parse(Files.readString(file)).verified().score())
                .isEqualTo(twin.claim().score());

        race(twin, buttons);
        tab.clickButton("Copy link");
        tab.await("the link", () -> tab.element(part("link")).isDisplayed());
        String link = tab.element(part("link")).getDomProperty("value");
        tab.clickButton("Back", "Menu", "Play");
        assertThat(tab.number("document.querySelectorAll('#play .rival:not([hidden]), .racing').length"))
                .isZero();

        try (Site fresh = new Site()) {
            tab.command(
                    "Storage.clearDataForOrigin",
                    Map.of("origin", fresh.game().replaceAll("/games.*", ""), "storageTypes", "local_storage"));
            tab.open(link.replace(site.game(), fresh.game()));
            awaitReplayOf("Ana");
            puppeteer.pass(200);
            assertShows(twin, 200);

            assertThat(tab.number("localStorage.length")).isZero();
        }
    }

    @Test
    @Slow
    void aPastedReplayIsTakenOver() {
        Replay sprint = RecordedGames.fortyLines(MARKUP);
        String file = ReplayFile.write(sprint).toString();
        tab.command("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Kolkata"));
        openWithSaves("saves/version-1.json");
        tab.pasteText(file);
        awaitReplayOf(MARKUP);
        assertThat(tab.text(part("date")))
                .isEqualTo(DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.UK)
                        .format(Instant.ofEpochMilli(sprint.time()).atZone(ZoneId.of("Asia/Kolkata"))));
        assertThat(tab.text(part("handling"))).contains("DAS: 6");
        puppeteer.pass(100);
        tab.press("Space");
        assertShows(sprint, 100);
        assertAccessible();
        tab.resize(360, 640, 1);
        assertAccessible();

        tab.press("KeyP");
        assertThat(tab.screen()).isEqualTo("play");
        puppeteer.pass(Puppeteer.COUNT_IN);
        assertThat(tab.screen()).isEqualTo("play");
        assertThat(cellsOn(FIELD))
                .isEqualTo(stackOf(RecordedGames.at(sprint, 100).field()));
        puppeteer.pass(1);
        tab.press("Space");
        puppeteer.pass(5);
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Back");
        assertShows(sprint, 100);
        useAPad(sprint, 100);

        tab.press("KeyP", "Escape");
        tab.clickButton("Give up");
        tab.clickButton("Replay");
        assertThat(tab.text(part("help"))).isEqualTo("Taken over");
        tab.press("Escape", "Escape", "Escape");
        assertThat(tab.screen()).isEqualTo("title");
    }

    @Test
    void whatIsNoReplayIsRefusedAndNothingIsStored(@TempDir Path folder) throws IOException {
        String link = Fixtures.text("viewer/link-version-1.txt").trim().replaceAll(".*#", "#");
        String file = ReplayFile.write(RecordedGames.tromi("Bo", 1)).toString();
        tab.open(site.game() + link.substring(0, link.length() - 8));
        awaitRefusal("cut off or damaged");
        tab.open(site.game() + link.replace("=1.", "=2."));
        awaitRefusal("newer Tromi");
        tab.open(site.game() + linkTo(" ".repeat(20_000_000)));
        awaitRefusal("too large");
        tab.open(site.game() + linkTo(file.replaceAll("\"score\":\\d+", "\"score\":999999")));
        awaitRefusal("is 999,999, but the inputs give");
        tab.dropFile(file.replaceAll("\"frames\":\\d+", "\"frames\":2000000000"));
        awaitRefusal("result.frames");
        tab.dropFile(file + " ".repeat(1_000_000));
        awaitRefusal("too large");
        tab.dropFile("{\"version\": 1, \"field\": {\"width\": 99}}");
        awaitRefusal("field.width");
        assertAccessible();

        tab.find("textbox", "A link*").click();
        tab.pasteFile(file);
        tab.pasteText(file);
        assertThat(tab.text(part("status"))).contains("field.width");
        tab.command("Input.insertText", Map.of("text", link.replaceAll("(.{60})", "$1\n> ") + "."));
        tab.press("Enter");
        awaitReplayOf("Zoë");
        tab.dropFile(file);
        awaitReplayOf("Bo");
        tab.press("KeyO");
        tab.command("Page.setInterceptFileChooserDialog", Map.of("enabled", true));
        tab.clickButton("Choose a file");
        Path chosen = Files.writeString(folder.resolve("cy.json"), file.replace("\"Bo\"", "\"Cy\""));
        tab.element("#file-picker").sendKeys(chosen.toString());
        awaitReplayOf("Cy");
        assertThat(tab.number("localStorage.length")).isZero();
    }

    @Test
    void anyOfOurFilesThatIsDroppedOpensAsWhatItIs() {
        tab.open(site.game() + "#/records/backup");
        Map<String, String> shown = new LinkedHashMap<>();
        shown.put("saves/backup-version-1.json", "Adds 3 replays");
        shown.put("wizard/file-version-1.json", "Narrow café");
        shown.put("themes/version-1.json", "Harbour");
        shown.put("leaderboard/version-1.json", "Stackers");
        shown.put("wizard/link-version-1.txt", "Narrow café");
        shown.forEach((fixture, words) -> {
            tab.dropFile(Fixtures.text(fixture));
            tab.await(fixture, () -> tab.text("#screens").contains(words));
        });
        tab.pasteText("v115@vhAAgH");
        assertThat(tab.screen()).isEqualTo("fumen");
    }

    @Test
    void itEndsOnTheCardsScoreWithTheLastBonusAndLinksToTheDeclaredAddress() {
        Replay given = RecordedGames.tromi("Ana", 19_000);
        assertThat(RecordedGames.at(given, given.claim().frames() - 1).score())
                .isLessThan(given.claim().score());
        tab.open(site.game());
        tab.pasteText(ReplayFile.write(given).toString());
        awaitReplayOf("Ana");
        tab.press("End");
        assertThat(tab.text(figure("score")))
                .isEqualTo(Text.number(given.claim().score()))
                .isEqualTo(tab.text(part("result")));

        tab.run("document.querySelector('meta[name=tromi-address]').content = 'https://example.org/tromi/'");
        tab.clickButton("Copy link");
        tab.await("the link", () -> tab.element(part("link")).isDisplayed());
        assertThat(tab.element(part("link")).getDomProperty("value"))
                .startsWith("https://example.org/tromi/#replay=1.");
    }

    private void playAndStep(Replay twin) {
        puppeteer.pass(30);
        assertShows(twin, 30);
        key("+");
        key("+");
        puppeteer.pass(100);
        tab.press("Space");
        assertShows(twin, 430);
        puppeteer.pass(1);
        tab.run(
                "window.requests = 0; const ask = requestAnimationFrame; requestAnimationFrame = f => (requests++, ask(f))");
        puppeteer.pass(10);
        key(",");
        assertShows(twin, 429);
        assertThat(tab.number("requests")).isZero();
        tab.key("keyDown", "Home", Map.of("windowsVirtualKeyCode", 36));
        tab.press("KeyL", "KeyL", "KeyL", "KeyL", "KeyJ");
        key(",");
        assertShows(twin, new Playback(twin).moments().get(2).frame() - 1);
        assertThat(tab.spokenName(part("held"))).contains("Soft drop");
    }

    /** From the seek bar, with the replay paused at this frame. */
    private void useAPad(Replay replay, int frame) {
        tab.run("""
                window.polls = 0;
                const buttons = Array.from({length: 17}, () => ({pressed: false}));
                window.pad = {id: 'Pad', index: 0, mapping: 'standard', axes: [0, 0], buttons, timestamp: 0};
                navigator.getGamepads = () => { polls++; return [pad]; };
                dispatchEvent(new Event('gamepadconnected'));
                """);
        pressPad(PAD_DOWN, PAD_RIGHT, PAD_A);
        assertShows(replay, frame + 1);
        pressPad(PAD_UP, PAD_RIGHT);
        SeekScale scale = new SeekScale(new Playback(replay));
        assertShows(replay, scale.frameAt(scale.notchOf(frame + 1) + 1));
        pressPad(PAD_A);
        assertThat(tab.spokenName(part("toggle"))).isEqualTo("Pause");
    }

    private void pressPad(int... buttons) {
        for (int button : buttons) {
            for (boolean pressed : List.of(true, false)) {
                tab.run("pad.buttons[arguments[0]].pressed = arguments[1]; polls = 0", button, pressed);
                tab.await("the page to poll", () -> tab.number("polls") > 0);
            }
        }
    }

    /** First with the replay's own buttons, and then with none. */
    private void race(Replay rival, List<Integer> buttons) {
        int clear = new Playback(rival)
                .moments().stream()
                        .filter(moment -> moment.cleared() > 0)
                        .findFirst()
                        .orElseThrow()
                        .frame();
        tab.press("KeyR");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(buttons.subList(0, clear + 1));
        assertThat(tab.text(figure("score"))).isNotEqualTo("0");
        assertThat(tab.text("#play .rival small")).isEqualTo("tied");
        puppeteer.playFromInside(List.of(Buttons.NONE));
        // A restart is counted in with one beat.
        tab.press("KeyR");
        puppeteer.pass(PlayLoop.FRAMES_PER_BEAT + 1 + clear);
        Game there = RecordedGames.at(rival, clear);
        assertThat(tab.text("#play .rival strong")).isEqualTo("−" + Text.number(there.score()));
        assertThat(cellsOn("#play .rival canvas")).isEqualTo(stackOf(there.field()));
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Back");
        assertThat(tab.text(part("result"))).isEqualTo(Text.number(rival.claim().score()));
    }

    private void assertShows(Replay replay, int frame) {
        Game game = RecordedGames.at(replay, frame);
        assertThat(tab.text(part("clock"))).isEqualTo(GameClock.exact(frame));
        assertThat(tab.text(figure("lines"))).isEqualTo("" + game.lines());
        boolean clearing = game.clearDelayLeft() > 0;
        assertThat(cellsOn(FIELD)).isEqualTo(stackOf(clearing ? game.lastLock().beforeClear() : game.field()));
        if (!clearing) {
            assertThat(puppeteer.pieceOnScreen()).isEqualTo(game.piece() == null ? "" : Puppeteer.pieceOf(game));
        }
    }

    private Object cellsOn(String canvas) {
        return tab.run(STACK_ON, canvas);
    }

    private static List<String> stackOf(Field field) {
        return IntStream.range(0, 200)
                .filter(cell -> field.isBlocked(cell % 10, cell / 10) && !field.isFull(cell / 10))
                .mapToObj(cell -> cell % 10 + "," + cell / 10)
                .toList();
    }

    private void key(String printed) {
        tab.key("keyDown", "Comma", Map.of("key", printed));
        tab.keyUp("Comma");
    }

    private void awaitReplayOf(String name) {
        tab.await(
                name,
                () -> "replay".equals(tab.screen()) && tab.text(part("name")).equals(name));
    }

    private void awaitRefusal(String reason) {
        tab.await(
                reason,
                () -> "open-replay".equals(tab.screen())
                        && tab.text(part("status")).contains(reason));
    }

    private void assertAccessible() {
        assertThat(Axe.findings(tab, "#" + tab.screen())).isEmpty();
        assertThat(
                        tab.number(
                                "(screen => screen.scrollWidth - screen.clientWidth)(document.querySelector('.screen:not([hidden])'))"))
                .isZero();
    }

    private static String linkTo(String file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packer = new DeflaterOutputStream(bytes)) {
            packer.write(file.getBytes(StandardCharsets.UTF_8));
        }
        return LinkFormat.REPLAY.write(bytes.toByteArray());
    }
}

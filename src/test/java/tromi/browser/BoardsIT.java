package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.BoardGames;
import tromi.Stacker;
import tromi.browser.rig.Axe;
import tromi.browser.rig.BoardHost;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.Daily;
import tromi.play.words.Figures;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;

class BoardsIT extends KnownGameTest {
    private static final String MARKUP = "<img src=x>";
    private static final int DAY = 20_812;

    @TempDir
    private static Path hosted;

    /** By the shipped command: 30 names in order, the best of them markup, and the second's lines then raised. */
    @BeforeAll
    static void buildBoard() throws IOException, InterruptedException {
        Path replays = Files.createDirectory(hosted.resolve("replays"));
        for (int place = 1; place <= 30; place++) {
            String name = place == 1 ? MARKUP : place == 30 ? "ANA" : "P" + place;
            Files.writeString(
                    replays.resolve(place + ".json"), BoardGames.text(BoardGames.tromi(name, 6000 - place, place)));
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process command = new ProcessBuilder(
                        java,
                        "-jar",
                        "target/tromi.jar",
                        "leaderboard",
                        replays.toString(),
                        "--out",
                        hosted.resolve("club").toString(),
                        "--submit",
                        "mailto:club@example.org")
                .start();
        assertThat(command.waitFor()).isZero();
        Path file = hosted.resolve("club/board.json");
        Files.writeString(file, Files.readString(file).replaceFirst("(\"P2\",.*\"lines\":)\\d+", "$1300"));
    }

    @Test
    void aDailyGameIsOfferedToTheBoardBesideTheGameWhoseRowsAreChecked() throws IOException {
        try (Stream<Path> files = Files.walk(hosted.resolve("club"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                site.add("/games/tromi/leaderboard/" + hosted.resolve("club").relativize(file), Files.readString(file));
            }
        }
        tab.beforeEachPage("Date.now = () => " + (Daily.startOf(DAY) + 7_200_000));
        tab.open(site.game());
        tab.click("#title-modes");
        tab.click("#modes-daily");
        assertThat(tab.text("#daily-date")).isEqualTo("25 Dec 2026");
        signIn("Ana");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Stacker.playTo(Daily.seedOf(DAY), 1000, 2));
        tab.press("Escape");
        tab.click("#pause-give-up");
        String score = Figures.score(BoardGames.daily(DAY).game().score());
        assertThat(tab.text("#results-best")).isEqualTo("Daily challenge. Your best today is " + score);
        assertThat(tab.text("#results .menu")).contains("Submit").doesNotContain("Undo");
        assertThat(site.requests()).noneMatch(path -> path.contains("leaderboard"));

        tab.click("#results-submit");
        awaitState("tables");
        assertThat(tab.text("#boards-prospect")).contains("first game", "25 Dec 2026");
        assertThat(tab.element("#boards-way-link").getDomAttribute("href")).isEqualTo("mailto:club@example.org");
        assertThat(tab.text("#boards-rows th")).isEqualTo(MARKUP);
        assertThat(tab.text("#boards-own th")).isEqualTo("ANA");
        assertThat(Axe.seriousFindings(tab)).isEmpty();

        tab.click("#boards-rows tr:nth-child(2) button");
        tab.await("the refusal", () -> tab.text("#boards-status").contains("the board gives its lines as 300"));
        tab.click("#boards-next");
        tab.click("#boards-rows button");
        tab.await("the viewer", () -> tab.screen().equals("viewer"));
        assertThat(tab.text("#viewer-name")).isEqualTo("P26");
        tab.press("Escape");
        assertThat(tab.text("#boards-range")).isEqualTo("26–30 of 30");
        tab.press("Escape", "Escape");
        assertThat(tab.text("#daily-best")).isEqualTo(score);
        assertThat(Axe.seriousFindings(tab)).isEmpty();
    }

    @Test
    void aGuestSignsTheGameThatTheySubmit() {
        tab.command("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        tab.open(site.game() + "?autostart=1&seed=0");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Stacker.playTo(0, 1000, 2));
        tab.press("Escape");
        tab.click("#pause-give-up");
        tab.click("#results-submit");
        awaitState("failed");
        tab.type("Mira");
        tab.run("navigator.clipboard.writeText = async text => window.copied = text");
        tab.click("#boards-copy");
        tab.await("the text", () -> tab.run("return window.copied") != null);
        Replay replay = ReplayFile.parse((String) tab.run("return copied"));
        assertThat(replay.name()).isEqualTo("Mira");
        assertThat(replay.verified().lines()).isPositive();

        tab.click("#boards-name");
        tab.type(" of the Harbour");
        assertThat(tab.text("#boards-name-fault")).contains("at most 12");
        assertThat(tab.errors()).allMatch(error -> error.contains("board.json"));
    }

    @Test
    void aFileShowsABoardFromTheWebOrSaysWhyNot() throws IOException {
        Files.writeString(hosted.resolve("page.json"), "<html>");
        Files.writeString(hosted.resolve("huge.json"), " ".repeat(BoardFile.KIND.mostBytes() + 1));
        Files.copy(hosted.resolve("club/board.json"), hosted.resolve("closed.json"));
        try (BoardHost host = new BoardHost(hosted)) {
            tab.resize(360, 640, 1);
            tab.open(Path.of("target/tromi.html").toUri().toString());
            tab.click("#title-records");
            tab.click("#records-open-boards");
            assertThat(tab.text("#boards-failure")).contains("is a file");
            assertThat(Axe.seriousFindings(tab)).isEmpty();
            Map.of(
                            host.address("missing"), "nothing was found",
                            host.address("page.json"), "not valid JSON",
                            host.address("huge.json"), "too large",
                            host.address("closed.json"), "(CORS)",
                            hosted.resolve("club").toUri().toString(), "not a web address")
                    .forEach((address, reason) -> {
                        ask(address);
                        awaitState("failed");
                        assertThat(tab.text("#boards-failure")).contains(reason);
                    });
            assertThat(tab.errors()).allMatch(error -> error.contains(host.address("")));

            tab.open(Path.of("target/tromi.html").toUri() + "?board=" + host.address("club"));
            awaitState("tables");
            assertThat(host.requests()).last().isEqualTo("/club/board.json");

            tab.open(host.address("club/index.html"));
            assertThat(tab.text("tbody th")).isEqualTo(MARKUP);
            assertThat(Axe.seriousFindings(tab)).isEmpty();
        }
    }

    private void ask(String address) {
        tab.run(
                "const box = document.getElementById('boards-address'); box.value = arguments[0]; box.focus()",
                address);
        tab.press("Enter");
    }

    private void awaitState(String state) {
        tab.await(state, () -> state.equals(tab.run("return document.getElementById('boards')?.dataset.state")));
    }
}

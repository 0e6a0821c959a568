package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.BoardGames;
import tromi.Fixtures;
import tromi.Stacker;
import tromi.browser.rig.Axe;
import tromi.browser.rig.BoardHost;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.Daily;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.text.Text;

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
    void aContestsBoardPlaysExactlyItsGameAndOffersIt() {
        site.add("/games/tromi/leaderboard/board.json", Fixtures.text("leaderboard/version-2.json"));
        tab.beforeEachPage("Date.now = () => " + Daily.startOf(DAY));
        tab.open(site.game() + "?name=Bo#/leaderboard");
        awaitState("tables");
        assertThat(tab.text(part("contest"))).contains("(seed 77)");
        tab.clickButton("Play the contest");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Stacker.playTo(77, 1000, 2));
        tab.press("Escape");
        tab.clickButton("Give up");
        assertThat(tab.text(part("best"))).isEqualTo("A contest game. Submit it to enter.");
        tab.clickButton("Submit");
        awaitState("tables");
        assertThat(tab.text(part("prospect"))).isEqualTo("This game would be number 2 in “Tromi”.");
    }

    @Test
    void aDailyGameIsOfferedToTheBoardBesideTheGameWhoseRowsAreChecked() throws IOException {
        try (Stream<Path> files = Files.walk(hosted.resolve("club"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                site.add("/games/tromi/leaderboard/" + hosted.resolve("club").relativize(file), Files.readString(file));
            }
        }
        tab.beforeEachPage("Date.now = () => " + (Daily.startOf(DAY) + 7_200_000));
        tab.open(site.game() + "#/daily");
        assertThat(tab.text(part("date"))).isEqualTo("25 Dec 2026");
        tab.goTo("#/player");
        tab.type("Ana");
        tab.press("Enter");
        tab.press("Enter");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Stacker.playTo(Daily.seedOf(DAY), 1000, 2));
        tab.press("Escape");
        tab.clickButton("Give up");
        String score = Text.number(BoardGames.daily(DAY).game().score());
        assertThat(tab.text(part("best"))).isEqualTo("Daily challenge. Your best today is " + score + ".");
        assertThat(tab.text("#results .menu")).contains("Submit").doesNotContain("Undo");
        assertThat(site.requests()).noneMatch(path -> path.contains("leaderboard"));

        tab.clickButton("Submit");
        awaitState("tables");
        assertThat(tab.text(part("prospect"))).contains("first game", "25 Dec 2026");
        assertThat(tab.element(part("instructions-link")).getDomAttribute("href"))
                .isEqualTo("mailto:club@example.org");
        assertThat(tab.text(part("rows") + " tr:not(.own-game) th")).isEqualTo(MARKUP);
        assertThat(tab.text(part("rows") + " .own-game th")).isEqualTo("ANA");
        assertThat(Axe.seriousFindings(tab)).isEmpty();

        tab.clickButton("Watch P2,*");
        tab.await("the refusal", () -> tab.text(part("status")).contains("gives \"lines\" as 300"));
        tab.clickButton("Next page");
        tab.clickButton("Watch P26,*");
        tab.awaitScreen("replay");
        assertThat(tab.text(part("name"))).isEqualTo("P26");
        tab.press("Escape");
        assertThat(tab.text(part("range"))).isEqualTo("26–30 of 30");
        assertThat(tab.focused()).startsWith("Watch P26,");
        tab.awaitAddress("#/leaderboard/.+");
        tab.reload();
        awaitState("tables");
        assertThat(tab.text(part("prospect"))).contains("first game");
        tab.press("Escape", "Escape");
        assertThat(tab.text(part("best"))).isEqualTo(score);
        assertThat(Axe.seriousFindings(tab)).isEmpty();
    }

    @Test
    void submitLeadsToShareIfThereIsNoBoardAndAGuestSignsTheGameIfThereIs() {
        tab.command("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        tab.open(site.game() + "?autostart=1&seed=0");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Stacker.playTo(0, 1000, 2));
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Submit");
        awaitState("failed");
        assertThat(tab.text(part("failure"))).startsWith("This site has no shared leaderboard. You can still");
        assertThat(tab.shows("button", "Save replay")).isFalse();
        tab.press("Enter");
        tab.awaitScreen("share");
        tab.press("Escape", "Escape");

        site.add("/games/tromi/leaderboard/board.json", Fixtures.text("leaderboard/version-1.json"));
        tab.clickButton("Submit");
        awaitState("tables");
        tab.type("Mira");
        tab.run("navigator.clipboard.writeText = async text => window.copied = text");
        tab.clickButton("Copy as text");
        tab.await("the text", () -> tab.run("return window.copied") != null);
        Replay replay = ReplayFile.parse((String) tab.run("return copied"));
        assertThat(replay.name()).isEqualTo("Mira");
        assertThat(replay.verified().lines()).isPositive();

        tab.focus("textbox", "Your name on the leaderboard");
        tab.type(" of the Harbour");
        assertThat(tab.text(part("name-problem"))).contains("at most 12");

        assertThat(tab.errors()).allMatch(error -> error.contains("board.json"));
    }

    @Test
    @Slow
    void aFileShowsABoardFromTheWebOrSaysWhyNot() throws IOException {
        Files.writeString(hosted.resolve("page.json"), "<html>");
        Files.writeString(hosted.resolve("huge.json"), " ".repeat(BoardFile.KIND.mostBytes() + 1));
        Files.copy(hosted.resolve("club/board.json"), hosted.resolve("closed.json"));
        try (BoardHost host = new BoardHost(hosted)) {
            tab.resize(360, 640, 1);
            tab.open(Path.of("target/tromi.html").toUri().toString());
            tab.clickButton("Boards", "Shared leaderboard");
            assertThat(tab.text(part("failure"))).contains("is a file");
            assertThat(Axe.seriousFindings(tab)).isEmpty();
            Map.of(
                            host.address("missing"), "Nothing was found",
                            host.address("page.json"), "not valid JSON",
                            host.address("huge.json"), "too large",
                            host.address("closed.json"), "(CORS)",
                            hosted.resolve("club").toUri().toString(), "not a web address")
                    .forEach((address, reason) -> {
                        ask(address);
                        awaitState("failed");
                        assertThat(tab.text(part("failure"))).contains(reason);
                    });
            assertThat(tab.errors()).allMatch(error -> error.contains(host.address("")));

            ask(host.address("club"));
            awaitState("tables");
            tab.reload();
            awaitState("tables");

            tab.open(Path.of("target/tromi.html").toUri() + "?board=" + host.address("club"));
            awaitState("tables");
            assertThat(host.requests()).last().isEqualTo("/club/board.json");

            tab.open(host.address("club/index.html"));
            assertThat(tab.text("tbody th")).isEqualTo(MARKUP);
            assertThat(Axe.seriousFindings(tab)).isEmpty();
        }
    }

    @Test
    void aGameThatIsGoneCannotBeSubmittedAndNothingIsFetched() {
        tab.open(site.game() + "#/leaderboard/0123456789abcdef");
        assertThat(tab.text(part("text"))).contains("cannot be submitted");
        assertThat(site.requests()).noneMatch(path -> path.contains("leaderboard"));
    }

    @Test
    @Slow
    void aTypedBoardIsRememberedUntilAnotherIsChosenAndOneFromTheAddressIsNot() throws IOException {
        site.add("/games/tromi/leaderboard/board.json", Fixtures.text("leaderboard/version-1.json"));
        try (BoardHost host = new BoardHost(hosted)) {
            tab.open(site.game() + "?board=" + host.address("club"));
            awaitState("tables");
            assertThat(tab.number("localStorage.length")).isZero();

            openLeaderboardAfresh();
            tab.clickButton("Open another leaderboard");
            ask(host.address("club"));
            awaitState("tables");
            tab.clickButton("Open another leaderboard");
            ask(host.address("mistyped"));
            awaitState("failed");
            openLeaderboardAfresh();
            assertThat(tab.text(part("source"))).startsWith("From 127.0.0.1");

            tab.clickButton("Open another leaderboard", "Back to this site’s leaderboard");
            openLeaderboardAfresh();
            assertThat(tab.text(part("title"))).isEqualTo("Harbour Stackers");
            assertThat(tab.errors()).allMatch(error -> error.contains("mistyped"));
        }
    }

    @Test
    void aBoardThatCannotBeReachedDoesNotBlameCors() {
        tab.open(site.game() + "#/");
        site.close();
        tab.goTo("#/leaderboard");
        awaitState("failed");
        assertThat(tab.text(part("failure"))).contains("cannot be reached").doesNotContain("CORS");
        tab.run("Object.defineProperty(navigator, 'onLine', {value: false})");
        tab.clickButton("Open");
        awaitState("failed");
        assertThat(tab.text(part("failure"))).contains("You are offline");
        assertThat(tab.errors()).allMatch(error -> error.contains("board.json"));
    }

    private void openLeaderboardAfresh() {
        openTitle();
        tab.goTo("#/leaderboard");
        awaitState("tables");
    }

    private void ask(String address) {
        tab.run(
                "arguments[0].value = arguments[1]; arguments[0].focus()",
                tab.find("textbox", "A leaderboard’s address"),
                address);
        tab.press("Enter");
    }

    private void awaitState(String state) {
        tab.await(state, () -> state.equals(tab.run("return document.getElementById('leaderboard')?.dataset.state")));
    }
}

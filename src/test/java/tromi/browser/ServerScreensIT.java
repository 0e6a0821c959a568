package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.ScreenAudit;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.Ticket;
import tromi.play.community.ServerApi;
import tromi.player.ServerDocuments;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;
import tromi.server.rig.LocalServer;
import tromi.server.rig.TestClock;

/** The boards, the gallery, contests and moderation, against a real server. */
class ServerScreensIT extends PageTest {
    /** Those that need a server, and so are swept here. */
    static final List<String> SCREENS = List.of(
            "boards",
            "player-page",
            "gallery",
            "gallery-mode",
            "contests",
            "contest",
            "new-contest",
            "standings",
            "report",
            "moderation",
            "game",
            "join",
            "link",
            "room",
            "quick-match",
            "ratings",
            "online-match");

    private static final String MARKUP = "<b>x</b>";
    private static final Mode SPRINT = Games.sprint("<i>Sprint</i>");

    private LocalServer server;
    private TestClock clock;
    private String address;
    private ApiClient admin;
    private ApiClient rival;

    @BeforeEach
    void startServer(@TempDir Path folder) throws IOException {
        server = new LocalServer(folder);
        clock = server.clock;
        // The form's times come from the browser's clock.
        clock.pass(Duration.ofMillis(System.currentTimeMillis() - clock.now()));
        address = server.address();
        admin = server.admin();
        rival = server.nobody().join(MARKUP);
    }

    @AfterEach
    void stopServer() {
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        server.close();
    }

    @Test
    @Slow
    void aContestGoesFromItsFormToLiveAndThenFinalStandings() {
        rival.post("modes", sprint()).ok();
        tab.catchDownloads();
        openAs(admin, "#/gallery/" + SPRINT.id());
        awaitAndClick("New contest");
        tab.focus("textbox", "Title");
        tab.type("<u>Cup</u>");
        tab.clickButton("For an hour", "2", "Same pieces for all", "Open the contest");
        awaitText("note", "You have 2 tries left");
        Contest contest =
                Contest.read(admin.get("contests").ok().objects("contests").get(0));
        assertThat(contest.rules().oneSeed()).isTrue();
        assertThat(contest.rules().ends() - clock.now()).isBetween(3_500_000L, 3_700_000L);
        assertThat(tab.text("#contest h1")).isEqualTo("<u>Cup</u>");

        JsonObject entry = Json.object().add("contest", contest.id());
        play(rival, entry, 60);
        skipToNextPoll();
        awaitText("rows", MARKUP);
        tab.focus("button", MARKUP);
        play(admin, entry, 0);
        clock.pass(Duration.ofHours(2));
        skipToNextPoll();
        awaitText("caption", "Final standings");
        assertThat(tab.text(Tab.part("rows"))).containsSubsequence("Root", "0:00.10", MARKUP, "0:01.10");
        assertThat(tab.focused()).as("though its row has moved").isEqualTo(MARKUP);
        assertThat(tab.shows("button", "Play")).isFalse();

        tab.clickButton("Export as CSV");
        assertThat(tab.downloaded()).startsWith("\uFEFFPlace,Name").contains("2,\"" + MARKUP + "\"");
        tab.goTo("#/standings/" + contest.id());
        awaitText("lines", MARKUP);
        assertThat(tab.run("return getComputedStyle(document.body).backgroundColor"))
                .isEqualTo("rgba(0, 0, 0, 0)");
    }

    @Test
    @Slow
    void aModeIsPublishedFromTheWizardAndFoundInTheGallery() {
        tab.open(site.game() + "#/gallery");
        assertThat(tab.text("#prompt")).contains("needs a community server");

        openAs(rival, "#/wizard/modern");
        tab.clickButton("Field");
        tab.focus("slider", "Width");
        tab.press("ArrowLeft");
        tab.clickButton("Save", "Publish to the gallery");
        awaitText("author", MARKUP);
        assertThat(tab.shows("button", "In your modes")).isTrue();

        tab.goTo("#/boards");
        tab.clickButton("Gallery");
        awaitText("list", MARKUP);
        tab.clickButton("My Modern");
        awaitAndClick("Whole leaderboard");
        awaitText("caption", "My Modern (custom)");
        tab.clickButton("Play");
        tab.awaitScreen("play");
    }

    @Test
    @Slow
    void aReportedGameIsHiddenAndComesBackWithUndo() {
        String game = play(rival, sprint(), 0);
        String board = "ranked." + SPRINT.id();
        openAs(server.nobody().join("Ana"), "#/boards/" + board);
        awaitAndClick("Watch*");
        tab.awaitScreen("replay");
        tab.awaitAddress("#/game/" + game);
        tab.reload();
        awaitAndClick("Copy link");
        assertThat(tab.element(Tab.part("link")).getDomProperty("value")).isEqualTo(address + "game/" + game);
        tab.clickButton("Report");
        tab.focus("textbox", "What is wrong with it?");
        tab.type("<s>Fast</s>");
        tab.press("Enter");
        awaitText("status", "Thank you");
        tab.back();
        tab.back();
        awaitText("rows", MARKUP);

        openAs(admin, "#/boards");
        awaitAndClick("Moderation");
        awaitText("reports", "<s>Fast</s>");
        tab.afterAPause(() -> tab.clickButton("Hide"));
        awaitText("empty", "no open reports");
        assertThat(admin.board(board).rows()).isEmpty();
        tab.clickButton("Log");
        awaitAndClick("Undo");
        awaitText("log", "undone by");
        assertThat(admin.board(board).rows()).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource(ScreenAudit.CASES)
    @Slow
    void everyScreenCanBeUsedAtAnyCommonSizeAndKeepsWhatPlayersTypedAsText(String language, boolean touch) {
        rival.post("modes", sprint()).ok();
        String game = play(rival, sprint(), 0);
        String contest = rival.post("contests", sprint().add("title", MARKUP).add("ends", clock.now() + 3_600_000))
                .ok()
                .text("id");
        play(rival, Json.object().add("contest", contest), 0);
        rival.post(
                        "reports",
                        Json.object()
                                .add("kind", "hide-game")
                                .add("target", game)
                                .add("text", MARKUP))
                .ok();
        String name = ServerApi.encode(MARKUP);
        ScreenAudit audit = new ScreenAudit(tab, touch);
        tab.open(site.game() + "?server=" + address + "&lang=" + language + "#/join");
        audit.check(false);
        tab.goTo("#/link");
        audit.check(false);
        openAs(admin, "&lang=" + language + "#/");
        for (String route : List.of(
                "boards/ranked." + SPRINT.id(),
                "player/" + name,
                "gallery",
                "gallery/" + SPRINT.id(),
                "contests",
                "contest/" + contest,
                "standings/" + contest,
                "moderation",
                "report/ban/" + name,
                "game/" + game,
                "new-contest")) {
            tab.goTo("#/" + route);
            tab.await(
                    MARKUP,
                    () -> route.equals("new-contest")
                            || tab.text(".screen:not([hidden])").contains(MARKUP));
            audit.check(false);
        }
        visitOnlinePlay(audit);
        assertThat(audit.findings()).isEmpty();
        assertThat(tab.number("document.querySelectorAll('.screen :is(b, i:not(:empty))').length"))
                .isZero();
    }

    private void visitOnlinePlay(ScreenAudit audit) {
        tab.goTo("#/online");
        audit.check(false);
        clickPart("ratings");
        awaitPart("empty");
        audit.check(false);
        clickPart("quick");
        audit.check(false);
        tab.goTo("#/online");
        clickPart("create");
        clickPart("add-bot");
        tab.click(Tab.part("levels") + " button");
        tab.await("the bot", () -> tab.number("document.querySelectorAll('#room [data-ref=players] li').length") == 2);
        audit.check(false);
        clickPart("start");
        awaitPart("open-menu");
        audit.check(true);
        tab.back();
        awaitPart("resume");
        audit.check(false);
        clickPart("leave");
        tab.afterAPause(() -> clickPart("leave"));
    }

    /** By its part's name, which is the same in every language. */
    private void clickPart(String ref) {
        awaitPart(ref);
        tab.click(Tab.part(ref));
        tab.screen();
    }

    private void awaitPart(String ref) {
        tab.await(ref, () ->
                (Boolean) tab.run("return !!document.querySelector(arguments[0])?.checkVisibility()", Tab.part(ref)));
    }

    private static JsonObject sprint() {
        return Json.object().add("mode", ModeFile.writeShort(SPRINT));
    }

    /** Returns the game's id. */
    private String play(ApiClient player, JsonObject ticketFor, int waitFrames) {
        Ticket ticket = player.ticket(ticketFor);
        clock.pass(Duration.ofSeconds(2));
        return player.submit(Games.sprinting(ticket.seed(), waitFrames), ticket)
                .ok()
                .text("id");
    }

    private void openAs(ApiClient player, String route) {
        JsonObject saves = Json.object()
                .add("tromi.current", Json.object().add("account", "a"))
                .add(
                        "tromi.account.a",
                        Json.object()
                                .add("id", "a")
                                .add("name", player.membership().name()))
                .add(
                        "tromi." + ServerDocuments.MEMBERSHIP + "a." + ServerApi.encode(address),
                        player.membership().json().add("server", address).add("account", "a"));
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.run(
                "Object.entries(JSON.parse(arguments[0])).forEach(([k, v]) => localStorage[k] = JSON.stringify({version: 1, ...v}))",
                saves.toString());
        tab.open(site.game() + "?server=" + address + route);
    }

    private void skipToNextPoll() {
        tab.run("""
                const Real = Date, later = () => Real.now() + 6000;
                window.Date = new Proxy(Real, {
                  construct: (type, given) => new Real(...(given.length ? given : [later()])),
                  get: (type, key) => key === 'now' ? later : type[key],
                });
                """);
    }

    private void awaitText(String ref, String text) {
        tab.await(
                text,
                () -> (Boolean) tab.run("return !!document.querySelector(arguments[0])", Tab.part(ref))
                        && tab.text(Tab.part(ref)).contains(text));
    }

    private void awaitAndClick(String button) {
        tab.await(button, () -> tab.shows("button", button));
        tab.clickButton(button);
    }
}

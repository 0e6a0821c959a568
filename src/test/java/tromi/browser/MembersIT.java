package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.net.BindException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GameCategory;
import tromi.play.PlayLoop;
import tromi.play.community.ServerApi;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.server.rig.Games;
import tromi.server.rig.LocalServer;

/** Two origins stand for two devices: the server's own page, and a static site that names the server. */
class MembersIT extends PageTest {
    private static final Mode SPRINT = Games.sprint("Sprint");
    private static final String MODE =
            "mode=" + ServerApi.encode(ModeFile.writeShort(SPRINT).toString());
    private static final String BOARD = "#/boards/ranked." + SPRINT.id();

    private LocalServer server;
    private Puppeteer puppeteer;
    private String elsewhere;

    @BeforeEach
    void startServer(@TempDir Path folder) throws BindException {
        server = new LocalServer(folder);
        puppeteer = new Puppeteer(tab);
        elsewhere = site.game() + "?server=" + server.address() + "&" + MODE;
    }

    @AfterEach
    void stopServer() {
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        server.close();
    }

    @Test
    void twoPlayersSeeEachOtherAndAGameThatEndsWithTheServerStoppedIsListedOnce() throws BindException {
        playAndJoin(server.address() + "?" + MODE, "Mio");
        start("Play again");
        finish(30);
        awaitText("sent-headline", "1st of 1 this week");

        playAndJoin(elsewhere, "Ana");
        start("Play again");
        server.stop();
        finish(60);
        awaitText("sent-headline", "Waiting to be sent");
        tab.reload();
        awaitText("sent-headline", "Waiting to be sent");
        assertThat(tab.errors()).allMatch(error -> error.contains("net::ERR_"));
        server.start();
        tab.run("ringTimers()");
        awaitText("sent-headline", "2nd of 2 this week, 0.50 s behind Mio");
        String time = tab.text(part("total"));
        assertThat(server.pageOf("Ana").recent())
                .filteredOn(game -> game.board().category() == GameCategory.RANKED)
                .hasSize(1);

        tab.clickButton("Leaderboard");
        watchOnTheBoard("Mio", time);
        tab.open(server.address() + BOARD);
        watchOnTheBoard("Ana", time);
    }

    @Test
    @Slow
    void theAddressInTheQrPictureLinksAFreshDeviceWhichCanThenWatchItsGames() {
        playAndJoin(elsewhere, "Mio");
        tab.goTo("#/records/profile");
        tab.clickButton("Link a device");
        awaitText("member-code", "-");

        tab.open(server.address() + "#/link/" + tab.text(part("member-code")));
        awaitText("progress", "has your one game");
        tab.awaitAddress("#/link");
        tab.await("the replay", () -> tab.storedReplays().size() == 1);
        tab.goTo("#/records/profile");
        assertThat(tab.text(part("profile-name"))).isEqualTo("Mio");
        tab.clickButton("Watch*");
        tab.awaitScreen("replay");
    }

    @Test
    @Slow
    void aGuestJoinsForAContestAndIsToldOfEachTryThatTheyUse() {
        JsonObject rules = Json.object()
                .add("mode", ModeFile.writeShort(SPRINT))
                .add("title", "Cup")
                .add("tries", 2)
                .add("ends", server.clock.now() + 600_000);
        tab.open(server.address() + "#/contest/"
                + Contest.read(server.admin().post("contests", rules).ok()).id());
        tab.await("the contest", () -> tab.shows("button", "Play*"));
        tab.clickButton("Play*");
        tab.type("Ben");
        tab.press("Enter");
        awaitText("welcome", "Ben");
        start("Continue");
        finish(30);
        awaitText("sent-headline", "1st of 1 in the contest");
        awaitText("again", "Use your last try");
        tab.press("KeyR");
        assertThat(tab.screen()).isEqualTo("results");
        start("Use your last try");
        finish(10);
        awaitText("best", "That was your last try in Cup.");
        tab.clickButton("Back to the contest");
        assertThat(tab.screen()).isEqualTo("contest");
    }

    private void playAndJoin(String address, String name) {
        tab.open(address + "&name=" + name);
        start("Play");
        finish(90);
        assertThat(requestsTo("/api/")).as("requests before joining").isZero();
        tab.clickButton("Join");
        awaitText("sent-headline", "among offline games");
        assertThat(tab.text(part("recovery-code"))).hasSize(24);
        tab.await("the tickets", () -> requestsTo("/tickets") == 3);
    }

    private void start(String button) {
        tab.clickButton(button);
        tab.awaitScreen("play");
        puppeteer.pass(Puppeteer.COUNT_IN);
        server.clock.pass(Duration.ofSeconds(10));
    }

    /** Drops the mode's three pieces after so many frames. */
    private void finish(int waitFrames) {
        puppeteer.pass(waitFrames);
        puppeteer.play(List.of(Buttons.HARD_DROP, 0, Buttons.HARD_DROP, 0, Buttons.HARD_DROP, 0));
        puppeteer.pass(PlayLoop.ENDING_FRAMES + 1);
        tab.awaitScreen("results");
    }

    private void watchOnTheBoard(String name, String anasTime) {
        awaitText("rows", name);
        assertThat(tab.text(part("rows")))
                .containsOnlyOnce("Mio")
                .containsOnlyOnce("Ana")
                .contains(anasTime);
        tab.clickButton("Watch " + name + "*");
        tab.awaitScreen("replay");
        assertThat(tab.text("#replay")).contains(name);
    }

    private void awaitText(String ref, String text) {
        tab.await(
                text,
                () -> (Boolean) tab.run("return !!document.querySelector(arguments[0])", part(ref))
                        && tab.text(part(ref)).replaceAll("[\u2068\u2069]", "").contains(text));
    }

    private int requestsTo(String path) {
        return (int) tab.number(
                "performance.getEntriesByType('resource').filter(entry => entry.name.includes('" + path + "')).length");
    }
}

package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.IdleWorkers;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Tab;
import tromi.cli.Run;
import tromi.play.online.RoomText;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.server.rig.LocalServer;
import tromi.versus.Handicap;
import tromi.versus.MatchFile;
import tromi.versus.Round;

/** Real pages in a real server's room, in real time. */
class OnlineIT extends PageTest {
    /** An I piece fills a row of it, so with a handicap on the other player, seven hard drops make an attack. */
    private static final Mode NARROW =
            Modes.custom("Narrow", "", Modes.VERSUS.config().with(Options.WIDTH, 4));

    private static final String FORUM = """
            <!DOCTYPE html><iframe sandbox="allow-scripts" width=800 height=600 src="%s"></iframe>""";
    private static final String ROOM_PART = "return document.querySelector('#room')?.dataset.part";

    private static final int SENT_WITHIN_MILLIS = 400;

    @TempDir
    Path folder;

    private LocalServer server;
    private Tab guest;
    private Tab watcher;

    @BeforeEach
    void start() throws IOException {
        server = new LocalServer(folder);
        guest = new Tab();
        watcher = new Tab();
        watcher.beforeEachPage(IdleWorkers.HOLD);
        tab.activate();
    }

    @AfterEach
    void stop() {
        watcher.close();
        guest.close();
        tab.activate();
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        server.close();
    }

    @Test
    void twoPlayAMatchThroughALinkWhileAThirdWatchesAndAllAgreeWithItsReplay() throws IOException {
        String invitation = createRoom();
        guest.activate();
        guest.open(site.add("/forum", FORUM.formatted(invitation)));
        guest.enterFrame();
        awaitPart(guest, "door");
        guest.wakeByClicking("#room-name");
        enterAs(guest, "Bo");

        tab.activate();
        for (Handicap shown : List.of(Handicap.NONE, Handicap.LIGHT, Handicap.MEDIUM, Handicap.HEAVY)) {
            awaitAndClick(RoomText.of(shown) + " for Bo");
        }
        tab.clickButton("Narrow", "1", "Start");
        awaitPart(tab, "match");
        watcher.activate();
        watcher.open(invitation.replace("room/", "#/room/") + "/stream");
        awaitPart(watcher, "match");

        tab.activate();
        tab.await("play", () -> !List.of("", "0:00").contains(tab.text(part("clock"))));
        tab.press("Space", "Space", "Space");
        // A reload loses the frames that have yet to be sent.
        Patience.rest(SENT_WITHIN_MILLIS);
        tab.reload();
        awaitPart(tab, "match");
        tab.press("Space", "Space", "Space", "Space");

        toGuest();
        guest.await(
                "the attack",
                () -> guest.number("+document.querySelector('.own .seat-meter').style.getPropertyValue('--waiting')")
                        > 0);
        guest.await("the top", () -> {
            guest.press("Space");
            return guest.text(".own .seat-banner").equals("Match lost");
        });

        String seenByGuest = outcomeIn(guest);
        watcher.activate();
        assertThat(outcomeIn(watcher)).isEqualTo(seenByGuest);
        tab.activate();
        assertThat(outcomeIn(tab)).isEqualTo(seenByGuest).isEqualTo("Ana wins: 1 Ana 0 Bo");
        checkReplay();

        tab.back();
        assertThat(tab.focused()).as("the room was not left").isIn("Rematch", "Watch the replay");
        tab.clickAndConfirm("Leave", "Really leave?");
        toGuest();
        guest.await("the handover", () -> guest.shows("button", "Add a bot"));
    }

    /** Returns its link. */
    private String createRoom() {
        tab.open(server.address() + "#/versus");
        tab.run(
                "localStorage['tromi.mode.narrow'] = arguments[0]",
                Json.object()
                        .add("version", 1)
                        .add("mode", ModeFile.writeShort(NARROW))
                        .toString());
        tab.clickButton("Online", "Create a room");
        enterAs(tab, "Ana");
        tab.awaitAddress("#/room/\\w{6}");
        return "http://" + tab.text(part("link"));
    }

    private void checkReplay() throws IOException {
        tab.await("the replay", () -> "false".equals(tab.element(part("watch")).getDomAttribute("aria-disabled")));
        tab.clickButton("Watch the replay");
        tab.awaitScreen("match-replay");
        tab.awaitAddress("#/online-match/\\w+");
        String file = server.nobody()
                .get("matches/" + tab.run("return location.hash.split('/')[2]"))
                .ok()
                .json()
                .toString();

        Round round = MatchFile.parse(file).verified().round();
        assertThat(round.game(0).placed()).as("before the reload and after").isGreaterThanOrEqualTo(7);
        assertThat(round.side(1).inputLog().attacks()).isNotEmpty();

        Run verified = Run.of("verify " + Files.writeString(folder.resolve("a.tromi-match.json"), file));
        assertThat(verified.out()).contains("\"players\":[\"Ana\",\"Bo\"]", "\"wins\":[1,0]", "\"winner\":0");
    }

    private void toGuest() {
        guest.activate();
        guest.enterFrame();
    }

    private void awaitAndClick(String button) {
        tab.await(button, () -> tab.shows("button", button));
        tab.clickButton(button);
    }

    private static void enterAs(Tab page, String name) {
        page.type(name);
        page.press("Enter");
        awaitPart(page, "lobby");
    }

    private static String outcomeIn(Tab page) {
        awaitPart(page, "lobby");
        return (page.text(part("headline")) + ": " + page.text(part("scores")))
                .replaceAll("[\u2068\u2069]", "")
                .replace('\n', ' ');
    }

    private static void awaitPart(Tab page, String part) {
        page.await("the room's " + part, () -> part.equals(page.run(ROOM_PART)));
    }
}

package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.GameSummary;
import tromi.leaderboard.api.Membership;
import tromi.play.community.CommunityClient;
import tromi.play.community.Failure;
import tromi.play.community.OutboxEntry;
import tromi.play.community.Registration;
import tromi.play.community.ServerApi;
import tromi.play.community.StandingText;
import tromi.play.community.Transport;
import tromi.player.grade.Standing;
import tromi.player.store.Database;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.server.rig.ApiClient;

class EnrolmentTest extends MemberTest {
    @Test
    void aLinkedDeviceGetsTheNameTheGamesTheGradeAndTheReplays() {
        MemberTab desk = withTickets("Mio");
        List<String> games = List.of(
                desk.finish(desk.start(Modes.TROMI), 12),
                desk.finish(desk.start(Modes.TROMI), 150),
                desk.finish(desk.start(Modes.custom("Narrow", "", ModeConfig.TROMI.with(Options.WIDTH, 8))), 3));
        desk.settle();
        MemberTab phone = new MemberTab(server, new Browser());
        phone.link(desk.newLinkCode());
        assertThat(phone.player().name()).isEqualTo("Mio");
        assertThat(phone.player().games())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("account.id", "details.stackingStats")
                .isEqualTo(desk.player().games());
        assertThat(phone.player().standing())
                .isEqualTo(desk.player().standing())
                .isNotEqualTo(Standing.NEWCOMER);
        for (String game : games) {
            assertThat(ReplayFile.write(Browser.replayOf(phone.opened().players, game)))
                    .isEqualTo(ReplayFile.write(Browser.replayOf(desk.players, game)));
        }
    }

    @Test
    void aJoinWhoseAnswerIsLostCanBeRepeatedFromThatTabAloneAndOnlyOnce() {
        MemberTab tab = new MemberTab(server, new Browser());
        tab.losesAnswers = true;
        assertThat(refusalOfJoin(tab, "Unheard").isPassing()).isTrue();
        assertThat(refusalOfJoin(new MemberTab(server, new Browser()), "Unheard")
                        .error())
                .isEqualTo(ApiError.NAME_TAKEN);

        tab.losesAnswers = false;
        String recovery = tab.join("unheard").recovery();
        MemberTab phone = new MemberTab(server, new Browser());
        phone.link(recovery);
        assertThat(phone.player().name()).isEqualTo("Unheard");
        assertThat(refusalOfJoin(tab, "Unheard").error()).isEqualTo(ApiError.NAME_TAKEN);
    }

    @Test
    void twoDevicesEndWithEachOthersGamesAndNoneTwice() {
        MemberTab desk = joined("Both");
        String first = desk.play();
        desk.settle();
        Browser copy = new Browser();
        copy.take(desk.browser.backup());
        MemberTab phone = new MemberTab(server, copy);
        phone.link(desk.newLinkCode());
        String second = phone.play();
        phone.settle();
        desk.catchUp();
        phone.catchUp();
        for (MemberTab tab : List.of(desk.opened(), phone.opened())) {
            assertThat(tab.players.games()).extracting(GameRecord::id).containsExactly(first, second);
        }
        desk.requests.clear();
        desk.catchUp();
        assertThat(desk.requests).containsExactly("GET players/me");
    }

    @Test
    void replaysThatDidNotComeAreFetchedTheNextTime() {
        MemberTab desk = joined("CutOff");
        String game = desk.play();
        desk.settle();
        MemberTab phone = new MemberTab(server, new Browser());
        phone.intercept = (request, body) -> request.endsWith("/replay") ? Transport.Reply.NONE : null;
        phone.link(desk.newLinkCode());
        assertThat(phone.players.replays().has(game)).isFalse();
        MemberTab later = phone.opened();
        later.catchUp();
        assertThat(Browser.replayOf(later.players, game).verified().isOver()).isTrue();
    }

    @Test
    void aDeletedPlayerLeavesNothingBehindAndCanBeRecovered() {
        MemberTab tab = new MemberTab(server, new Browser());
        String recovery = tab.join("Erased").recovery();
        String game = tab.play();
        tab.settle();
        new AccountEditor(new DocumentStore(tab.browser), server.clock, tab.players)
                .delete(tab.player(), TimeSlicer.AT_ONCE, () -> {});
        assertThat(tab.browser.items.keySet()).noneMatch(key -> key.contains("membership") || key.contains("outbox"));
        tab.link(recovery.toLowerCase(Locale.ROOT).replace('0', 'o').replace("-", " "));
        assertThat(tab.player().games()).extracting(GameRecord::id).containsExactly(game);
    }

    @Test
    void aDeviceThatTheServerForgetsKeepsItsGamesUntilItIsLinkedAgain() {
        MemberTab tab = new MemberTab(server, new Browser());
        tab.players.signIn("At home");
        Membership membership = tab.join("Away");
        server.nobody().with(membership).delete("devices/me").ok();
        String first = tab.play();
        tab.settle();
        String second = tab.play();
        tab.settle();
        assertThat(tab.client.memberships.of(tab.player())).isNull();
        assertThat(tab.news).singleElement().asString().startsWith("The server no longer knows this device");
        tab.link(membership.recovery());
        assertThat(tab.players.players()).extracting(Player::name).containsExactly("At home");
        assertThat(server.pageOf("Away").recent())
                .extracting(GameSummary::ownId)
                .containsExactlyInAnyOrder(first, second);
    }

    @Test
    void aModeratorsRenameIsToldOnce() {
        MemberTab tab = joined("Vulgar");
        moderate("rename", "Vulgar", "Polite");
        tab.catchUp();
        tab.catchUp();
        assertThat(tab.client.memberships.of(tab.player()).name()).isEqualTo("Polite");
        assertThat(tab.news).containsExactly("A moderator has changed your name on the server from Vulgar to Polite.");
    }

    @Test
    void signingOutEndsTheTokenAndLeavingDeletesTheName() {
        MemberTab desk = joined("Leaver");
        desk.play();
        desk.settle();
        MemberTab phone = new MemberTab(server, new Browser());
        phone.link(desk.newLinkCode());
        ApiClient phonesToken = server.nobody().with(phone.client.memberships.of(phone.player()));
        phone.client.enrolment.signOut(phone.player());
        phone.settle();
        assertThat(phonesToken.get("players/me").status()).isEqualTo(401);
        desk.answer(then -> desk.client.enrolment.leave(desk.player(), () -> then.accept(true), MemberTab::fail));
        assertThat(server.nobody().get("players?name=Leaver").status()).isEqualTo(404);
        for (MemberTab tab : List.of(desk, phone)) {
            assertThat(tab.browser.items.keySet())
                    .noneMatch(key -> key.contains("membership") || key.contains("outbox"));
            assertThat(tab.player().games()).hasSize(1);
        }
    }

    @Test
    void noBackupCarriesATokenEvenFromADamagedDocumentAndNoneBringsOne() {
        MemberTab tab = new MemberTab(server, new Browser());
        Membership membership = tab.join("Secret");
        tab.play();
        String key = tab.browser.items.keySet().stream()
                .filter(name -> name.contains("membership"))
                .findFirst()
                .orElseThrow();
        String document = tab.browser.items.get(key);
        tab.browser.items.put(key.replace("tromi.", "tromi.damaged.1."), document.substring(1));
        assertThat(tab.browser.items.toString()).doesNotContain(membership.recovery());
        String backup = tab.browser.backup();
        assertThat(backup).contains("Secret").doesNotContain(membership.token(), "outbox");
        Browser other = new Browser();
        other.take(backup.replace(
                "\"documents\":{\n",
                "\"documents\":{\n\"" + key.substring("tromi.".length()) + "\":" + document + ",\n"));
        assertThat(other.items.toString()).contains("Secret").doesNotContain(membership.token());
    }

    @Test
    void versionOneOpensAndOnlyForItsOwnServer() {
        DocumentStore documents = new DocumentStore(MemoryStore.from("saves/community-version-1.json"));
        Saves saves = new Saves(documents, new PlayerRepository(documents, Database.NONE, server.clock), server.clock);
        Player ana = saves.players().named("Ana");
        Function<String, CommunityClient> clientOf =
                address -> new CommunityClient(saves, new ServerApi(address, null, ""), () -> null, () -> true, null);
        CommunityClient own = clientOf.apply("https://tromi.example/");
        assertThat(own.memberships.registrationOf(ana))
                .isEqualTo(new Registration("Ana B", "fixture-token", false, 3, 20817, 77));
        List<OutboxEntry> entries = own.entries.of(ana);
        assertThat(entries).extracting(OutboxEntry::isWaiting).containsExactly(false, false, true);
        assertThat(StandingText.headline(entries.get(0).receipt(), Ranking.SCORE))
                .isEqualTo("4th of 31 this week, 12,400 behind \u2068Mio\u2069");
        assertThat(entries.get(1).refusal().error()).isEqualTo(ApiError.COPY);
        assertThat(entries.get(2).ticket().seed()).isEqualTo(5);
        CommunityClient other = clientOf.apply("https://tromi.example/other/");
        assertThat(other.memberships.of(ana)).isNull();
        assertThat(other.entries.of(ana)).isEmpty();
        assertThat(documents.foundDamage()).isFalse();
    }

    private static Failure refusalOfJoin(MemberTab tab, String name) {
        List<Failure> failures = new ArrayList<>();
        tab.client.enrolment.join(name, tab::player, (player, membership) -> {}, failures::add);
        tab.settle();
        assertThat(failures).hasSize(1);
        return failures.get(0);
    }
}

package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.GameSummary;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.PlayerPage;
import tromi.leaderboard.api.Report;
import tromi.leaderboard.api.Ticket;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;
import tromi.server.db.SqlDatabase;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;
import tromi.server.service.Community;

/** With the calls about games, all that must hold on each kind of database. */
abstract class CommunityCalls extends MatchCalls {
    private ApiClient.Answer act(String kind, String target, String name) {
        return admin.post(
                "actions", Json.object().add("kind", kind).add("target", target).add("name", name));
    }

    private void undo(ApiClient.Answer action) {
        admin.delete("actions/" + action.ok().text("id")).ok();
    }

    @Test
    void aContestCountsTriesSharesItsSeedAndFreezesAtItsEnd() {
        JsonObject contest = contest(Json.object()
                .add("starts", clock.now() + 60_000)
                .add("tries", 2)
                .add("oneSeed", true));
        ApiClient ana = nobody().join("=1+\"2\"");
        ApiClient bea = player();
        assertThat(ana.post("tickets", contest).outcome()).isEqualTo("409 contest-closed");
        clock.pass(Duration.ofMinutes(1));
        Ticket unfinished = bea.ticket(contest);
        assertThat(race(4, place -> bea.post("tickets", contest)))
                .containsOnlyOnce("201")
                .contains("409 no-tries-left");
        assertThat(GameSummary.read(ana.get("games/" + sprint(ana, contest, 30).id())
                                .ok())
                        .seed())
                .isEqualTo(unfinished.seed());
        String path = "contests/" + contest.getString("contest", "");
        assertThat(Contest.read(ana.get(path).ok()).triesUsed()).isOne();
        assertThat(nobody().get(path).response().body()).doesNotContain("" + unfinished.seed());

        clock.pass(Duration.ofMinutes(59));
        assertThat(bea.submit(Games.sprinting(unfinished.seed(), 0), unfinished)
                        .ok()
                        .text("category"))
                .isEqualTo("chosen-seed");
        assertThat(nobody().get(path + "/standings.csv").response().body().split("\r\n"))
                .hasSize(2)
                .anyMatch(line -> line.startsWith("1,\"'=1+\"\"2\"\"\",0,0,0.600,"));
    }

    @Test
    void theGalleryListsByNewAndByMostPlayedAndLosesALeaversWords() {
        ApiClient ana = player();
        ApiClient bea = player();
        Mode narrow = Modes.custom("Narrow", "", ModeConfig.TROMI.with(Options.WIDTH, 6));
        sprint(bea, sprint(), 0);
        JsonObject own = Json.object().add("mode", ModeFile.writeShort(Games.sprint("\"><script>")));
        ana.post("modes", own).ok();
        clock.pass(Duration.ofSeconds(1));
        bea.post("modes", Json.object().add("mode", ModeFile.writeShort(narrow)))
                .ok();
        assertThat(bea.post("modes", own).outcome()).isEqualTo("409 already-published");
        assertThat(bea.post("modes", Json.object().add("mode", ModeFile.writeShort(Modes.MODERN)))
                        .status())
                .isEqualTo(409);
        assertThat(gallery("")).containsExactly("Narrow", "\"><script>");
        assertThat(gallery("?order=played")).containsExactly("\"><script>", "Narrow");
        String id = Games.sprint("").id();
        assertThat(nobody().get("/mode/" + id).response().body())
                .contains("&quot;&gt;&lt;script&gt;", "&lt;b&gt;", "Harbour &lt;i&gt;")
                .doesNotContain("<script");

        ApiClient.Answer hidden = act("hide-mode", narrow.id(), "");
        assertThat(gallery("")).hasSize(1);
        assertThat(nobody().get("boards/ranked." + narrow.id()).status()).isEqualTo(404);
        undo(hidden);
        ana.delete("players/me").ok();
        assertThat(gallery("")).containsExactly("Narrow");
        assertThat(nobody().board("ranked." + id).modeName()).isEqualTo(ModeFile.UNNAMED);
    }

    private List<String> gallery(String query) {
        return nobody().get("modes" + query).ok().objects("modes").stream()
                .map(each -> GalleryMode.read(each).mode().name())
                .toList();
    }

    @Test
    void aBoardGivesItsModeToPlay() {
        Mode mode = Games.sprint("Sprint");
        sprint(player(), sprint(), 0);

        assertThat(Scenario.modeIn(nobody().get("boards/ranked." + mode.id() + "/mode")
                                .ok())
                        .id())
                .isEqualTo(mode.id());
        assertThat(nobody().get("boards/bot.modern/mode").ok().text("mode")).isEqualTo("modern");
        assertThat(nobody().get("boards/ranked.custom-0/mode").status()).isEqualTo(404);
    }

    @Test
    void everyActionOfAnAdminIsLoggedAndCanBeUndone() {
        JsonObject contest = contest(Json.object());
        ApiClient cheat = nobody().join("Cheat");
        ApiClient fair = nobody().join("Fair");
        sprint(cheat, contest, 50);
        String best = sprint(cheat, contest, 0).id();
        sprint(fair, contest, 20);
        Supplier<List<String>> board =
                () -> placesAndNames(nobody().board(boardOf(contest)).rows());
        fair.post(
                        "reports",
                        Json.object()
                                .add("kind", "hide-game")
                                .add("target", best)
                                .add("text", "Too quick"))
                .ok();
        assertThat(Stream.of(fair.get("reports"), fair.get("actions"), fair.post("actions", "{}"))
                        .map(ApiClient.Answer::status))
                .containsOnly(403);
        Report report = Report.read(admin.get("reports").ok().objects("reports").get(0));
        assertThat(List.of(report.target(), report.reporter(), report.text()))
                .containsExactly(best, "Fair", "Too quick");

        ApiClient.Answer hidden = act("hide-game", best, "");
        assertThat(board.get()).containsExactly("1 Fair", "2 Cheat");
        assertThat(admin.get("reports").ok().objects("reports")).as("acted on").isEmpty();
        assertThat(Stream.of(nobody(), cheat, admin)
                        .map(who -> who.get("games/" + best + "/replay").status()))
                .containsExactly(404, 200, 200);
        ApiClient.Answer banned = act("ban", "CHEAT", "");
        assertThat(board.get()).containsExactly("1 Fair");
        assertThat(cheat.post("tickets", tromi()).outcome()).isEqualTo("403 banned");
        assertThat(Stream.of(
                                act("ban", "Cheat", ""),
                                act("ban", "Root", ""),
                                act("rename", "Cheat", "fair"),
                                act("rename", "Cheat", "Root"))
                        .map(ApiClient.Answer::outcome))
                .containsExactly("409 outdated", "403 forbidden", "409 name-taken", "409 name-taken");
        ApiClient.Answer renamed = act("rename", "Cheat", "Sorry");
        undo(hidden);
        assertThat(board.get()).containsExactly("1 Fair");
        undo(banned);
        assertThat(board.get()).containsExactly("1 Sorry", "2 Fair");
        undo(renamed);
        assertThat(board.get()).containsExactly("1 Cheat", "2 Fair");
        assertThat(admin.delete("actions/" + renamed.json().text("id")).outcome())
                .isEqualTo("409 outdated");
        assertThat(admin.get("reports").ok().objects("reports"))
                .as("open again after the undo")
                .hasSize(1);
        act("dismiss-report", report.id(), "").ok();
        assertThat(admin.get("reports").ok().objects("reports")).isEmpty();
        assertThat(admin.get("actions").ok().objects("actions").stream().map(ModerationEntry::read))
                .filteredOn(entry -> entry.label().startsWith("Cheat"))
                .hasSize(4)
                .filteredOn(entry -> entry.undoneBy().equals("Root"))
                .hasSize(3);
    }

    @Test
    void aGamesAddressShowsItsResultInAChatAndLeadsToItsReplay() {
        String id = sprint(nobody().join("<b>Mio</b>"), sprint(), 60).id();
        assertThat(nobody().get("/game/" + id).response().body())
                .contains("og:title\" content=\"&lt;b&gt;Mio&lt;/b&gt;: 0:01.10 in ", "url=../#/game/" + id);
    }

    @Test
    void aClassOfFortyCanJoinFromOneAddressButNotAThousand() {
        ApiClient school = new ApiClient(addresses.subList(0, 1));
        List<ApiClient.Answer> answers = IntStream.range(0, 125)
                .mapToObj(pupil -> school.post("players", Json.object().add("name", pupil < 40 ? "Pupil" + pupil : "")))
                .toList();
        assertThat(answers.subList(0, 40)).allMatch(answer -> answer.status() == 201);
        assertThat(answers.get(124).outcome()).isEqualTo("429 rate-limited");
        assertThat(answers.get(124)
                        .response()
                        .headers()
                        .firstValueAsLong("Retry-After")
                        .orElseThrow())
                .isPositive();
        player();
    }

    @Test
    void anyOriginMayCallButOnlyTheHostSeesMetrics() {
        ApiClient.Answer preflight = nobody().send("OPTIONS", "games", HttpRequest.BodyPublishers.noBody());
        assertThat(preflight
                        .response()
                        .headers()
                        .firstValue("Access-Control-Allow-Headers")
                        .orElseThrow())
                .contains("Authorization");
        assertThat(Stream.of(preflight, nobody().get("players/me"), nobody().get("/healthz")))
                .allMatch(answer -> answer.response()
                        .headers()
                        .allValues("Access-Control-Allow-Origin")
                        .equals(List.of("*")));
        ApiClient scraper = nobody().with(new Membership("scraper", "", ""));
        assertThat(Stream.of(nobody(), player(), admin, scraper)
                        .map(who -> who.get("/metrics").status()))
                .containsExactly(401, 403, 200, 200);
        assertThat(scraper.get("/metrics").response().body())
                .contains("tromi_requests_seconds_count{route=\"GET /metrics\"");
    }

    @Test
    void aBackupTakenWhileGamesArriveIsWholeAndRestoresOnlyIntoAnEmptyDatabase(@TempDir Path folder) throws Exception {
        ApiClient ana = player();
        sprint(ana, contest(Json.object()), 0);
        CompletableFuture<List<String>> arriving = CompletableFuture.supplyAsync(() ->
                race(8, place -> ana.submit(Games.sprinting(Secrets.seed(), place), null)));
        try (SqlDatabase backup = SqlDatabase.sqlite(folder.resolve("backup"));
                SqlDatabase restored = openEmpty(folder)) {
            databases.get(0).copyTo(backup);
            assertThat(arriving.join()).containsOnly("201");
            backup.copyTo(restored);
            Community copy = new Community(restored, clock, List.of());
            PlayerPage page = copy.boards.pageOf(
                    copy.members.withToken(ana.membership().token()).orElseThrow());
            assertThat(page.recent())
                    .hasSize(page.games())
                    .allSatisfy(game -> ReplayFile.read(new JsonReader(
                                    restored.read(tables -> tables.games().replay(game))))
                            .verified());
            assertThatThrownBy(() -> backup.copyTo(restored)).isInstanceOf(FormatException.class);
        }
    }

    abstract SqlDatabase openEmpty(Path folder) throws Exception;

    @Test
    void aBanSparesAContestsEntrantsAndLeavingErasesNoAction() {
        ApiClient host = player();
        String id = Contest.read(host.post(
                                "contests", sprint().add("title", "Rude").add("ends", clock.now() + 60_000))
                        .ok())
                .id();
        String ban = act("ban", nameOf(host), "").ok().text("id");
        assertThat(nobody().get("contests/" + id).ok().text("host")).isEmpty();
        assertThat(nobody().get("contests").response().body()).doesNotContain(id);

        host.delete("players/me").ok();
        assertThat(nobody().get("contests").response().body()).doesNotContain(id);
        assertThat(admin.get("actions").ok().objects("actions").stream()
                        .map(ModerationEntry::read)
                        .filter(entry -> entry.id().equals(ban)))
                .singleElement()
                .extracting(ModerationEntry::kind, ModerationEntry::label)
                .containsExactly(ModerationKind.BAN, "");
        assertThat(admin.delete("actions/" + ban).outcome()).isEqualTo("409 outdated");
    }

    @Test
    void aLinkToWhatIsGoneStillLeadsToTheGame() {
        ApiClient.Answer answer = nobody().get("/game/gone");
        assertThat(answer.status()).isEqualTo(404);
        assertThat(answer.response().body()).contains("url=../#/game/gone");
    }
}

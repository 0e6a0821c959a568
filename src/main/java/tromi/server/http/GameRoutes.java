package tromi.server.http;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.util.List;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GameSummary;
import tromi.leaderboard.api.ModeBoards;
import tromi.leaderboard.api.Ticket;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.service.Community;
import tromi.server.service.Submissions;
import tromi.server.service.Verifier;

/** The calls about tickets, games and boards. */
final class GameRoutes {
    private static final int MOST_ROWS = 100;

    private final Community community;
    private final Verifier verifier;

    GameRoutes(Community community, Verifier verifier) {
        this.community = community;
        this.verifier = verifier;
    }

    void add(ApiRouter api, String title) {
        api.post(ApiRouter.API + "/tickets", this::issueTicket);
        api.post(ApiRouter.API + "/games", this::submit);
        api.get(ApiRouter.API + "/games/{id}", call -> call.answer(summary(call).json()));
        api.get(ApiRouter.API + "/games/{id}/replay", this::sendReplay);
        api.get(
                ApiRouter.API + "/boards",
                call -> call.answer(Json.object()
                        .add("title", title)
                        .add("modes", JsonArrays.of(community.boards.list(), ModeBoards::json))));
        api.get(
                ApiRouter.API + "/boards/{id}",
                call -> call.answer(community
                        .boards
                        .slice(
                                BoardId.parse(call.id()),
                                call.offset(),
                                call.number("rows", BoardSlice.ROWS, MOST_ROWS),
                                call.query("search"),
                                call.query("around"))
                        .json()));
        api.get(ApiRouter.API + "/boards/{id}/mode", this::sendMode);
        api.get(
                "/leaderboard/" + BoardFile.NAME,
                call -> call.answer(
                        Json.parse(BoardFile.write(community.boards.asStatic(title, id -> "games/" + id)))));
        api.get("/leaderboard/games/{id}", this::sendReplay);
    }

    private void sendMode(Call call) {
        String id = BoardId.parse(call.id()).subject();
        Mode mode = Refusal.ifMissing(
                community.database.read(tables -> tables.modes().whole(id)));
        call.answer(Json.object().add("mode", ModeFile.writeIdOrShort(mode)));
    }

    private void issueTicket(Call call) throws IOException {
        Member member = call.member(RateLimits.Limit.TICKETS);
        JsonReader body = call.body();
        body.allowOnly(List.of("mode", "daily", "contest"));
        Ticket ticket = body.has("contest")
                ? community.tickets.forContest(member, Call.checked(Ascii.normalize(body.text("contest"))))
                : body.flag("daily", false)
                        ? community.tickets.forDaily(member)
                        : community.tickets.forMode(member, Scenario.modeIn(body));
        call.created(ticket.json());
    }

    private void submit(Call call) throws IOException {
        Member member = call.member(RateLimits.Limit.GAMES);
        JsonReader body = call.body(Call.MOST_REPLAY_BYTES);
        long arrived = community.platform.now();
        String ticket = Call.checked(body.text("ticket", "").trim());
        Submissions.Outcome outcome =
                community.submissions.submit(member, verifier.verify(replayIn(body)), ticket, arrived);
        if (outcome.isNew()) {
            call.created(outcome.receipt().json());
        } else {
            call.answer(outcome.receipt().json());
        }
    }

    private static Replay replayIn(JsonReader body) {
        try {
            return ReplayFile.read(body.object("replay"));
        } catch (FormatException e) {
            throw new Refusal(ApiError.BAD_REPLAY, e.problem());
        }
    }

    /** Admins see what they have hidden, to judge it. */
    private GameSummary summary(Call call) {
        Member asker = call.asker().orElse(null);
        String id = call.id();
        boolean admin = asker != null && community.members.isAdmin(asker);
        return Refusal.ifMissing(community.database.read(tables -> admin
                ? tables.games().summaryEvenIfHidden(id)
                : tables.games().summary(id, asker == null ? "" : asker.id())));
    }

    private void sendReplay(Call call) {
        GameSummary game = summary(call);
        call.answer(community.database.read(tables -> tables.games().replay(game)));
    }
}

package tromi.server.http;

import com.eclipsesource.json.Json;
import tromi.leaderboard.api.GameSummary;
import tromi.rules.json.JsonReader;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.service.Community;
import tromi.server.service.Members;

/** The calls about players and their devices. */
final class PlayerRoutes {
    private static final String PLAYERS = ApiRouter.API + "/players";
    private static final String ME = PLAYERS + "/me";
    private static final int GAMES_AT_ONCE = 500;
    private static final int LONGEST_ADDRESS = 500;
    private static final int LONGEST_ATTEMPT = 100;

    private PlayerRoutes() {}

    static void add(ApiRouter api, Community community) {
        Members members = community.members;
        api.post(PLAYERS, call -> {
            call.limitByAddress(RateLimits.Limit.JOINS);
            JsonReader body = call.body();
            call.created(members.join(body.text("name"), body.line("attempt", LONGEST_ATTEMPT))
                    .json());
        });
        // By a query, as a name may be "me", ".." or hold a slash.
        api.get(
                PLAYERS,
                call -> call.answer(community
                        .boards
                        .pageOf(Refusal.ifMissing(
                                members.named(call.query("name")).filter(member -> !member.banned())))
                        .json()));
        api.get(ME, call -> call.answer(community.boards.pageOf(call.member()).json()));
        api.delete(ME, call -> {
            members.leave(call.member());
            call.done();
        });
        api.get(ME + "/games", call -> {
            Member member = call.member();
            int offset = call.offset();
            call.answer(
                    "games",
                    community.database.read(tables -> tables.games().from(member.id(), offset, GAMES_AT_ONCE)),
                    GameSummary::json);
        });
        api.post(
                ME + "/link-code",
                call -> call.created(members.newLinkCode(
                                call.member(RateLimits.Limit.POSTS), call.body().line("address", LONGEST_ADDRESS))
                        .json()));
        api.post(
                ME + "/recovery-code",
                call -> call.created(
                        Json.object().add("recovery", members.newRecoveryCode(call.member(RateLimits.Limit.POSTS)))));
        api.post(ApiRouter.API + "/devices", call -> {
            call.limitByAddress(RateLimits.Limit.CODES);
            call.created(
                    members.addDevice(Call.checked(call.body().text("code"))).json());
        });
        api.delete(ApiRouter.API + "/devices/me", call -> {
            call.member();
            members.removeDevice(call.token());
            call.done();
        });
    }
}

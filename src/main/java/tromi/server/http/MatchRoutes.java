package tromi.server.http;

import com.eclipsesource.json.Json;
import tromi.leaderboard.api.ApiError;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.service.Community;

/** The calls about online matches, but for a room's socket. */
final class MatchRoutes {
    private static final String QUEUE = ApiRouter.API + "/quick-match";

    private MatchRoutes() {}

    static void add(ApiRouter api, Community community, String release) {
        api.post(QUEUE, call -> {
            Member member = call.member(RateLimits.Limit.QUEUE);
            if (!call.body().text("release").equals(release)) {
                throw new Refusal(ApiError.OTHER_RELEASE);
            }
            call.answer(community.quickMatches.ask(member, release).json());
        });
        api.delete(QUEUE, call -> {
            community.quickMatches.cancel(call.member(RateLimits.Limit.QUEUE));
            call.done();
        });
        api.get(
                ApiRouter.API + "/ratings",
                call -> call.answer(community
                        .matches
                        .ratings(call.offset(), call.asker().orElse(null))
                        .json()));
        api.get(ApiRouter.API + "/matches/{id}", call -> call.answer(Json.parse(community.matches.file(call.id()))));
    }
}

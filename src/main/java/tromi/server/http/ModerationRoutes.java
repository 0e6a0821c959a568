package tromi.server.http;

import java.util.List;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Report;
import tromi.rules.json.JsonReader;
import tromi.server.db.Member;
import tromi.server.service.Community;
import tromi.server.service.Moderation;

/** The calls by which players report and admins act. */
final class ModerationRoutes {
    private static final String REPORTS = ApiRouter.API + "/reports";
    private static final String ACTIONS = ApiRouter.API + "/actions";
    private static final List<ModerationKind> KINDS = List.of(ModerationKind.values());

    private ModerationRoutes() {}

    static void add(ApiRouter api, Community community) {
        Moderation moderation = community.moderation;
        api.post(REPORTS, call -> {
            Member reporter = call.member(RateLimits.Limit.POSTS);
            JsonReader body = call.body();
            List<ModerationKind> reportable = KINDS.stream()
                    .filter(kind -> kind != ModerationKind.DISMISS_REPORT)
                    .toList();
            moderation.report(
                    reporter,
                    body.constant("kind", reportable),
                    Call.checked(body.text("target")),
                    body.line("text", Report.LONGEST_TEXT));
            call.done();
        });
        api.get(REPORTS, call -> {
            call.admin();
            int offset = call.offset();
            call.answer(
                    "reports",
                    community.database.read(tables -> tables.moderation().reports(offset)),
                    Report::json);
        });
        api.post(ACTIONS, call -> {
            Member admin = call.admin();
            JsonReader body = call.body();
            call.created(moderation
                    .act(admin, body.constant("kind", KINDS), Call.checked(body.text("target")), body.text("name", ""))
                    .json());
        });
        api.get(ACTIONS, call -> {
            call.admin();
            int offset = call.offset();
            call.answer(
                    "actions",
                    community.database.read(tables -> tables.moderation().entries(offset)),
                    ModerationEntry::json);
        });
        api.delete(ACTIONS + "/{id}", call -> {
            moderation.undo(call.admin(), call.id());
            call.done();
        });
    }
}

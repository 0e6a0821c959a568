package tromi.server.http;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import tromi.engine.Game;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.LiveRow;
import tromi.player.history.Csv;
import tromi.rules.ModeFile;
import tromi.rules.json.Ascii;
import tromi.server.Refusal;
import tromi.server.service.Community;
import tromi.server.service.Publishing;

/** The calls about the gallery of modes and about contests. */
final class PublishingRoutes {
    private static final String MODES = ApiRouter.API + "/modes";
    private static final String CONTESTS = ApiRouter.API + "/contests";
    private static final int MOST_CSV_ROWS = 100_000;

    private PublishingRoutes() {}

    static void add(ApiRouter api, Community community) {
        Publishing publishing = community.publishing;
        api.post(
                MODES,
                call -> call.created(publishing
                        .publish(
                                call.member(RateLimits.Limit.POSTS),
                                ModeFile.read(call.body().object("mode")))
                        .json()));
        api.get(MODES, call -> {
            boolean mostPlayed = Ascii.normalize(call.query("order")).equals("played");
            int offset = call.offset();
            call.answer(
                    "modes",
                    community.database.read(tables -> tables.modes().gallery(mostPlayed, offset)),
                    GalleryMode::json);
        });
        api.get(MODES + "/{id}", call -> {
            String id = call.id();
            call.answer(Refusal.ifMissing(
                            community.database.read(tables -> tables.modes().inGallery(id)))
                    .json());
        });
        api.post(
                CONTESTS,
                call -> call.created(publishing
                        .open(call.member(RateLimits.Limit.POSTS), call.body())
                        .json()));
        api.get(CONTESTS, call -> call.answer("contests", publishing.contests(), Contest::json));
        api.get(
                CONTESTS + "/{id}",
                call -> call.answer(
                        publishing.contest(call.id(), call.asker().orElse(null)).json()));
        api.get(CONTESTS + "/{id}/standings.csv", call -> {
            Contest contest = publishing.contest(call.id(), null);
            call.http()
                    .contentType("text/csv; charset=utf-8")
                    .header("Content-Disposition", "attachment; filename=\"tromi-contest-" + contest.id() + ".csv\"")
                    .result(csvOf(community.boards.slice(contest.board(), 0, MOST_CSV_ROWS, "", ""))
                            .getBytes(StandardCharsets.UTF_8));
        });
    }

    private static String csvOf(BoardSlice board) {
        StringBuilder csv = new StringBuilder(
                Csv.BYTE_ORDER_MARK + "Place,Name,Score,Lines,Seconds,Received (UTC),Game" + Csv.LINE_END);
        for (LiveRow row : board.rows()) {
            String seconds = BigDecimal.valueOf(row.frames())
                    .divide(BigDecimal.valueOf(Game.FRAMES_PER_SECOND), 3, RoundingMode.DOWN)
                    .toString();
            csv.append(String.join(
                            ",",
                            "" + row.place(),
                            Csv.text(row.name()),
                            "" + row.score(),
                            "" + row.lines(),
                            seconds,
                            Instant.ofEpochMilli(row.time()).toString(),
                            Csv.text("#" + row.game())))
                    .append(Csv.LINE_END);
        }
        return csv.toString();
    }
}

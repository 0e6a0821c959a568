package tromi.server.http;

import java.nio.charset.StandardCharsets;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.GameSummary;
import tromi.replay.Result;
import tromi.rules.GameClock;
import tromi.rules.Mode;
import tromi.rules.json.PlainText;
import tromi.server.Refusal;
import tromi.server.service.Community;
import tromi.text.Text;

/** Addresses to paste into a chat: each shows a title there, and leads a browser on to its screen of the game. */
final class SharePages {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <title>%1$s</title>
            <meta property="og:title" content="%1$s">
            <meta property="og:description" content="%2$s">
            <meta property="og:site_name" content="%3$s">
            <meta property="og:type" content="website">
            <meta http-equiv="refresh" content="0; url=%4$s">
            <a href="%4$s">%1$s</a>
            """;

    private final Community community;
    private final String siteName;

    SharePages(Community community, String siteName) {
        this.community = community;
        this.siteName = siteName;
    }

    void add(ApiRouter api) {
        api.get("/game/{id}", call -> {
            String id = call.id();
            GameSummary game = Refusal.ifMissing(
                    community.database.read(tables -> tables.games().summary(id, "")));
            Result result = game.result();
            int figure = game.ranking().figure(result.state(), result.score(), result.lines(), result.frames());
            String shown = switch (game.ranking()) {
                case SCORE -> Text.number(figure);
                case LINES -> Text.of("unit.lines", "count", figure);
                case FASTEST, LONGEST ->
                    figure == 0 ? Text.of("unit.lines", "count", result.lines()) : GameClock.exact(figure);
            };
            send(
                    call,
                    Text.of("share.game", "name", game.name(), "result", shown, "mode", game.modeName()),
                    Text.of("share.gameAbout", "lines", result.lines(), "time", GameClock.exact(result.frames())),
                    "game/" + game.id());
        });
        api.get("/contest/{id}", call -> {
            Contest contest = community.publishing.contest(call.id(), null);
            send(
                    call,
                    contest.rules().title(),
                    Text.of("share.contest", "mode", contest.rules().mode().name()),
                    "contest/" + contest.id());
        });
        api.get("/mode/{id}", call -> {
            String id = call.id();
            GalleryMode published = Refusal.ifMissing(
                    community.database.read(tables -> tables.modes().inGallery(id)));
            Mode mode = published.mode();
            send(
                    call,
                    Text.of("share.mode", "mode", mode.name(), "name", published.author()),
                    mode.description(),
                    "gallery/" + mode.id());
        });
    }

    private void send(Call call, String title, String description, String screen) {
        String page = PAGE.formatted(
                PlainText.escapeHtml(title),
                PlainText.escapeHtml(description),
                PlainText.escapeHtml(siteName),
                "../#/" + screen);
        call.http()
                .contentType("text/html; charset=utf-8")
                .header("Content-Security-Policy", "default-src 'none'")
                .result(page.getBytes(StandardCharsets.UTF_8));
    }
}

package tromi.server.http;

import com.eclipsesource.json.Json;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.GameSummary;
import tromi.replay.Result;
import tromi.rules.GameClock;
import tromi.rules.Mode;
import tromi.rules.json.JsonReader;
import tromi.rules.json.PlainText;
import tromi.server.QrRows;
import tromi.server.Refusal;
import tromi.server.ResultText;
import tromi.server.service.Community;
import tromi.text.Text;
import tromi.versus.MatchFile;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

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

    private record Preview(String title, String description) {}

    private final Community community;
    private final String siteName;

    SharePages(Community community, String siteName) {
        this.community = community;
        this.siteName = siteName;
    }

    void add(ApiRouter api) {
        add(api, "game", "game", id -> {
            GameSummary game = Refusal.ifMissing(
                    community.database.read(tables -> tables.games().summary(id, "")));
            Result result = game.result();
            return new Preview(
                    Text.of("share.game", "name", game.name(), "result", ResultText.of(game), "mode", game.modeName()),
                    Text.of("share.gameAbout", "lines", result.lines(), "time", GameClock.exact(result.frames())));
        });
        api.get(ApiRouter.API + "/qr", call -> call.answer("qr", QrRows.of(call.query("text")), Json::value));
        add(api, "room", "room", id -> new Preview(Text.of("share.room"), Text.of("share.roomAbout")));
        add(api, "match", "online-match", id -> {
            MatchSetup setup = MatchFile.readSetup(new JsonReader(JsonReader.parse(community.matches.file(id))));
            List<String> names = setup.seats().stream().map(Seat::name).toList();
            return new Preview(
                    Text.of(
                            "versus.pairing",
                            "first",
                            names.get(0),
                            "others",
                            Text.list(names.subList(1, names.size()))),
                    Text.of("share.match", "mode", setup.mode().name()));
        });
        add(api, "contest", "contest", id -> {
            ContestRules rules = community.publishing.contest(id, null).rules();
            return new Preview(
                    rules.title(), Text.of("share.contest", "mode", rules.mode().name()));
        });
        add(api, "mode", "gallery", id -> {
            GalleryMode published = Refusal.ifMissing(
                    community.database.read(tables -> tables.modes().inGallery(id)));
            Mode mode = published.mode();
            return new Preview(
                    Text.of("share.mode", "mode", mode.name(), "name", published.author()), mode.description());
        });
    }

    /** A link to what is gone leads to the game too, which says so. */
    private void add(ApiRouter api, String path, String screen, Function<String, Preview> previewOf) {
        api.get("/" + path + "/{id}", call -> {
            String id = call.id();
            Preview preview = new Preview(siteName, "");
            try {
                preview = previewOf.apply(id);
            } catch (Refusal gone) {
                call.http().status(gone.error().status());
            }
            send(
                    call,
                    preview.title(),
                    preview.description(),
                    screen + "/" + URLEncoder.encode(id, StandardCharsets.UTF_8));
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

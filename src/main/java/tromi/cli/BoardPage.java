package tromi.cli;

import static tromi.rules.json.PlainText.escapeHtml;

import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.Submission;
import tromi.play.boards.BoardText;
import tromi.rules.GameClock;
import tromi.server.Sha256;
import tromi.text.Formats;
import tromi.text.Text;

/** A leaderboard as a plain page, with no script, for reading without the game. */
final class BoardPage {
    /** Tells this page from one that must not be overwritten. */
    static final String MARK = "<meta name=\"generator\" content=\"tromi leaderboard\">";

    private static final String STYLE = """
            :root { color-scheme: dark; background: #10151f; color: #f6f1e6; font: 1rem/1.5 "Palatino Linotype", Palatino, "Noto Serif", Georgia, serif; }
            body { max-width: 52em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
            h1, h2, th { font-weight: 400; }
            h2 { margin: 2em 0 0.3em; font-size: 1.25em; }
            h2, a { color: #f2cf8a; }
            nav { display: flex; flex-wrap: wrap; gap: 0.4em 1.4em; }
            table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: lining-nums tabular-nums; }
            th, td { width: 5em; padding: 0.4em 0.3em; overflow: hidden; border-bottom: 1px solid #333945; text-align: right; text-overflow: ellipsis; white-space: nowrap; }
            thead, footer { color: #cfd0d3; }
            tr > :first-child { width: 2.6em; }
            tr > :nth-child(2) { width: auto; padding-left: 0.8em; text-align: left; }
            tr > :nth-child(6) { width: 9em; white-space: normal; }
            tr > :last-child { width: 3.4em; }
            footer { margin-top: 2em; }
            @media (max-width: 44em) { tr > :is(:nth-child(4), :nth-child(5), :nth-child(6)) { display: none; } }
            """;

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            %s
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-%s'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>%s</title>
            <style>%s</style>
            <main>
            <h1><bdi>%3$s</bdi></h1>
            %s</main>
            <footer>%s</footer>
            </html>
            """;

    private static final List<String> COLUMNS = List.of("place", "name", "result", "lines", "time", "date", "replay");

    private BoardPage() {}

    static String of(Leaderboard board) {
        StringBuilder links = new StringBuilder();
        StringBuilder tables = new StringBuilder();
        int number = 0;
        for (BoardTable table : board.tables()) {
            String id = "table-" + ++number;
            String heading = "<bdi>" + escapeHtml(BoardText.heading(board, table.division())) + "</bdi>";
            links.append("<a href=\"#" + id + "\">" + heading + "</a>\n");
            tables.append("<h2 id=\"" + id + "\">" + heading + "</h2>\n<table aria-labelledby=\"" + id + "\">\n")
                    .append("<thead><tr>");
            COLUMNS.forEach(column -> tables.append("<th>").append(Text.of("column." + column)));
            tables.append("<tbody>\n");
            table.rows().forEach(row -> tables.append(row(board, table, row)));
            tables.append("</table>\n");
        }
        String body = contest(board.contest())
                + submission(board.submission())
                + (number == 0
                        ? "<p>" + Text.of("table.empty") + "</p>\n"
                        : "<nav aria-label=\"" + Text.of("boardPage.tables") + "\">\n" + links + "</nav>\n" + tables);
        String styleHash = Base64.getEncoder().encodeToString(Sha256.of(STYLE));
        String footer = escapeHtml(Text.of("boardPage.footer", "proof", BoardText.proof()));
        return PAGE.formatted(MARK, styleHash, escapeHtml(BoardText.title(board)), STYLE, body, footer);
    }

    private static String contest(@Nullable BoardContest contest) {
        return contest == null
                ? ""
                : "<p>" + escapeHtml(BoardText.rules(contest, Formats.DateStyle.UTC_MINUTE)) + "</p>\n";
    }

    private static String submission(Submission submission) {
        String address = escapeHtml(submission.address());
        String link = address.isEmpty()
                ? ""
                : " <a href=\"" + address + "\" rel=\"noreferrer\">" + escapeHtml(submission.shownAddress()) + "</a>";
        String instructions = "<bdi>" + escapeHtml(submission.text()) + "</bdi>" + link;
        return submission.isOffered()
                ? "<p>" + Text.of("boardPage.submit", "instructions", instructions) + "</p>\n"
                : "";
    }

    private static String row(Leaderboard board, BoardTable table, BoardRow row) {
        return "<tr><td>" + table.placeOf(row) + "<th scope=\"row\"><bdi translate=\"no\">" + escapeHtml(row.name())
                + "</bdi><td>" + BoardText.result(table.division(), row) + "<td>" + Text.number(row.lines())
                + "<td>" + GameClock.plain(row.frames()) + "<td>" + BoardText.dateAndSeed(board, row)
                + "<td><a href=\"" + escapeHtml(row.replay()) + "\" download>" + Text.of("boardPage.save") + "</a>\n";
    }
}

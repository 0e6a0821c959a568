package tromi.leaderboard;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tromi.replay.InputLog;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.json.FileKind;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** A leaderboard as JSON. */
public final class BoardFile {
    public static final FileKind KIND = new FileKind("leaderboard", 2, 8000);
    public static final String NAME = "board.json";

    private static final String CONTEST = "contest";
    private static final int LONGEST_LINE = 200;
    private static final Pattern UNSAFE_IN_PATH = Pattern.compile("[^a-zA-Z0-9_./-]");

    private BoardFile() {}

    /** Checks the form alone: {@link BoardTable#check} checks a row. */
    public static Leaderboard parse(String text) {
        JsonReader file = KIND.parse(text);
        KIND.check(file, List.of("title", "submit", CONTEST, "tables"));
        FileKind.checkVersionOne(file, file.has(CONTEST) ? CONTEST : null);
        if (!file.has("tables")) {
            throw file.invalid("tables", Message.of("error.json.list"));
        }
        List<BoardTable> tables = file.objects("tables").stream()
                .map(BoardFile::table)
                .filter(table -> !table.rows().isEmpty())
                .toList();
        if (tables.size() > Standings.MOST_TABLES) {
            throw file.invalid("tables", Message.of("error.board.tooManyTables", "most", Standings.MOST_TABLES));
        }
        String title = file.line("title", Leaderboard.LONGEST_TITLE);
        JsonReader submit = file.object("submit");
        submit.refuseNulls(List.of("address", "text"));
        return new Leaderboard(
                title.isEmpty() ? Leaderboard.UNTITLED : title,
                new Submission(submit.text("address", "").trim(), submit.line("text", Submission.LONGEST_TEXT)),
                tables,
                file.has(CONTEST) ? BoardContest.read(file.object(CONTEST)) : null);
    }

    /** With a line for each row, so that a board kept under version control changes by lines. */
    public static String write(Leaderboard board) {

        Submission submission = board.submission();
        BoardContest contest = board.contest();
        JsonObject file = KIND.begin(contest == null ? 1 : 2)
                .add("title", board.title())
                .add(
                        "submit",
                        Json.object().add("address", submission.address()).add("text", submission.text()));
        if (contest != null) {
            file.add(CONTEST, contest.json());
        }
        String text = file.add("tables", JsonArrays.of(board.tables(), BoardFile::writeTable))
                .toString();
        // A quote within a text is escaped, so these match nothing that a player wrote.
        return text.replace("{\"mode\":", "\n{\"mode\":").replace("{\"name\":", "\n  {\"name\":") + "\n";
    }

    private static JsonObject writeTable(BoardTable table) {
        Division division = table.division();
        JsonObject json = Json.object()
                .add("mode", division.mode())
                .add("modeName", division.modeName())
                .add("ranking", Ascii.idOf(division.ranking()))
                .add("category", Ascii.idOf(division.category()));
        if (division.isDaily()) {
            json.add("day", LocalDate.ofEpochDay(division.day()).toString());
        }
        return json.add("rows", JsonArrays.of(table.rows(), BoardFile::writeRow));
    }

    private static JsonObject writeRow(BoardRow row) {
        JsonObject json = Json.object()
                .add("name", row.name())
                .add("time", row.time())
                .add("score", row.score())
                .add("lines", row.lines())
                .add("frames", row.frames())
                .add("replay", row.replay());
        return row.seed() == BoardRow.NO_SEED ? json : json.add("seed", row.seed());
    }

    private static BoardTable table(JsonReader table) {
        table.refuseNulls(List.of("rows"));
        Category category = table.constant("category", List.of(Category.values()));
        long day = category == Category.DAILY ? dayOf(table.text("day").trim()) : 0;
        if (day < 0 || day > Daily.LAST_DAY) {
            throw table.invalid("day", Message.of("error.board.date"));
        }
        String mode = Ascii.normalize(table.requiredLine("mode", LONGEST_LINE));
        Mode builtIn = Modes.withId(mode);
        Division division = new Division(
                mode,
                builtIn == null ? table.requiredLine("modeName", LONGEST_LINE) : builtIn.name(),
                table.constant("ranking", List.of(Ranking.values())),
                category,
                (int) day);
        List<BoardRow> rows = table.objects("rows").stream()
                .map(BoardFile::row)
                .sorted(division::compare)
                .toList();
        return new BoardTable(division, rows);
    }

    private static BoardRow row(JsonReader row) {
        String path = row.text("replay").trim();
        if (!staysInFolder(path)) {
            throw row.invalid("replay", Message.of("error.board.path"));
        }
        return new BoardRow(
                row.requiredLine("name", LONGEST_LINE),
                row.wholeNumber("time", 0, Daily.startOf(Daily.LAST_DAY + 1) - 1),
                row.count("score", Integer.MAX_VALUE),
                row.count("lines", Integer.MAX_VALUE),
                row.count("frames", InputLog.MOST_FRAMES),
                path,
                row.has("seed") ? row.count("seed", Integer.MAX_VALUE) : BoardRow.NO_SEED);
    }

    /** Or a board could send its readers' browsers anywhere. */
    private static boolean staysInFolder(String path) {
        return !path.isEmpty() && !UNSAFE_IN_PATH.matcher(path).find() && !path.startsWith("/") && !path.contains("..");
    }

    /** Days since 1970, or -1 for text that is not an ISO date. */
    private static long dayOf(String date) {
        // Not LocalDate.parse, whose time zone tables would slow the page's start.
        if (!date.matches("\\d{4}-\\d\\d-\\d\\d")) {
            return -1;
        }
        int[] parts = Stream.of(date.split("-")).mapToInt(Integer::parseInt).toArray();
        try {
            return LocalDate.of(parts[0], parts[1], parts[2]).toEpochDay();
        } catch (DateTimeException e) {
            return -1;
        }
    }
}

package tromi.play.boards;

import org.jspecify.annotations.Nullable;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Category;
import tromi.leaderboard.Daily;
import tromi.leaderboard.Division;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.Standings;
import tromi.play.words.ModeText;
import tromi.player.Names;
import tromi.rules.json.FormatException;
import tromi.text.Formats;
import tromi.text.Text;

/** What the game and the plain page say of a leaderboard. */
public final class BoardText {

    private static final int ID_ENDING = 4;

    private BoardText() {}

    public static String proof() {
        return Text.of("board.proof");
    }

    public static String title(Leaderboard board) {
        return board.title().equals(Leaderboard.UNTITLED) ? Text.of("board.untitled") : board.title();
    }

    /** Anyone can call a mode anything, so a custom one is marked, and namesakes are told apart by their ids. */
    public static String mode(Leaderboard board, Division division) {
        if (!division.isCustom()) {
            return division.isDaily() ? ModeText.daily() : ModeText.name(division.mode(), division.modeName());
        }
        boolean namesake = board.tables().stream()
                .map(BoardTable::division)
                .filter(other -> other.isCustom() && !other.mode().equals(division.mode()))
                .anyMatch(other -> other.modeName().equals(division.modeName()));
        String ending = division.mode().substring(Math.max(0, division.mode().length() - ID_ENDING));
        return namesake
                ? Text.of("board.customWithId", "mode", division.modeName(), "id", ending)
                : Text.of("board.custom", "mode", division.modeName());
    }

    /** What sets a table apart from the others of its mode. */
    public static String category(Division division) {
        return switch (division.category()) {
            case RANKED -> Text.of("board.category.ranked");
            case DAILY -> day(division.day());
            case CHOSEN_SEED -> Text.of("board.category.chosenSeed");
            case ASSISTED -> Text.of("board.category.assisted");
            case BOT -> Text.of("board.category.bot");
        };
    }

    public static String heading(Leaderboard board, Division division) {
        boolean needsNoCategory = board.contest() != null || division.category() == Category.RANKED;
        return mode(board, division) + (needsNoCategory ? "" : " · " + category(division));
    }

    public static String result(Division division, BoardRow row) {
        return ModeText.figure(division.ranking(), division.figure(row));
    }

    /** In UTC, as the daily challenge is. */
    public static String date(BoardRow row) {
        return Text.date(row.time(), Formats.DateStyle.UTC_DAY);
    }

    /** The date, and the seed where the games of one table can differ in it. */
    public static String dateAndSeed(Leaderboard board, BoardRow row) {
        return board.contest() != null || row.seed() == BoardRow.NO_SEED
                ? date(row)
                : Text.of("board.dateAndSeed", "date", date(row), "seed", String.valueOf(row.seed()));
    }

    /** What a contest accepts, in two sentences at most. */
    public static String rules(BoardContest contest, Formats.DateStyle style) {
        String mode = ModeText.name(contest.mode());
        String game = contest.hasOneSeed()
                ? Text.of("board.contest.oneSeed", "mode", mode, "seed", String.valueOf(contest.seed()))
                : Text.of("board.contest.anySeed", "mode", mode);
        boolean hasStart = contest.starts() != BoardContest.NO_START;
        if (contest.ends() == BoardContest.NO_END) {
            return hasStart
                    ? game + " " + Text.of("board.contest.from", "start", Text.date(contest.starts(), style))
                    : game;
        }
        // The last minute that counts, since an end at midnight would read as a day too many.
        String end = Text.date(contest.ends() - 1, style);
        return game + " "
                + (hasStart
                        ? Text.of("board.contest.between", "start", Text.date(contest.starts(), style), "end", end)
                        : Text.of("board.contest.until", "end", end));
    }

    /** For a count of days since 1970. */
    public static String day(int day) {
        return Text.date(Daily.startOf(day), Formats.DateStyle.UTC_DAY);
    }

    /** Where a game would stand if it were submitted. */
    public static String prospect(Leaderboard board, Division division, BoardRow game, Names names) {
        BoardContest contest = board.contest();
        try {
            if (contest != null) {
                contest.admit(division, game);
            }
        } catch (FormatException e) {
            return Text.of("board.prospect.noEntry", "problem", e.problem());
        }
        BoardTable table = board.tableOf(division);
        String where = heading(board, division);
        if (table == null) {
            return Text.of("board.prospect.first", "table", where);
        }
        BoardRow own = rowOf(table, game.name(), names);
        if (own != null && !division.ranking().beats(division.figure(game), division.figure(own))) {
            return Text.of("board.prospect.notBest", "result", result(division, own), "table", where);
        }
        int place = table.placeOf(game);
        return place > Standings.MOST_ROWS
                ? Text.of("board.prospect.unlisted", "rows", Standings.MOST_ROWS, "table", where)
                : Text.of("board.prospect.place", "place", place, "table", where);
    }

    /** The row of this name, in any spelling. */
    public static @Nullable BoardRow rowOf(BoardTable table, String name, Names names) {
        String key = names.key(name);
        return table.rows().stream()
                .filter(row -> names.key(row.name()).equals(key))
                .findFirst()
                .orElse(null);
    }
}

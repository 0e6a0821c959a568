package tromi.player.history;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import tromi.engine.Game;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.grade.Standing;
import tromi.replay.StackingStats;
import tromi.rules.scoring.EfficiencyScoring;

/** A player's games as a table for spreadsheets. */
public final class HistoryCsv {

    private static final String HEADER = "Date,Time (UTC),Name,Mode,Ending,Score,Lines,Pieces,Seconds,Ranked,"
            + "Counted for grade,Grade after,Meter after,Efficiency,Quad lines,Holes,Seed,Game";

    private static final int THOUSAND = 1000;

    private static final long MILLIS_PER_DAY = 86_400_000;

    private HistoryCsv() {}

    public static String of(Player player, ModeNames modes) {
        StringBuilder csv = new StringBuilder(Csv.BYTE_ORDER_MARK + HEADER + Csv.LINE_END);
        for (PlayerTotals.Entry entry : PlayerTotals.of(player).entries()) {
            GameRecord game = entry.game();
            Standing after = entry.verdict().after();
            StackingStats stackingStats = game.details().stackingStats();
            List<String> cells = List.of(
                    dateAndTime(game.time()),
                    Csv.text(player.name()),
                    Csv.text(modes.of(game)),
                    game.state().id(),
                    "" + game.score(),
                    "" + game.lines(),
                    "" + game.placed(),
                    decimal(game.frames(), Game.FRAMES_PER_SECOND),
                    game.details().ranked() ? "yes" : "no",
                    entry.verdict().counted() ? "yes" : "no",
                    after.grade().englishName(),
                    "" + after.meter(),
                    stackingStats == null || stackingStats.efficiency() == 0
                            ? ""
                            : decimal(stackingStats.efficiency(), EfficiencyScoring.FULL_EFFICIENCY),
                    stackingStats == null ? "" : "" + stackingStats.quadLines(),
                    stackingStats == null ? "" : "" + stackingStats.holes(),
                    "" + game.seed(),
                    // A bare id such as 12e4567890123456 would be read as a number.
                    Csv.text("#" + game.id()));
            csv.append(String.join(",", cells)).append(Csv.LINE_END);
        }
        return csv.toString();
    }

    /** With three places, rounded down. */
    private static String decimal(int number, int unit) {
        return number / unit + "." + ("" + (THOUSAND + number % unit * THOUSAND / unit)).substring(1);
    }

    /** In UTC, as two cells. Not by a DateTimeFormatter, whose time zone tables would slow the page's start. */
    private static String dateAndTime(long millis) {
        LocalTime time = LocalTime.ofSecondOfDay(Math.floorMod(millis, MILLIS_PER_DAY) / 1000);
        return LocalDate.ofEpochDay(Math.floorDiv(millis, MILLIS_PER_DAY)) + "," + time
                + (time.getSecond() == 0 ? ":00" : "");
    }
}

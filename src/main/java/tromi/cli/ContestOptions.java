package tromi.cli;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardRow;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** The options that make a static leaderboard a contest. */
final class ContestOptions {
    @Option(
            names = "--mode",
            paramLabel = "ID",
            description = "Makes the board a contest of this built-in mode or mode file.")
    private @Nullable String mode;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The contest's one seed. Without it, games are dealt at random.")
    private @Nullable Long seed;

    @Option(
            names = "--from",
            paramLabel = "DATE",
            description = "The contest's first day in UTC, as 2027-01-09, or its start, as 2027-01-09T18:00+09:00.")
    private @Nullable String from;

    @Option(names = "--until", paramLabel = "DATE", description = "Its last day, or its end.")
    private @Nullable String until;

    /** Null if none of them was given. */
    @Nullable
    BoardContest contest(Subcommand command) throws IOException {
        if (mode == null) {
            if (seed != null || from != null || until != null) {
                throw command.wrongCall(Text.of("cli.board.contestNeedsMode"));
            }
            return null;
        }
        long starts = from == null ? BoardContest.NO_START : time(command, "--from", from, 0);
        long ends = until == null ? BoardContest.NO_END : time(command, "--until", until, 1);
        if (ends <= starts) {
            throw command.wrongCall(Text.of("cli.board.contestEndsFirst"));
        }
        int dealt = seed == null ? BoardRow.NO_SEED : command.inRange("--seed", seed, Integer.MAX_VALUE);
        return new BoardContest(command.modeOption(mode), dealt, starts, ends);
    }

    /** A day alone stands for the midnight so many days after its start. */
    private static long time(Subcommand command, String option, String given, int daysAfter) {
        String text = given.strip().replace(' ', 'T');
        try {
            OffsetDateTime time = text.contains(":")
                    ? OffsetDateTime.parse(text)
                    : LocalDate.parse(text).plusDays(daysAfter).atStartOfDay().atOffset(ZoneOffset.UTC);
            return Math.min(Math.max(time.toInstant().toEpochMilli(), BoardContest.NO_START), BoardContest.NO_END);
        } catch (DateTimeException | ArithmeticException e) {
            throw command.wrongCall(
                    Text.of("cli.board.badDate", "option", option, "found", FormatException.quote(given)));
        }
    }
}

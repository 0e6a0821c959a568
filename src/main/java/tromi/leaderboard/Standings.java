package tromi.leaderboard;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tromi.rules.Mode;
import tromi.rules.Modes;

/** Ranks checked games into tables. The order in which they come makes no difference. */
public final class Standings {
    public static final int MOST_ROWS = 1000;
    public static final int MOST_DAYS = 90;
    public static final int MOST_TABLES = 300;

    private final List<BoardTable> tables = new ArrayList<>();

    /** For games that {@link Copies} has let through. */
    public Standings(List<Candidate> candidates) {
        Map<String, String> modeNames = new HashMap<>();
        Map<String, Map<String, Candidate>> bests = new TreeMap<>();
        for (Candidate candidate :
                candidates.stream().sorted(Candidate.EARLIEST_FIRST).toList()) {
            Division division = candidate.division();
            modeNames.putIfAbsent(division.mode(), division.modeName());
            bests.computeIfAbsent(division.key(), key -> new HashMap<>())
                    .merge(
                            candidate.player(),
                            candidate,
                            (best, next) -> division.compare(next.row(), best.row()) < 0 ? next : best);
        }
        for (Map<String, Candidate> best : bests.values()) {
            Division division = best.values().iterator().next().division();
            List<BoardRow> rows = best.values().stream()
                    .sorted(Candidate.EARLIEST_FIRST)
                    .map(Candidate::row)
                    .sorted(division::compare)
                    .toList();
            tables.add(new BoardTable(division.named(Objects.requireNonNull(modeNames.get(division.mode()))), rows));
        }
        sortTables();
    }

    /** How many rows there would be with no limits. */
    public int rows() {
        return tables.stream().mapToInt(table -> table.rows().size()).sum();
    }

    /** Within the limits. A board that would be too large to read has shorter tables. */
    public Leaderboard board(String title, Submission submission, @Nullable BoardContest contest) {
        for (int mostRows = MOST_ROWS; ; mostRows /= 2) {
            Leaderboard board = new Leaderboard(title, submission, tablesOf(mostRows), contest);
            if (BoardFile.write(board).getBytes(StandardCharsets.UTF_8).length <= BoardFile.KIND.mostBytes()) {
                return board;
            }
        }
    }

    private List<BoardTable> tablesOf(int mostRows) {
        List<BoardTable> kept = new ArrayList<>();
        int days = 0;
        for (BoardTable table : tables) {
            days += table.division().isDaily() ? 1 : 0;
            if (kept.size() < MOST_TABLES && (!table.division().isDaily() || days <= MOST_DAYS)) {
                kept.add(new BoardTable(
                        table.division(), table.rows().stream().limit(mostRows).toList()));
            }
        }
        return kept;
    }

    /** The built-in modes, the days from the latest, then custom modes from the most played, so those are cut first. */
    private void sortTables() {
        Map<String, Integer> rowsByMode = new HashMap<>();
        tables.forEach(
                table -> rowsByMode.merge(table.division().mode(), table.rows().size(), Integer::sum));
        List<String> builtIn = Modes.ALL.stream().map(Mode::id).toList();
        tables.sort(Comparator.comparing(
                BoardTable::division,
                Comparator.comparing(Division::isCustom)
                        .thenComparing(Division::isDaily)
                        .thenComparingInt(division -> builtIn.indexOf(division.mode()))
                        .thenComparingInt(division -> -rowsByMode.getOrDefault(division.mode(), 0))
                        .thenComparing(Division::mode)
                        .thenComparing(Division::category)
                        .thenComparingInt(division -> -division.day())));
    }
}

package tromi.leaderboard;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A community's tables, and how to get onto them. */
public record Leaderboard(
        String title,
        Submission submission,
        List<BoardTable> tables,
        @Nullable BoardContest contest) {
    public static final String UNTITLED = "Leaderboard";
    public static final int LONGEST_TITLE = 80;

    public Leaderboard(String title, Submission submission, List<BoardTable> tables) {
        this(title, submission, tables, null);
    }

    /** Null if nobody has played in that division. */
    public @Nullable BoardTable tableOf(Division division) {
        return tables.stream()
                .filter(table -> table.division().key().equals(division.key()))
                .findFirst()
                .orElse(null);
    }
}

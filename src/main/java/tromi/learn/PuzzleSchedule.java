package tromi.learn;

/**
 * When a puzzle comes back. Each time that it is solved unaided and at the first try, it stays away for longer.
 *
 * @param solved how often that has happened in a row
 * @param due in milliseconds since 1970
 */
public record PuzzleSchedule(int solved, long due) {
    private static final int[] DAYS_AWAY = {1, 3, 7, 21};
    public static final int SOLVES_TO_LEARN = DAYS_AWAY.length + 1;

    private static final long HOUR = 3_600_000;
    /** So that someone who plays every evening finds it there even when they come early. */
    private static final int HOURS_EARLY = 6;

    public static PuzzleSchedule fresh(long now) {
        return new PuzzleSchedule(0, now);
    }

    public PuzzleSchedule after(boolean solvedAtOnce, long now) {
        PuzzleSchedule next = new PuzzleSchedule(solvedAtOnce ? solved + 1 : 0, now);
        return new PuzzleSchedule(next.solved, now + (next.daysAway() * 24 - HOURS_EARLY) * HOUR);
    }

    public int daysAway() {
        return DAYS_AWAY[Math.max(0, Math.min(solved, DAYS_AWAY.length) - 1)];
    }

    public boolean isLearned() {
        return solved >= SOLVES_TO_LEARN;
    }

    /** A date further off than any wait was set by a wrong clock. */
    public boolean isDue(long now) {
        return !isLearned() && (due <= now || due > now + daysAway() * 24L * HOUR);
    }
}

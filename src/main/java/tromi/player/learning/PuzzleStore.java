package tromi.player.learning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tromi.learn.Puzzle;
import tromi.learn.PuzzleSchedule;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.Saves;

/** Each player's puzzles, and when they are due. */
public final class PuzzleStore {
    public static final String PUZZLE = "puzzle.";
    /** No more are made while a player has so many still to learn. */
    public static final int MOST_OPEN = 60;

    private final Saves saves;

    public PuzzleStore(Saves saves) {
        this.saves = saves;
    }

    /** Learned ones too, soonest due first. With no player there are none. */
    public List<SavedPuzzle> of(@Nullable Player player) {
        List<String> accountIds = player == null ? List.of() : saves.players().accountIds(player);
        List<SavedPuzzle> puzzles = new ArrayList<>();
        for (String name : new TreeSet<>(saves.documents().names(PUZZLE))) {
            SavedPuzzle saved = saves.documents().read(name, SavedPuzzle::read);
            if (saved != null && accountIds.contains(saved.accountId())) {
                puzzles.add(saved);
            }
        }
        puzzles.sort(Comparator.comparingLong(saved -> saved.schedule().due()));
        return puzzles;
    }

    public List<Puzzle> dueFor(@Nullable Player player) {
        long now = saves.platform().now();
        return of(player).stream()
                .filter(saved -> saved.schedule().isDue(now))
                .map(saved -> Objects.requireNonNull(saved.puzzle()))
                .toList();
    }

    public boolean hasAnyFrom(String gameId) {
        return !saves.documents().names(PUZZLE + gameId + ".").isEmpty();
    }

    public int roomFor(Player player) {
        return MOST_OPEN
                - (int) of(player).stream()
                        .filter(saved -> saved.puzzle() != null)
                        .count();
    }

    /** Those that are stored already keep their schedules. */
    public void add(Player player, List<Puzzle> found) {
        long now = saves.platform().now();
        found.stream()
                .filter(puzzle -> saves.documents().text(PUZZLE + puzzle.id()) == null)
                .limit(Math.max(0, roomFor(player)))
                .forEach(puzzle -> save(
                        puzzle,
                        new SavedPuzzle(
                                saves.players().accountIdToSave(player), now, PuzzleSchedule.fresh(now), puzzle)));
    }

    /**
     * Returns its new schedule. After a failure it stays due. Null if it is not stored or not due, as a try then changes
     * nothing.
     */
    public @Nullable PuzzleSchedule onTry(Puzzle puzzle, boolean solved, boolean atOnceAndUnaided) {
        SavedPuzzle saved = saves.documents().read(PUZZLE + puzzle.id(), SavedPuzzle::read);
        long now = saves.platform().now();
        if (saved == null || !saved.schedule().isDue(now)) {
            return null;
        }
        PuzzleSchedule next = solved
                ? saved.schedule().after(atOnceAndUnaided, now)
                : new PuzzleSchedule(0, saved.schedule().due());
        // A change must come after the one before it, even if the clock was ahead then.
        long time = Math.max(now, Math.min(saved.time() + 1, GameRecord.END_OF_TIME));
        save(puzzle, new SavedPuzzle(saved.accountId(), time, next, next.isLearned() ? null : puzzle));
        return next;
    }

    private void save(Puzzle puzzle, SavedPuzzle saved) {
        saves.documents().replace(PUZZLE + puzzle.id(), saved.json(), SavedPuzzle::read);
    }
}

package tromi.rules.config;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.HardDrop;
import tromi.rules.Count;
import tromi.rules.lock.LockReset;
import tromi.rules.pieces.PieceSet;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.rotation.Rotations;
import tromi.rules.scoring.Scorings;
import tromi.rules.speed.TromiSpeeds;

/** Everything that a mode can set. */
public final class Options {
    /** In the order of a file, on which identities depend. */
    private static final List<Option<?>> ALL = new ArrayList<>();

    public static final Option.Range WIDTH = range("field", "width", 4, 10, 10);
    public static final Option.Range HEIGHT = range("field", "height", 4, 20, 20);
    public static final Option.Flag HIDDEN_ROWS = flag("field", "hiddenRows", false);

    public static final Option.Choice<PieceSet> PIECES =
            choice("pieces", "set", PieceSet.TETROMINOES, List.of(PieceSet.values()));
    public static final Option.Choice<Randomizers> RANDOMIZER =
            choice("pieces", "randomizer", Randomizers.TROMI, List.of(Randomizers.values()));
    public static final Option.Range PREVIEWS = range("pieces", "previews", 0, 1, 8);
    public static final Option.Flag HOLD = flag("pieces", "hold", false);

    public static final Option.Choice<HardDrop> HARD_DROP =
            choice("drops", "hard", HardDrop.NONE, List.of(HardDrop.values()));
    public static final Option.Flag SOFT_DROP_LOCKS = flag("drops", "softLocks", true);

    public static final Option.Choice<Rotations> ROTATION =
            choice("rotation", "system", Rotations.TROMI, List.of(Rotations.values()));
    public static final Option.Flag IRS = flag("rotation", "irs", true);
    public static final Option.Flag HALF_TURNS = flag("rotation", "halfTurns", false);

    public static final Option.Choice<LockReset> LOCK_RESET =
            choice("lock", "reset", LockReset.LOWEST_ROW, List.of(LockReset.values()));
    public static final Option.Range LOCK_MOVES = range("lock", "moves", 1, 15, 999);

    public static final Option.Flag OWN_HANDLING = flag("speed", "ownHandling", false);
    public static final Option.Choice<Count> SPEED_BY = choice(
            "speed", "by", Count.SCORE, List.of(Count.SCORE, Count.LINES, Count.PIECES, Count.LEVEL, Count.TIME));
    public static final TableOption SPEEDS = listed(new TableOption("speed", "table", TromiSpeeds.table()));

    public static final Option.Choice<Count> PROGRESS =
            choice("progress", "counts", Count.LINES, List.of(Count.LINES, Count.PIECES, Count.LEVEL));
    public static final Option.Flag LEVEL_BLOCKS = flag("progress", "levelBlocks", false);

    public static final Option.Choice<Count> LEVELS_BY = choice(
            "levels", "by", Count.SCORE, List.of(Count.NONE, Count.SCORE, Count.LINES, Count.PIECES, Count.TIME));
    public static final Option.Range LEVEL_EVERY = range("levels", "every", 1, 60_000, 1_000_000);
    public static final Option.Range LAST_LEVEL = range("levels", "last", 1, 9, 999);

    public static final Option.Range START_ROWS = range("garbage", "startRows", 0, 0, 18);
    public static final Option.Flag MESSY = flag("garbage", "messy", false);
    public static final Option.Flag GARBAGE_RISES = flag("garbage", "rises", false);
    public static final Option.Range SHORTEST_WAIT = range("garbage", "shortestWait", 1, 10, 600);
    public static final Option.Range LONGEST_WAIT = range("garbage", "longestWait", 1, 20, 600);

    public static final Option.Flag ATTACK = flag("garbage", "attack", false);

    public static final Option.Choice<Scorings> SCORING =
            choice("scoring", "system", Scorings.TROMI, List.of(Scorings.values()));
    public static final Option.Flag COMBOS = flag("scoring", "combos", true);
    public static final Option.Flag MULTI_ROW = flag("scoring", "multiRowClears", true);
    public static final Option.Flag TWISTS = flag("scoring", "twists", true);
    public static final Option.Flag PROGRESS_POINTS = flag("scoring", "progressPoints", true);
    public static final Option.Flag SPEED_POINTS = flag("scoring", "speedPoints", true);

    public static final Option.Choice<Count> GOAL = choice(
            "goal",
            "count",
            Count.LINES,
            List.of(Count.LINES, Count.TIME, Count.LEVEL, Count.PIECES, Count.GARBAGE, Count.NONE));
    public static final Option.Range TARGET = range("goal", "target", 1, 300, 99_999);
    public static final Option.Choice<Count> RANKED_BY =
            choice("goal", "rankedBy", Count.SCORE, List.of(Count.SCORE, Count.TIME, Count.LINES));

    private Options() {}

    public static List<Option<?>> all() {
        return List.copyOf(ALL);
    }

    private static Option.Flag flag(String group, String key, boolean usual) {
        return listed(new Option.Flag(group, key, usual));
    }

    private static Option.Range range(String group, String key, int least, int usual, int most) {
        return listed(new Option.Range(group, key, least, usual, most));
    }

    private static <E extends Enum<E>> Option.Choice<E> choice(String group, String key, E usual, List<E> choices) {
        return listed(new Option.Choice<>(group, key, usual, choices));
    }

    private static <O extends Option<?>> O listed(O option) {
        ALL.add(option);
        return option;
    }
}

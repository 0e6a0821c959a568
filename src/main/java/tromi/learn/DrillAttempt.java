package tromi.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.evaluation.FieldFeatures;
import tromi.bot.moves.FinessePress;
import tromi.bot.moves.FinesseTracker;
import tromi.bot.moves.PieceFinesse;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.engine.Lock;
import tromi.engine.PieceSimulator;
import tromi.engine.Spin;
import tromi.rules.scenario.FieldText;
import tromi.rules.scoring.EfficiencyScoring;

/** One try at a drill. It judges each piece as it locks, and ends the game with its verdict. */
public final class DrillAttempt {
    private static final int MILLIONTHS_PER_CENT = EfficiencyScoring.FULL_EFFICIENCY / 100;

    private final DrillGoal goal;
    private final Game game;
    private final FinesseTracker finesse;

    private DrillVerdict verdict = DrillVerdict.UNDECIDED;
    private PlacedPieces placed = PlacedPieces.NONE;
    private int reached;
    /** Without the latest piece, until the next one appears. */
    private Field fieldBefore;

    private @Nullable PieceFinesse lastFinesse;
    private boolean preRotated;
    private boolean charged;

    public DrillAttempt(Drill drill, Handling handling) {
        goal = drill.goal();
        game = drill.newGame(handling);
        finesse = new FinesseTracker(game);
        fieldBefore = game.field().copy();
    }

    /** As {@link Game#step}. */
    public int step(int held) {
        int events = game.step(held);
        PieceFinesse judged = finesse.onFrame(game, held, events);
        lastFinesse = judged != null ? judged : lastFinesse;
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED)) {
            placed = placed.after(lock.piece(), fieldBefore);
            reached += gainFrom(lock);
            verdict = judge(held);
        }
        if (verdict == DrillVerdict.UNDECIDED && game.isOver()) {
            verdict = DrillVerdict.TOPPED_OUT;
        }
        if (verdict != DrillVerdict.UNDECIDED) {
            return events | (verdict == DrillVerdict.SOLVED ? game.finish() : game.giveUp());
        }
        if (Events.any(events, Events.SPAWNED)) {
            PieceSimulator piece = game.simulator();
            fieldBefore = game.field().copy();
            preRotated = Events.any(events, Events.PRE_ROTATED);
            charged = piece != null && piece.isCharged();
        }
        return events;
    }

    /** To look at; only {@link #step} may play it. */
    public Game game() {
        return game;
    }

    public DrillGoal goal() {
        return goal;
    }

    public DrillVerdict verdict() {
        return verdict;
    }

    /** Of what the aim counts. */
    public int reached() {
        return reached;
    }

    /** For the latest piece that locked. Empty if it needed none, or cannot be judged. */
    public List<FinessePress> fewestPresses() {
        return lastFinesse == null || lastFinesse.fewest() == null ? List.of() : lastFinesse.fewest();
    }

    /** Once it is decided: the field that the last piece met. */
    public Field fieldBefore() {
        return fieldBefore;
    }

    /** All that has been placed. */
    public Picture picture() {
        return placed.picture();
    }

    PlacedPieces placed() {
        return placed;
    }

    static boolean hasGrey(Field field) {
        return FieldText.rows(field).stream().anyMatch(row -> row.indexOf(Field.GREY) >= 0);
    }

    private int gainFrom(Lock lock) {
        return switch (goal.aim()) {
            case LINES -> lock.lines();
            case QUADS -> lock.lines() >= Lock.QUAD ? 1 : 0;
            case T_SPIN_LINES -> lock.award().spin() == Spin.T_SPIN ? lock.lines() : 0;
            case PERFECT_CLEAR -> game.field().topRow() == game.field().height() ? 1 : 0;
            case DIG -> hasGrey(game.field()) ? 0 : 1;
            case SURVIVE -> game.placed() == goal.pieces() ? 1 : 0;
            case PICTURE -> goal.pictures().contains(placed.picture()) ? 1 : 0;
        };
    }

    private DrillVerdict judge(int held) {

        for (DrillGoal.Rule rule : goal.rules()) {
            DrillVerdict fault = faultUnder(rule, held);
            if (fault != null) {
                return fault;
            }
        }
        if (goal.aim() == DrillGoal.Aim.PICTURE
                && goal.pictures().stream().noneMatch(whole -> whole.contains(placed.picture()))) {
            return goal.outlined() ? DrillVerdict.MISSED_OUTLINE : DrillVerdict.POOR_PLACE;
        }
        if (reached < goal.count()) {
            return game.placed() < goal.pieces() ? DrillVerdict.UNDECIDED : DrillVerdict.OUT_OF_PIECES;
        }
        boolean slow = game.scoring() instanceof EfficiencyScoring scoring
                && scoring.efficiency() < goal.efficiency() * MILLIONTHS_PER_CENT;
        return slow ? DrillVerdict.TOO_SLOW : DrillVerdict.SOLVED;
    }

    private @Nullable DrillVerdict faultUnder(DrillGoal.Rule rule, int held) {
        return switch (rule) {
            case NO_GAPS -> coveredIn(game.field()) > coveredIn(fieldBefore) ? DrillVerdict.COVERED_GAP : null;
            case IRS -> preRotated ? null : DrillVerdict.NO_IRS;
            case CHARGE -> charged ? null : DrillVerdict.NO_CHARGE;
            case HARD_DROP -> Buttons.any(held, Buttons.HARD_DROP) ? null : DrillVerdict.NO_HARD_DROP;
            case FEWEST_PRESSES -> finesse.faults() > 0 ? DrillVerdict.EXTRA_PRESSES : null;
        };
    }

    private static int coveredIn(Field field) {
        return new FieldFeatures(field).coveredCells();
    }
}

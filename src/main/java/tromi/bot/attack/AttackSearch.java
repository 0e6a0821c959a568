package tromi.bot.attack;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.bot.evaluation.Objective;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.bot.strategy.VisibleState;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.PlacementStats;
import tromi.engine.Spin;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Option;
import tromi.rules.config.Options;
import tromi.rules.scoring.TSpins;

/**
 * Scores placements by the best sequence that each can begin, through the previews and the hold: a beam search for
 * attack, with T-spins and back-to-back. It does a fixed amount of work in whole numbers, so it chooses alike everywhere.
 */
public final class AttackSearch implements Strategy {
    /** So that a unit of loss is about what a hole costs. */
    public static final double WORTH_PER_UNIT = 300;

    /** At full strength. */
    public static final int FULL_WIDTH = 120;

    /** Of two equal places, the one that is reached sooner wins. */
    private static final double FRAME = 0.001;

    private final LineJudge judge;
    private final LandingFinder finder = new LandingFinder();
    private final int depth;
    private final int width;
    private final boolean hasHold;
    private final Line trial = new Line();

    /** Not a long, which is slow in a browser. */
    private double judged;

    // Of the search under way.
    private List<PieceBits> queue = List.of();
    private int lastT;
    private int[] bestByFirst = new int[0];

    /**
     * @param weights by {@link Feature}
     * @param depth the most pieces that it places, with the one in play
     * @param width how many sequences it follows to each next piece
     */
    public AttackSearch(Mode mode, int[] weights, int depth, int width) {
        judge = new LineJudge(weights);
        this.depth = depth;
        this.width = width;
        hasHold = mode.rules().controls().hold();
    }

    /** With the tuned weights, through every preview. */
    public AttackSearch(Mode mode, int width) {
        this(mode, Feature.tunedWeights(), Integer.MAX_VALUE, width);
    }

    /** Whether the mode has the field, the pieces and the rotation that it knows, and rewards spins. */
    public static boolean suits(Mode mode) {
        List<Option<?>> known =
                List.of(Options.WIDTH, Options.HEIGHT, Options.HIDDEN_ROWS, Options.PIECES, Options.ROTATION);
        return Objective.of(mode.config()) == Objective.SPINS
                && known.stream()
                        .allMatch(option -> mode.config()
                                .get(option)
                                .equals(Modes.VERSUS.config().get(option)));
    }

    /** How many it has judged so far. */
    public long positions() {
        return (long) judged;
    }

    @Override
    public double[] losses(VisibleState visible, List<Placement> placements) {
        queue = Stream.concat(Stream.of(visible.current()), visible.previews().stream())
                .map(PieceBits::of)
                .toList();
        lastT = queue.lastIndexOf(PieceBits.of(new Piece('T')));
        double[] losses = new double[placements.size()];
        int pieces = Math.min(depth, queue.size());
        Beam beam = new Beam(width);
        for (int placed = 1; placed <= pieces; placed++) {
            bestByFirst = new int[losses.length];
            Arrays.fill(bestByFirst, LineJudge.LOST);
            List<Line> lines = beam.best();
            beam = new Beam(width);
            if (placed == 1) {
                begin(visible, placements, beam);
            }
            for (Line line : lines) {
                extend(line, visible.heavy(), placed < pieces ? beam : null);
            }
            for (int first = 0; first < losses.length; first++) {
                losses[first] = bestByFirst[first] == LineJudge.LOST
                        ? losses[first] + Lookahead.CUT
                        : -bestByFirst[first] / WORTH_PER_UNIT;
            }
        }
        return losses;
    }

    @Override
    public double lossOf(PlacementStats effort) {
        return FRAME * effort.activeFrames();
    }

    private void begin(VisibleState visible, List<Placement> placements, Beam beam) {
        Field field = visible.position().field();
        Line start = new Line();
        Columns.copy(Columns.of(field), start.field);
        start.chain = visible.chain();
        start.waitingRows = visible.waitingRows();
        for (int first = 0; first < placements.size(); first++) {
            Placement placement = placements.get(first);
            ActivePiece piece = placement.piece();
            Piece held = visible.heldAfter(placement);
            trial.set(start);
            trial.first = first;
            trial.held = held == null ? null : PieceBits.of(held);
            trial.next = queue.size() - visible.previewsAfter(placement).size();
            lock(
                    PieceBits.of(piece.kind()),
                    piece.orientation(),
                    piece.x() + piece.shape().left(),
                    Columns.HEIGHT - 1 - piece.y() - piece.shape().bottom(),
                    TSpins.of(piece, field),
                    beam);
        }
    }

    /** The held piece can be played even when the one that would replace it is not yet shown. */
    private void extend(Line line, boolean heavy, @Nullable Beam beam) {
        PieceBits current = line.next < queue.size() ? queue.get(line.next) : null;
        if (current != null) {
            place(line, current, line.held, 1, heavy, beam);
        }
        if (line.held != null && !line.held.equals(current)) {
            place(line, line.held, current, 1, heavy, beam);
        } else if (hasHold && line.held == null && line.next + 1 < queue.size()) {
            place(line, queue.get(line.next + 1), current, 2, heavy, beam);
        }
    }

    private void place(
            Line line, PieceBits piece, @Nullable PieceBits held, int taken, boolean heavy, @Nullable Beam beam) {
        finder.find(line.field, piece, heavy, (orientation, x, y, spin) -> {
            trial.set(line);
            trial.held = held;
            trial.next += taken;
            lock(piece, orientation, x, y, spin, beam);
        });
    }

    private void lock(PieceBits piece, int orientation, int x, int y, Spin spin, @Nullable Beam beam) {
        piece.place(trial.field, orientation, x, y);
        judge.lock(trial, piece, y, spin, lastT >= trial.next);
        judged++;
        bestByFirst[trial.first] = Math.max(bestByFirst[trial.first], trial.worth);
        if (beam != null && trial.worth > LineJudge.LOST) {
            beam.offer(trial);
        }
    }
}

package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.bot.attack.AttackSearch;
import tromi.bot.coach.Reason.Kind;
import tromi.bot.evaluation.Evaluator;
import tromi.bot.evaluation.FieldFeatures;
import tromi.bot.evaluation.Move;
import tromi.bot.evaluation.Objective;
import tromi.bot.evaluation.Position;
import tromi.bot.moves.Landings;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.VisibleState;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Lock;
import tromi.engine.Piece;
import tromi.engine.Rules;
import tromi.rules.Mode;

/** Says what a placement did wrong, by the plainest thing in which it differs from a better one. */
final class Reasons {
    /** Only an I fills a gap one wide and this deep. */
    private static final int DEEP_WELL = 3;

    /** Not given in a mode where waiting for quads is poor play. */
    private static final List<Kind> ABOUT_QUADS = List.of(
            Kind.MISSED_QUAD, Kind.SMALL_LAST_CLEAR, Kind.MISSED_SPARE_LINES, Kind.SMALL_CLEAR, Kind.WELL_UNREACHABLE);

    private final Rules rules;
    private final boolean waitsForQuads;
    private final VisibleState visible;
    private final Position before;
    private final Move played;
    private final Move better;
    private final FieldFeatures own;
    private final FieldFeatures other;
    private final boolean forgotHold;
    private final boolean knowsSpins;

    Reasons(Mode mode, VisibleState visible, Lookahead strategy, Placement playedPlace, Placement betterPlace) {
        rules = mode.rules();
        waitsForQuads = Objective.of(mode.config()).waitsForQuads();
        knowsSpins = AttackSearch.suits(mode);
        this.visible = visible;
        before = visible.position();
        played = strategy.evaluate(visible, playedPlace);
        better = strategy.evaluate(visible, betterPlace);
        own = played.after().features();
        other = better.after().features();
        forgotHold = betterPlace.holds() && !playedPlace.holds();
    }

    Reason first() {
        List<Supplier<@Nullable Reason>> tests = List.of(
                this::fatal,
                () -> knowsSpins ? AttackReasons.of(visible, played, better) : null,
                this::finishing,
                this::covering,
                this::towering,
                this::clearing,
                this::noPlaceForPiece,
                this::recovery,
                this::shape);
        for (Supplier<@Nullable Reason> test : tests) {
            Reason reason = test.get();
            if (reason != null && (waitsForQuads || !ABOUT_QUADS.contains(reason.kind()))) {
                return reason;
            }
        }
        return forgotHold ? new Reason(Kind.SHOULD_HOLD) : new Reason(Kind.FEWER_OPTIONS);
    }

    private @Nullable Reason fatal() {
        if (played.ends() && played.lines() == 0) {
            return new Reason(Kind.LOCKED_OUT);
        }
        boolean blocks = !visible.previews().isEmpty()
                && landings(own, visible.previews().get(0)).isEmpty()
                && !landings(other, visible.previews().get(0)).isEmpty();
        if (blocks) {
            return new Reason(Kind.BLOCKED_SPAWN);
        }
        return better.lines() >= Lock.QUAD && played.lines() < Lock.QUAD ? new Reason(Kind.MISSED_QUAD) : null;
    }

    private @Nullable Reason finishing() {
        if (played.ends() && better.cost() < played.cost() && played.lines() < Lock.QUAD) {
            return new Reason(Kind.SMALL_LAST_CLEAR, played.lines(), "");
        }
        boolean spare = before.linesLeft() <= Evaluator.LAST_LINES && better.lines() > 0 && better.cost() < 0;
        return spare && played.lines() == 0 ? new Reason(Kind.MISSED_SPARE_LINES) : null;
    }

    private @Nullable Reason towering() {
        return own.tallest() > other.tallest() + 1 && own.tallest() > rules.height() / 2
                ? new Reason(Kind.TOWER)
                : null;
    }

    private @Nullable Reason covering() {
        FieldFeatures start = before.features();
        int well = start.well();
        boolean isWell = start.readyRows() > 0 || depthAt(start, well) >= DEEP_WELL;
        if (waitsForQuads && isWell && roofs(played, well) && !roofs(better, well)) {
            return new Reason(Kind.COVERED_WELL);
        }
        int holes = played.after().holes();
        if (holes > before.holes() && holes > better.after().holes()) {
            return new Reason(Kind.HOLES, holes - before.holes(), "");
        }
        return own.coveredCells() > Math.max(start.coveredCells(), other.coveredCells())
                ? new Reason(Kind.OVERHANG)
                : null;
    }

    private @Nullable Reason clearing() {
        if (played.lines() > 0 && played.lines() < Lock.QUAD && better.lines() == 0 && played.cost() > better.cost()) {
            return new Reason(Kind.SMALL_CLEAR, played.lines(), "");
        }
        boolean cutOff = played.piece().kind().letter() != 'I'
                && own.readyRows() >= 2
                && !reachesWell(own)
                && reachesWell(other);
        return cutOff ? new Reason(Kind.WELL_UNREACHABLE) : null;
    }

    /** The next piece matters most. */
    private @Nullable Reason noPlaceForPiece() {
        List<Piece> kinds = new ArrayList<>(
                visible.previews().subList(0, Math.min(1, visible.previews().size())));
        kinds.addAll(rules.pieces());
        for (int place = 0; place < kinds.size(); place++) {
            Piece kind = kinds.get(place);
            if (!hasCleanPlace(own, kind) && hasCleanPlace(other, kind)) {
                boolean next = place == 0 && !visible.previews().isEmpty();
                return new Reason(next ? Kind.NO_PLACE_FOR_NEXT : Kind.NO_PLACE, 0, String.valueOf(kind.letter()));
            }
        }
        return null;
    }

    private @Nullable Reason recovery() {
        if (other.coveredCells() < own.coveredCells()
                && other.coveredCells() < before.features().coveredCells()) {
            return better.lines() > 0 ? new Reason(Kind.MISSED_OPENING_HOLE) : new Reason(Kind.MISSED_FILLING_OVERHANG);
        }
        if (better.lines() > played.lines() && own.tallest() > rules.height() / 2) {
            return new Reason(Kind.STACKED_TOO_HIGH);
        }
        return heightOverHoles(own) > Math.max(heightOverHoles(other), heightOverHoles(before.features()))
                ? new Reason(Kind.BURIED_HOLE)
                : null;
    }

    private @Nullable Reason shape() {
        if (deepWells(own) > Math.max(1, deepWells(other))) {
            return new Reason(Kind.SECOND_WELL);
        }
        return roughness(own) > roughness(other) + 1 ? new Reason(Kind.ROUGH_SURFACE) : null;
    }

    /** Whether the piece lies in this column with empty cells under it. */
    private boolean roofs(Move move, int x) {
        return coveredIn(move.after().features(), x) > coveredIn(before.features(), x);
    }

    private boolean hasCleanPlace(FieldFeatures features, Piece kind) {
        return landings(features, kind).stream()
                .anyMatch(piece ->
                        new FieldFeatures(features.field().after(piece)).coveredCells() <= features.coveredCells());
    }

    private boolean reachesWell(FieldFeatures features) {
        return landings(features, new Piece('I')).stream()
                .anyMatch(piece -> piece.shape().left() == piece.shape().right() && piece.cellX(0) == features.well());
    }

    private List<ActivePiece> landings(FieldFeatures features, Piece kind) {
        return new Landings(rules, features.field(), kind, visible.heavy()).pieces();
    }

    private static int coveredIn(FieldFeatures features, int x) {
        Field field = features.field();
        return (int) IntStream.range(field.height() - features.height(x), field.height())
                .filter(y -> !field.isBlocked(x, y))
                .count();
    }

    /** The height of the columns that have an empty cell in them. */
    private static int heightOverHoles(FieldFeatures features) {
        return columns(features)
                .filter(x -> coveredIn(features, x) > 0)
                .map(features::height)
                .sum();
    }

    private static int depthAt(FieldFeatures features, int x) {
        int left = x == 0 ? Integer.MAX_VALUE : features.height(x - 1);
        int right = x == features.field().width() - 1 ? Integer.MAX_VALUE : features.height(x + 1);
        return Math.min(left, right) - features.height(x);
    }

    private static int deepWells(FieldFeatures features) {
        return (int)
                columns(features).filter(x -> depthAt(features, x) >= DEEP_WELL).count();
    }

    private static IntStream columns(FieldFeatures features) {
        return IntStream.range(0, features.field().width());
    }

    /** The steps from column to column, passing over the well. */
    private static int roughness(FieldFeatures features) {
        int[] heights = columns(features)
                .filter(x -> x != features.well())
                .map(features::height)
                .toArray();
        return IntStream.range(1, heights.length)
                .map(x -> Math.abs(heights[x] - heights[x - 1]))
                .sum();
    }
}

package tromi.bot.attack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tromi.bot.Boards;
import tromi.bot.Strength;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.PathScores;
import tromi.bot.strategy.VisibleState;
import tromi.engine.ActivePiece;
import tromi.engine.Buttons;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Piece;
import tromi.engine.Rotation;
import tromi.engine.Rules;
import tromi.engine.Spin;
import tromi.replay.Recording;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.scenario.FieldText;
import tromi.rules.scoring.TSpins;
import tromi.versus.BotPlanner;
import tromi.versus.BotStyle;

/** In each picture {@code #} marks where the piece should go. */
class AttackSearchTest {
    @Test
    void itSpinsATIntoADouble() {
        assertChooses("TOSZL", """
                XXXX......
                XXX###XXXX
                XXXX#XXXXX
                """);
    }

    @Test
    void itKicksATIntoATriple() {
        assertChooses("TOSZL", """
                XXXXX.....
                XXXX......
                XXXX#XXXXX
                XXXX##XXXX
                XXXX#XXXXX
                """);
    }

    @Test
    void itBuildsTheOverhangOfASlot() {
        assertChooses("OTSZS", """
                ..##......
                XX##....XX
                XXX...XXXX
                XXXX.XXXXX
                """);
    }

    @Test
    void itWaitsForAQuadWhenSafeAndClearsAtOnceWhenRowsWouldBuryIt() {
        String board = "XXXXXXXX..\n".repeat(2) + "XXXXXXXXX.\n".repeat(11);
        assertThat(choice("OOSZS", 8, board).piece())
                .satisfies(piece -> assertThat(piece.x() + piece.shape().left()).isEqualTo(8));
        String low = "XXXXXXXX..\n" + "XXXXXXXXX.\n".repeat(3);
        Game game = Boards.spawned(Modes.VERSUS, 0, "SJIOL", low);
        InputPath calm = choice("SJIOL", 0, low);
        calm.buttons().forEach(game::step);
        assertThat(game.lines()).isZero();
    }

    @Test
    void itKeepsUpItsAttackWithSpins() {
        Game game = Modes.VERSUS.newGame(9, Strength.FAST_HANDLING);
        BotPlanner planner = new BotPlanner(Modes.VERSUS, BotStyle.perfect(mode -> new AttackSearch(mode, 20)), 0, 0);
        game.step(Buttons.NONE);
        int spins = 0;
        for (int piece = 0; piece < 150; piece++) {
            planner.plan(game, game.frames()).buttons().forEach(game::step);
            spins += game.lastLock().attack().spin() == Spin.T_SPIN ? 1 : 0;
        }
        assertThat(game.attackCounts().earned()).isGreaterThan(85);
        assertThat(spins).isGreaterThan(9);
    }

    /** The engine's own search is the judge: what the bits find must be playable, and they must miss no line-clearing spin. */
    @Property(tries = 150, seed = "24")
    void theLandingsAreTheEngines(@ForAll long seed) {
        Random random = new Random(seed);
        Mode mode = Modes.custom("", "", Modes.VERSUS.config().with(Options.HALF_TURNS, false));
        Field field = mode.rules().emptyField();
        for (int y = 14; y < 20; y++) {
            int gap = random.nextInt(10);
            for (int x = 0; x < 10; x++) {
                if (x != gap && random.nextInt(8) < y - 12) {
                    field.fill(x, y, Field.GREY);
                }
            }
        }
        for (Piece kind : mode.rules().pieces()) {
            assertThat(byBits(field, kind))
                    .as("%s on %s", kind, FieldText.rows(field))
                    .isEqualTo(byEngine(mode.rules(), field, kind));
        }
    }

    private static Map<String, Spin> byBits(Field field, Piece kind) {
        Map<String, Spin> found = new TreeMap<>();
        PieceBits piece = PieceBits.of(kind);
        new LandingFinder().find(Columns.of(field), piece, false, (orientation, x, y, spin) -> {
            int[] cells = new int[Columns.WIDTH];
            piece.place(cells, orientation, x, y);
            assertThat(found.put(Arrays.toString(cells), spin)).as("told once").isNull();
        });
        return found;
    }

    /** From every drop, by every shift and turn with a fall after it. */
    private static Map<String, Spin> byEngine(Rules rules, Field field, Piece kind) {
        Map<String, Spin> found = new TreeMap<>();
        Set<List<Object>> seen = new HashSet<>();
        Deque<ActivePiece> queue = new ArrayDeque<>(List.of(rules.rotation().spawn(kind, field)));
        while (!queue.isEmpty()) {
            ActivePiece piece = queue.remove();
            boolean rests = piece.isResting(field);
            if (rests) {
                Field alone = rules.emptyField().after(piece);
                found.merge(
                        Arrays.toString(Columns.of(alone)),
                        TSpins.of(piece, field),
                        (one, other) -> one.compareTo(other) > 0 ? one : other);
            }
            for (int move = 0; move < 5; move++) {
                ActivePiece next = piece.copy();
                switch (move) {
                    case 0, 1 -> next.tryShift(field, 2 * move - 1);
                    case 2, 3 ->
                        rules.rotation()
                                .rotate(next, field, move == 2 ? Rotation.CLOCKWISE : Rotation.COUNTER_CLOCKWISE);
                    default -> {}
                }
                boolean stays = next.y() != piece.y() && !rests && move < 4;
                next.fall(field, rests || move == 4 ? Integer.MAX_VALUE : 0);
                if (!stays && seen.add(List.of(next.orientation(), next.x(), next.y(), TSpins.of(next, field)))) {
                    queue.add(next);
                }
            }
        }
        return found;
    }

    private static void assertChooses(String pieces, String board) {
        assertThat(Boards.isMarked(
                        choice(pieces, 0, board).piece(), Modes.VERSUS.rules().emptyField(), board))
                .isTrue();
    }

    private static InputPath choice(String pieces, int waiting, String board) {
        Recording side = new Recording("id", Boards.setup(Modes.VERSUS, 0, pieces, board));
        if (waiting > 0) {
            side.receive(waiting, 0);
        }
        side.step(Buttons.NONE);
        List<InputPath> paths = MoveFinder.paths(side.game(), InputSpeed.PERFECT).stream()
                .filter(path -> !path.holds())
                .toList();
        VisibleState visible = new GameObserver(Modes.VERSUS, InputSpeed.PERFECT).visible(side.game());
        return new PathScores(new AttackSearch(Modes.VERSUS, Feature.tunedWeights(), 3, 30), visible, paths)
                .best(paths);
    }
}

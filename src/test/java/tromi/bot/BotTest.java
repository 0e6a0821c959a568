package tromi.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.RandomModes;
import tromi.bot.moves.InputPath;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Handling;
import tromi.engine.Piece;
import tromi.engine.StartState;
import tromi.replay.InputLog;
import tromi.replay.Recording;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.scenario.FieldText;

class BotTest {
    private static final int PIECES = 12;
    private static final int MOST_FRAMES = 3000;

    @Property(tries = 150, seed = "6")
    void inAnyModeEachPieceLocksWhereAndWhenItWasPlannedAndTheReplayHolds(@ForAll long seed) {
        Random random = new Random(seed);
        Mode mode = RandomModes.mode(random);
        Strength strength = anyStrength(random);
        Bot bot = new Bot(mode, strength, 0);
        Setup setup = random.nextBoolean()
                ? strength.setup(mode, random.nextInt(1000))
                : Setup.fresh(mode, random.nextInt(1000), SeedSource.CHOSEN, RandomModes.handling(random));
        Recording recording = new Recording("0123456789abcdef", setup);
        Game game = recording.game();
        InputPath planned = null;
        int due = 0;
        while (!game.isOver() && game.placed() < PIECES) {
            int held = bot.buttons(game);
            if (planned == null && bot.path() != null) {
                planned = bot.path();
                due = game.frames() + planned.buttons().size();
            }
            boolean locked = Events.any(recording.step(held), Events.LOCKED);
            assertThat(locked).isEqualTo(game.frames() == due);
            if (locked) {
                assertThat(Boards.cells(game.lastLock().piece())).isEqualTo(Boards.cells(planned.piece()));
                planned = null;
            }
        }
        game.giveUp();
        String file = ReplayFile.write(recording.replay("Bot", 1)).toString();
        assertThat(Result.of(ReplayFile.parse(file).verified())).isEqualTo(Result.of(game));
    }

    @Property(tries = 120, seed = "6")
    void whatItCannotSeeYetNeverChangesItsButtons(@ForAll long seed) {
        Random random = new Random(seed);
        // Tromi at 20G chooses what to hold before the preview moves on, where a peek would pay most.
        Mode mode = random.nextInt(4) == 0 ? Modes.TRAINING : RandomModes.mode(random);
        Strength strength = anyStrength(random);
        List<Piece> kinds = mode.rules().pieces();
        List<Piece> shared = random.ints(mode.rules().previews() + 1 + random.nextInt(6), 0, kinds.size())
                .mapToObj(kinds::get)
                .toList();
        Game one = gameOf(mode, shared, 1);
        Game other = gameOf(mode, shared, 2);
        Bot ones = new Bot(mode, strength, 0);
        Bot others = new Bot(mode, strength, 0);
        while (!one.isOver() && one.frames() < MOST_FRAMES && shown(one).equals(shown(other))) {
            int held = ones.buttons(one);
            assertThat(others.buttons(other)).isEqualTo(held);
            one.step(held);
            other.step(held);
        }
    }

    @ParameterizedTest
    @CsvSource({"tromi, 15-kyu", "tromi-training, 9-dan", "20g-japanese, 3-dan", "modern, 5-kyu"})
    void aGradedStrengthIsNoQuickerThanItsInputSpeed(String modeId, String strengthId) {
        Strength strength = Strength.withId(strengthId);
        BotGame played = new BotGame(Modes.withId(modeId), 1, strength, 2000);
        Game game = played.recording().game();
        int before = Buttons.NONE;
        int earliest = 0;
        int presses = 0;
        while (!played.isOver()) {
            boolean inPlay = game.piece() != null;
            int placed = game.placed();
            int held = played.step();
            if (inPlay && (held & ~before) != 0) {
                assertThat(game.frames()).isGreaterThanOrEqualTo(earliest);
                assertThat(Integer.bitCount(held & ~before)).isOne();
                earliest = game.frames() + strength.inputSpeed().keyFrames();
                presses++;
            }
            if (!inPlay || game.placed() > placed) {
                earliest = game.frames() + strength.inputSpeed().reaction();
            }
            before = held;
        }
        assertThat(presses).isGreaterThan(20);
    }

    @Test
    void atTwentyGItClearsQuadsWithoutIdling() {
        Recording recording = new BotGame(Modes.TRAINING, 0, Strength.FULL, 2500).playToTheEnd();
        assertThat(recording.game().lines()).isGreaterThan(30);
        assertThat(recording.stackingStats().quadLines())
                .isGreaterThan(recording.game().lines() * 3 / 4);
        assertThat(recording.stackingStats().efficiency()).isGreaterThan(950_000);
    }

    @Test
    void aRaceForLinesWastesFewPieces() {
        Game game = new BotGame(Modes.FORTY_LINES, 0, Strength.FULL, InputLog.MOST_FRAMES)
                .playToTheEnd()
                .game();
        assertThat(game.state()).isEqualTo(GameState.FINISHED);
        assertThat(game.placed()).isLessThan(108);
    }

    @Test
    void aModeThatNoBuiltInResemblesIsPlayedToItsGoal() {
        ModeConfig narrow = ModeConfig.TROMI
                .with(Options.WIDTH, 6)
                .with(Options.HEIGHT, 14)
                .with(Options.RANDOMIZER, Randomizers.NES)
                .with(Options.TARGET, 40);
        Game game = new BotGame(Modes.custom("Narrow", "", narrow), 0, Strength.FULL, InputLog.MOST_FRAMES)
                .playToTheEnd()
                .game();
        assertThat(game.state()).isEqualTo(GameState.FINISHED);
    }

    @Test
    void theWeakestStrengthScoresAboutTheFirstGradesTarget() {
        int[] scores = IntStream.range(1000, 1015)
                .map(seed -> new BotGame(Modes.TROMI, seed, Strength.KYU_19, InputLog.MOST_FRAMES)
                        .playToTheEnd()
                        .game()
                        .score())
                .sorted()
                .toArray();
        assertThat(scores[scores.length / 2]).isBetween(13_333, 33_333);
    }

    private static Strength anyStrength(Random random) {
        return random.nextBoolean() ? Strength.FULL : Strength.values()[random.nextInt(Strength.values().length)];
    }

    /** The seed decides the later pieces, and when and where garbage rises. */
    private static Game gameOf(Mode mode, List<Piece> first, int seed) {
        return new Game(mode.rules(), new StartState(seed, mode.rules().emptyField(), first, 0, 0, Handling.USUAL));
    }

    private static List<Object> shown(Game game) {
        return List.of(
                FieldText.rows(game.field()),
                game.piece() == null ? "" : game.piece().kind(),
                game.heldPiece() == null ? "" : game.heldPiece(),
                IntStream.range(0, game.rules().previews())
                        .mapToObj(game::preview)
                        .toList(),
                game.garbageComing(),
                game.isOver());
    }
}

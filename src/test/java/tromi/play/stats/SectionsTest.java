package tromi.play.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.Fixtures;
import tromi.RandomModes;
import tromi.RecordedGames;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.engine.Lock;
import tromi.play.LevelPractice;
import tromi.replay.Playback;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Count;
import tromi.rules.LevelStarts;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.speed.SpeedTables;

class SectionsTest {
    private static final int PIECES = 130;

    @Test
    void sectionsAddUpToTheGameInBuiltInAndRandomModesFromAnyLevelResumedOrTakenOver() {
        Random random = new Random(22);
        List<Mode> stackable = new ArrayList<>(Modes.ALL);
        stackable.addAll(Modes.ALL);
        for (Count count : Options.LEVELS_BY.choices()) {
            ModeConfig config =
                    Modes.MODERN.config().with(Options.LEVELS_BY, count).with(Options.LEVEL_EVERY, 3);
            stackable.add(Modes.custom("Steep", "", config.with(Options.SPEEDS, SpeedTables.SPRINT)));
        }
        List<Mode> modes = new ArrayList<>(stackable);
        IntStream.range(0, 60).forEach(each -> modes.add(RandomModes.mode(random)));
        int divided = 0;
        for (Mode mode : modes) {
            List<Integer> levels = new LevelStarts(mode).levels();
            int level = levels.get(random.nextBoolean() ? 0 : random.nextInt(levels.size()));
            Setup setup =
                    new LevelPractice(mode, level).setup(random.nextInt(1000), SeedSource.RANDOM, RecordedGames.QUICK);
            Recording played = new Recording("a", setup);
            GameStats live = GameStats.following(played);
            IntConsumer step = held -> stepBoth(played, live, held);
            if (stackable.contains(mode)) {
                Amateur.playOn(played.game(), step, PIECES);
            } else {
                RandomModes.buttons(random, 400).forEach(step::accept);
            }
            played.game().giveUp();
            Replay replay = played.replay("Ana", 0);

            assertAddsUp(live, played);
            assertThat(GameStats.of(replay).sections()).isEqualTo(live.sections());
            int cut = random.nextInt(replay.inputLog().frames());
            assertThat(playOn(replay, cut, 0).sections()).isEqualTo(live.sections());
            playOn(replay, cut, cut);
            divided += live.sections().size() > 1 ? 1 : 0;
        }
        assertThat(divided).as("games with more than one section").isGreaterThan(15);
    }

    @Test
    void eachModeIsDividedInItsOwnWay() {
        assertThat(names(RecordedGames.tromi("Ana", 130_000))).containsExactly("Level 0", "Level 1", "Level 2");
        assertThat(names(RecordedGames.fortyLines("Ana")))
                .containsExactly("Lines 1–10", "Lines 11–20", "Lines 21–30", "Lines 31–40");
        assertThat(names(fixture("dig-race"))).startsWith("Rows 1–2").endsWith("Rows 9–10");
        SectionPlan japanese = SectionPlan.of(Modes.JAPANESE.config());
        Game game = new LevelPractice(Modes.JAPANESE, 300)
                .setup(1, SeedSource.RANDOM, Handling.USUAL)
                .newGame();
        assertThat(japanese.splitName(section(japanese.numberAt(game), true, 1, 0)))
                .isEqualTo("Level 300–399 took");

        List<Section> modern = GameStats.of(
                        Amateur.play(Modes.MODERN, 1, PIECES).replay("", 0))
                .endedSections();
        assertThat(modern).isNotEmpty().allMatch(level -> level.whole() && level.frames() == 1800);
    }

    @Test
    void aLevelIsComparedByWhatIsNotFixedInIt() {
        SectionPlan tromi = SectionPlan.of(Modes.TROMI.config());
        Section best = section(2, true, 3600, 3);

        assertThat(SectionFigure.TIME.against(tromi, section(2, true, 3528, 5), best))
                .isEqualTo(new Difference("−1.2", 1));
        assertThat(SectionFigure.HOLES.against(tromi, section(2, true, 3528, 5), best))
                .isEqualTo(new Difference("+2", -1));
        assertThat(SectionFigure.QUADS.against(tromi, best, best)).isEqualTo(new Difference("±0", 0));
        assertThat(SectionFigure.POINTS.against(tromi, best, best)).isNull();
        assertThat(SectionFigure.TIME.against(tromi, section(2, false, 60, 0), best))
                .isNull();
        assertThat(SectionFigure.EFFICIENCY.against(tromi, section(2, false, 60, 0), best))
                .isNotNull();
        assertThat(Stream.of(Modes.TROMI, Modes.MODERN, Modes.FORTY_LINES, Modes.JAPANESE)
                        .map(mode -> SectionFigure.in(SectionPlan.of(mode.config()))
                                .subList(0, 2)
                                .toString()))
                .containsExactly("[TIME, EFFICIENCY]", "[POINTS, QUADS]", "[TIME, PIECES]", "[TIME, POINTS]");
    }

    /** Takes a game up after so many frames, and plays the rest of its buttons. */
    private static GameStats playOn(Replay replay, int cut, int inherited) {
        Recording recording = Recording.after(replay.cutAt(cut, replay.setup()), "b", inherited);
        GameStats stats = GameStats.following(recording);
        for (int frame = cut; frame < replay.inputLog().frames(); frame++) {
            stepBoth(recording, stats, replay.inputLog().heldAfter(frame));
        }
        recording.game().giveUp();
        assertAddsUp(stats, recording);
        assertThat(inherited > 0 && stats.sections().get(0).whole()).isFalse();
        return stats;
    }

    private static void stepBoth(Recording recording, GameStats stats, int held) {
        if (!recording.game().isOver()) {
            stats.onFrame(held, recording.step(held));
        }
    }

    private static void assertAddsUp(GameStats stats, Recording played) {
        List<Section> sections = stats.sections();
        Result own = played.ownResult();
        long quads = new Playback(played.replay("", 0))
                .moments().stream()
                        .filter(moment -> moment.frame() > played.inheritedFrames() && moment.cleared() >= Lock.QUAD)
                        .count();
        double efficiency =
                sections.stream().mapToDouble(Section::efficiencySum).sum();
        assertThat(Stream.<ToIntFunction<Section>>of(
                                Section::frames,
                                Section::pieces,
                                Section::lines,
                                Section::points,
                                Section::quads,
                                Section::holes)
                        .map(figure -> sections.stream().mapToInt(figure).sum()))
                .as(played.setup().mode().id())
                .containsExactly(
                        own.frames(),
                        own.placed(),
                        own.lines(),
                        own.score(),
                        (int) quads,
                        played.stackingStats().holes());
        assertThat((int) (efficiency / Math.max(1, own.placed())))
                .isEqualTo(played.stackingStats().efficiency());
        assertThat(sections.stream().map(Section::number)).isSorted().doesNotHaveDuplicates();
    }

    private static Section section(int number, boolean whole, int frames, int holes) {
        return new Section(number, whole, frames, 50, 20, 60_000, 20_000_000, 4, holes);
    }

    private static Replay fixture(String mode) {
        return ReplayFile.parse(Fixtures.text("replays/" + mode + ".tromi-replay.json"));
    }

    private static List<String> names(Replay replay) {
        GameStats stats = GameStats.of(replay);
        return stats.sections().stream()
                .map(section -> stats.plan().heading() + " " + stats.plan().shortName(section))
                .toList();
    }
}

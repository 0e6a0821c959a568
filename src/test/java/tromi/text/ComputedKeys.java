package tromi.text;

import java.util.List;
import java.util.stream.Stream;
import tromi.art.landscape.Landscapes;
import tromi.bot.coach.Reason;
import tromi.bot.moves.FinessePress;
import tromi.browser.storage.StorageSafety;
import tromi.engine.Spin;
import tromi.leaderboard.api.ApiError;
import tromi.learn.DrillGoal;
import tromi.learn.DrillVerdict;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.play.learn.Explainer;
import tromi.play.stats.SectionFigure;
import tromi.play.wizard.Pace;
import tromi.play.wizard.SpeedColumn;
import tromi.play.wizard.Step;
import tromi.play.words.ImportText;
import tromi.play.words.Stat;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.ItemChange;
import tromi.player.history.Achievement;
import tromi.player.settings.Action;
import tromi.player.settings.KeyPreset;
import tromi.replay.Assist;
import tromi.replay.SeedSource;
import tromi.rules.Modes;
import tromi.rules.config.Option;
import tromi.rules.config.Options;
import tromi.rules.json.Ascii;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomError;

/** The keys that the source makes of a prefix and an id. A new constant is missed in the catalogue at once. */
final class ComputedKeys {
    private ComputedKeys() {}

    static List<String> after(String prefix) {
        return idsAfter(prefix).map(id -> prefix + id).toList();
    }

    private static Stream<String> idsAfter(String prefix) {
        return switch (prefix) {
            case "action." -> Stream.of(Action.values()).map(Action::id);
            case "api." -> idsOf(ApiError.values());
            case "assist." -> idsOf(Assist.values());
            case "column." -> Stream.of("place", "name", "result", "lines", "time", "date", "replay");
            case "callout.spin." -> idsOf(Spin.values());
            case "choice.name.", "choice.meaning." -> Options.all().stream().flatMap(ComputedKeys::choicesOf);
            case "habit.name.", "habit.phrase." -> Stream.of("idle", "holes", "clears");
            case "import.arriving." -> ImportText.COUNTED.stream().map(Ascii::camelCase);
            case "import.item." -> idsOf(ItemChange.Effect.values());
            case "import.omitted." -> idsOf(ImportPlan.Omission.values());
            case "keyPreset.name.", "keyPreset.meaning." -> idsOf(KeyPreset.values());
            case "landscape." -> Landscapes.IDS.stream();
            case "loss.name.", "loss.remedy." -> Stream.of("lines", "clears", "holes", "idle", "rest");
            case "mistake.", "mistakeWhy." -> idsOf(Reason.Kind.values());
            case "modeName.", "modeDescription." -> Modes.WITH_VERSUS.stream().map(mode -> Ascii.camelCase(mode.id()));
            case "option.name.", "option.meaning." -> Options.all().stream().map(Option::id);
            case "pace.name.", "pace.meaning." -> Pace.ALL.stream().map(Pace::id);
            case "replayInfo.seed." -> idsOf(SeedSource.values());
            case "safety." -> idsOf(StorageSafety.State.values());
            case "sections.figure." -> idsOf(SectionFigure.values());
            case "speed.heading.", "speed.name.", "speed.meaning." -> idsOf(SpeedColumn.values());
            case "stat." -> idsOf(Stat.values());
            case "step." -> idsOf(Step.values());
            case "summary.off." ->
                Stream.of(
                                Options.COMBOS,
                                Options.MULTI_ROW,
                                Options.TWISTS,
                                Options.PROGRESS_POINTS,
                                Options.SPEED_POINTS)
                        .map(Option::id);
            case "summary.on." ->
                Stream.of(
                                Options.SOFT_DROP_LOCKS,
                                Options.HIDDEN_ROWS,
                                Options.MESSY,
                                Options.ATTACK,
                                Options.LEVEL_BLOCKS,
                                Options.HALF_TURNS,
                                Options.IRS,
                                Options.OWN_HANDLING)
                        .map(Option::id);
            case "themeName.", "themeDescription." -> Stream.of("tromi", "modern", "paper", "jewel", "neon", "clear");
            case "unit.", "unit.suffix." ->
                Stream.of("columns", "rows", "moves", "points", "lines", "pieces", "seconds", "frames");
            default -> idsOfOtherAfter(prefix);
        };
    }

    private static Stream<String> idsOfOtherAfter(String prefix) {
        return switch (prefix) {
            case "drill.aim.", "drill.goal." -> idsOf(DrillGoal.Aim.values());
            case "drill.fault." -> idsOf(DrillVerdict.values()).skip(2);
            case "online.error." -> idsOf(RoomError.values());
            case "online.out." -> idsOf(ForfeitReason.values());
            case "online.phrase." -> idsOf(Phrase.values());
            case "drill.rule." -> idsOf(DrillGoal.Rule.values());
            case "finesse.press." -> idsOf(FinessePress.values());
            case "explain." -> idsOf(Explainer.Topic.values());
            case "lesson.name.", "lesson.task.", "lesson.done." ->
                Lessons.ALL.stream().map(lesson -> Ascii.camelCase(lesson.id()));
            case "lesson.chapter.", "lesson.about." -> idsOf(Lesson.Chapter.values());
            case "milestone." -> idsOf(Achievement.values());
            default -> throw new AssertionError("List here the ids that can follow " + prefix);
        };
    }

    private static Stream<String> choicesOf(Option<?> option) {
        return option instanceof Option.Choice<?> choice
                ? choice.choices().stream().map(each -> option.id() + "." + Ascii.camelCase(each))
                : Stream.of();
    }

    private static Stream<String> idsOf(Enum<?>[] constants) {
        return Stream.of(constants).map(Ascii::camelCase);
    }
}

package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tromi.bot.Bot;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.replay.InputLog;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.json.ReadableJson;
import tromi.text.Text;

@Command(
        name = "bot",
        description = "Lets the bot play a seed after another, on all cores: a line of JSON for each game, then a"
                + " summary as a message.")
final class BotCommand extends Subcommand {
    private static final int MOST_GAMES = 100_000;
    private static final int FRAMES_PER_MINUTE = 60 * Game.FRAMES_PER_SECOND;
    private static final String BASELINE = "dellacherie";

    @Option(names = "--mode", paramLabel = "ID", description = "A built-in mode, or a mode file. Default: tromi.")
    private String modeName = Modes.TROMI.id();

    @Option(names = "--games", paramLabel = "N", description = "Up to " + MOST_GAMES + ". Default: 1.")
    private long games = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Of the first game. Default: 0.")
    private long seed;

    @Option(
            names = "--strength",
            paramLabel = "ID",
            description = "19-kyu, 15-kyu, 10-kyu, 5-kyu, 1-kyu, 3-dan, 6-dan, 9-dan, full, or " + BASELINE
                    + " for the baseline. Default: full.")
    private String strengthName = Strength.FULL.id();

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "It gives up after this much play. Default: " + BotGame.MINUTES_WITHOUT_A_GOAL
                    + " in a mode with no goal, and otherwise the longest replay.")
    private @Nullable Long minutes;

    @Option(names = "--pieces", paramLabel = "N", description = "Makes so many pieces the mode's goal.")
    private @Nullable Long pieces;

    @Option(names = "--out", paramLabel = "DIR", description = "A folder for the replays.")
    private @Nullable String folder;

    @Override
    void run(StandardOutput out) throws IOException {
        int count = inRange("--games", games, 1, MOST_GAMES);
        int first = inRange("--seed", seed, Integer.MAX_VALUE - count + 1);
        List<String> players = Stream.concat(Stream.of(Strength.values()).map(Strength::id), Stream.of(BASELINE))
                .toList();
        String player = oneOf("--strength", strengthName, players, id -> id);
        Mode mode = withGoal(modeOption(modeName));
        int mostFrames = minutes == null
                ? BotGame.usualFrames(mode)
                : FRAMES_PER_MINUTE * inRange("--minutes", minutes, 1, InputLog.MOST_FRAMES / FRAMES_PER_MINUTE);
        OutputFolder replays = folder == null ? null : new OutputFolder(folder);
        List<Result> results = new ArrayList<>();
        List<Integer> attacks = new ArrayList<>();
        InOrder.run(count, game -> play(mode, first + game, player, mostFrames), replay -> {
            int itsSeed = replay.setup().startState().seed();
            if (replays != null) {
                String name = mode.id() + "-" + player + "-" + itsSeed + ".tromi-replay.json";
                replays.write(name, ReadableJson.of(ReplayFile.write(replay)));
            }
            JsonObject line = lineFor(itsSeed, replay.claim());
            if (mode.rules().attack() != null) {
                attacks.add(replay.verified().attackCounts().earned());
                line.add("placed", replay.claim().placed()).add("attack", attacks.get(attacks.size() - 1));
            }
            out.println(line);
            results.add(replay.claim());
        });
        tell(summaryOf(results));
        if (!attacks.isEmpty()) {
            double rows = attacks.stream().mapToLong(Integer::longValue).sum();
            tell(Text.of(
                    "cli.bot.attack",
                    "attack",
                    String.format(
                            Locale.ROOT,
                            "%.3f",
                            rows
                                    / Math.max(
                                            1,
                                            results.stream()
                                                    .mapToLong(Result::placed)
                                                    .sum()))));
        }
    }

    private Mode withGoal(Mode mode) {
        if (pieces == null) {
            return mode;
        }
        int target = inRange("--pieces", pieces, 1, Options.TARGET.most());
        return Modes.custom(
                mode.name(),
                mode.description(),
                mode.config().with(Options.GOAL, Count.PIECES).with(Options.TARGET, target));
    }

    private static Replay play(Mode mode, int seed, String player, int mostFrames) {
        Strength strength = Strength.withId(player);
        BotGame game = strength == null
                ? new BotGame(Bot.dellacherie(mode), player, Strength.FULL.setup(mode, seed), mostFrames)
                : new BotGame(mode, seed, strength, mostFrames);
        String name = strength == null ? "Dellacherie" : strength.playerName();
        return game.playToTheEnd().replay(name, System.currentTimeMillis());
    }

    private static JsonObject lineFor(int seed, Result result) {
        return Json.object()
                .add("seed", seed)
                .add("state", result.state().id())
                .add("score", result.score())
                .add("lines", result.lines())
                .add("frames", result.frames());
    }

    private static String summaryOf(List<Result> results) {
        long finished = results.stream()
                .filter(result -> result.state() == GameState.FINISHED)
                .count();
        int score = median(results, Result::score);
        int lines = median(results, Result::lines);
        int frames = median(results, Result::frames);
        return Text.of("cli.bot.finished", "finished", finished, "games", results.size()) + " "
                + Text.of("cli.bot.medians", "score", score, "lines", lines, "frames", frames);
    }

    private static int median(List<Result> results, ToIntFunction<Result> figure) {
        int[] sorted = results.stream().mapToInt(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}

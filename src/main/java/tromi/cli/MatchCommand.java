package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tromi.cli.tbp.Forfeit;
import tromi.cli.tbp.TbpPlanner;
import tromi.engine.Game;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.ReadableJson;
import tromi.text.Message;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.BotPace;
import tromi.versus.BotRounds;
import tromi.versus.BotSeat;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchSetup;
import tromi.versus.Round;

@Command(
        name = "match",
        description =
                "Lets two bots play rounds of versus, a seed after another, on all cores: a line of JSON for each round, then the score as a message.",
        showDefaultValues = true)
final class MatchCommand extends Subcommand {
    private static final int MOST_ROUNDS = 100_000;
    private static final int MOST_MILLIS = 60_000;
    private static final int MOST_SECONDS = 600;
    private static final int SLOWEST_PACE = 600;

    @Parameters(
            paramLabel = "PLAYER",
            arity = "2",
            description = "beginner, learner, regular, skilled, expert, master, unbeatable, " + Entrant.SOLO
                    + ", or \"tbp:COMMAND\" for a program that speaks TBP.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    private List<String> players = List.of();

    @Option(names = "--rounds", paramLabel = "N", description = "Up to " + MOST_ROUNDS + ".")
    private long rounds = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Of the first round.")
    private long seed;

    @Option(
            names = "--pace",
            paramLabel = "FRAMES",
            description = "Frames a piece for both. Without it each has its own, and a program has 20.")
    private @Nullable Long pace;

    @Option(
            names = "--think",
            paramLabel = "MS",
            description = "What a program gets for each piece before it is asked.")
    private long think = 100;

    @Option(names = "--patience", paramLabel = "SECONDS", description = "A program that answers no sooner forfeits.")
    private long patience = 10;

    @Option(names = "--out", paramLabel = "DIR", description = "A folder for the replays.")
    private @Nullable String folder;

    /** The forfeit is null if there was none. */
    private record Played(Match match, @Nullable Forfeit forfeit) {}

    @Override
    void run(StandardOutput out) throws IOException {
        int count = inRange("--rounds", rounds, 1, MOST_ROUNDS);
        int first = inRange("--seed", seed, Integer.MAX_VALUE - count + 1);
        inRange("--think", think, MOST_MILLIS);
        inRange("--patience", patience, 1, MOST_SECONDS);
        List<Entrant> entrants =
                players.stream().map(given -> Entrant.of(given, this)).toList();
        List<BotPace> paces = entrants.stream().map(this::paceOf).toList();
        OutputFolder replays = folder == null ? null : new OutputFolder(folder);
        int[] wins = new int[entrants.size()];
        InOrder.run(count, round -> play(first + round, entrants, paces), played -> {
            Match match = played.match();
            if (replays != null) {
                String id = "match-" + match.setup().seed();
                replays.write(
                        id + ".tromi-match.json",
                        ReadableJson.of(MatchFile.write(match.replay(id, System.currentTimeMillis(), false))));
            }
            out.println(lineFor(played));
            if (match.round().winner() != Round.NOBODY) {
                wins[match.round().winner()]++;
            }
        });
        tell(Text.of(
                "cli.match.score",
                "one",
                players.get(0),
                "wins",
                wins[0],
                "other",
                players.get(1),
                "losses",
                wins[1],
                "draws",
                count - wins[0] - wins[1]));
    }

    private BotPace paceOf(Entrant entrant) {
        if (pace == null) {
            return entrant.pace();
        }
        int frames = inRange("--pace", pace, 2, SLOWEST_PACE);
        return new BotPace(
                frames, Math.min(frames / 2, BotLevel.UNBEATABLE.pace().thinking()));
    }

    private Played play(int itsSeed, List<Entrant> entrants, List<BotPace> paces) {
        Match match = new Match(new MatchSetup(
                Modes.VERSUS, itsSeed, 1, entrants.stream().map(Entrant::seat).toList()));
        List<TbpPlanner> programs = new ArrayList<>();
        try {
            List<BotSeat> bots = new ArrayList<>();
            for (int seat = 0; seat < entrants.size(); seat++) {
                Entrant entrant = entrants.get(seat);
                if (entrant.command().isEmpty()) {
                    bots.add(BotSeat.of(match, seat, paces.get(seat), entrant.style()));
                } else {
                    programs.add(new TbpPlanner(
                            entrant.command(), seat, Duration.ofMillis(think), Duration.ofSeconds(patience)));
                    bots.add(new BotSeat(match.round().side(seat), paces.get(seat), programs.get(programs.size() - 1)));
                }
            }
            BotRounds.play(match.round(), bots, Round.MOST_FRAMES);
            return new Played(match, null);
        } catch (Forfeit forfeit) {
            match.round().giveUp(forfeit.seat());
            return new Played(match, forfeit);
        } catch (IOException e) {
            throw new FormatException(Message.of("cli.match.notStarted", "cause", String.valueOf(e.getMessage())));
        } finally {
            programs.forEach(TbpPlanner::close);
        }
    }

    private JsonObject lineFor(Played played) {
        Round round = played.match().round();
        List<Game> games = List.of(round.game(0), round.game(1));
        JsonObject line = Json.object()
                .add("seed", played.match().setup().seed())
                .add("winner", round.winner() == Round.NOBODY ? Json.NULL : Json.value(round.winner()))
                .add("frames", round.frames())
                .add("placed", JsonArrays.of(games, game -> Json.value(game.placed())))
                .add(
                        "attack",
                        JsonArrays.of(
                                games, game -> Json.value(game.attackCounts().earned())));
        Forfeit forfeit = played.forfeit();
        return forfeit == null
                ? line
                : line.add(
                        "forfeit",
                        Text.of(
                                "cli.match.forfeit",
                                "player",
                                players.get(forfeit.seat()),
                                "reason",
                                String.valueOf(forfeit.getMessage())));
    }
}

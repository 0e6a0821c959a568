package tromi.browser;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import java.util.List;
import java.util.stream.IntStream;
import org.teavm.jso.JSExport;
import tromi.engine.Randomizer;
import tromi.replay.Playback;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;
import tromi.rules.pieces.PieceSet;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.scenario.Simulation;
import tromi.versus.BotLevel;
import tromi.versus.BotRounds;
import tromi.versus.BotSeat;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

/** A second entry point for TeaVM, for tests alone: it hands the compiled engine to the test's script. */
public final class EngineProbe {
    private static Playback loaded;

    private EngineProbe() {}

    /** For the two functions that are timed. */
    @JSExport
    public static void load(String replay) {
        loaded = new Playback(ReplayFile.parse(replay));
    }

    @JSExport
    public static int verify() {
        return loaded.replay().verified().score();
    }

    @JSExport
    public static void seekTo(int frame) {
        loaded.seek(frame);
    }

    @JSExport
    public static String simulate(String scenarios) {
        return String.join("\n", Simulation.lines(scenarios).toList());
    }

    /** Where the replay stands after seeking to each of these frames. */
    @JSExport
    public static String seek(String replay, int[] frames) {
        Playback playback = new Playback(ReplayFile.parse(replay));
        JsonArray results = Json.array();
        for (int frame : frames) {
            playback.seek(frame);
            results.add(Simulation.result(playback.game()));
        }
        return results.toString();
    }

    @JSExport
    public static String deal(int kind, boolean pentominoes, int seed, int count) {
        Randomizer randomizer = Randomizers.values()[kind].start(
                seed, pentominoes ? PieceSet.PENTOMINOES.pieces() : PieceSet.TETROMINOES.pieces());
        StringBuilder letters = new StringBuilder();
        while (letters.length() < count) {
            letters.append(randomizer.deal().letter());
        }
        return letters.toString();
    }

    /** A round of two bots, as its file, once that has been checked. */
    @JSExport
    public static String duel(int seed, int frames) {
        Match match = new Match(
                new MatchSetup(Modes.VERSUS, seed, 1, List.of(Seat.of(BotLevel.EXPERT), Seat.of(BotLevel.MASTER))));
        List<BotSeat> bots = IntStream.range(0, 2)
                .mapToObj(seat -> {
                    BotLevel level = match.setup().seats().get(seat).bot();
                    return BotSeat.of(match, seat, level.pace(), level.style());
                })
                .toList();
        BotRounds.play(match.round(), bots, frames);
        return replayMatch(MatchFile.write(match.replay("duel", 0, false)).toString());
    }

    @JSExport
    public static String replayMatch(String file) {
        return MatchFile.write(MatchFile.parse(file).verified().replay("again", 0, false))
                .toString();
    }
}

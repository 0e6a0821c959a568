package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tromi.engine.Game;
import tromi.play.share.FileType;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.text.Message;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.Round;
import tromi.versus.Seat;

@Command(
        name = "verify",
        description = "Plays replays again and compares each with its claim: a line of JSON for each.")
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Replays of games or of matches.")
    private List<String> files = List.of();

    @Override
    void run(StandardOutput out) {
        int failed = 0;
        for (String file : files) {
            JsonObject line = Json.object().add("file", file);
            try {
                line.merge(verified(file));
            } catch (FormatException | IOException e) {
                line.add("valid", false).add("error", Tromi.describe(e));
                failed++;
            }
            out.println(line);
        }
        if (failed > 0) {
            throw new FormatException(Message.of("cli.verify.failed", "failed", failed, "total", files.size()));
        }
    }

    private static JsonObject verified(String file) throws IOException {
        String text = InputFile.textOf(file, MatchFile.KIND);
        if (FileType.of(text) == FileType.MATCH) {
            return verified(MatchFile.parse(text));
        }
        Replay replay = ReplayFile.parse(text);
        Game game = replay.verified();
        if (!game.isOver()) {
            throw new FormatException(Message.of("error.replayFile.unfinished"));
        }
        return Json.object()
                .add("valid", true)
                .add("mode", replay.setup().mode().id())
                .add("name", replay.name())
                .add("score", game.score())
                .add("lines", game.lines())
                .add("frames", game.frames())
                .add("state", game.state().id())
                .add("ranked", replay.setup().isRanked());
    }

    private static JsonObject verified(MatchReplay replay) {
        Match match = replay.verified();
        if (!match.round().isOver()) {
            throw new FormatException(Message.of("error.replayFile.unfinished"));
        }
        List<Seat> seats = replay.setup().seats();
        return Json.object()
                .add("valid", true)
                .add("mode", replay.setup().mode().id())
                .add("players", JsonArrays.of(seats, seat -> Json.value(seat.name())))
                .add(
                        "wins",
                        Json.array(IntStream.range(0, seats.size())
                                .map(match::wins)
                                .toArray()))
                .add("winner", match.winner() == Round.NOBODY ? Json.NULL : Json.value(match.winner()));
    }
}

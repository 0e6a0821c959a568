package tromi.play.jobs;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import java.util.function.DoubleConsumer;
import tromi.bot.coach.Reviewer;
import tromi.learn.Puzzle;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/** Asks for the puzzles that the coach finds in a game. */
public record PuzzleJob(Replay replay) implements Job<List<Puzzle>> {
    static final String NAME = "puzzles";

    static PuzzleJob read(JsonReader message) {
        return new PuzzleJob(ReplayFile.read(message.object("replay")));
    }

    @Override
    public JsonObject write() {
        return Json.object().add("job", NAME).add("replay", ReplayFile.write(replay));
    }

    @Override
    public JsonValue run(JobRunner runner, DoubleConsumer progress) {
        List<Puzzle> puzzles = Puzzle.in(replay, new Reviewer(replay).review());
        return Json.object().add(NAME, JsonArrays.of(puzzles, Puzzle::json));
    }

    @Override
    public List<Puzzle> readAnswer(JsonValue answer) {
        return new JsonReader(answer).objects(NAME).stream().map(Puzzle::read).toList();
    }
}

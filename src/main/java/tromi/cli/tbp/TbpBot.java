package tromi.cli.tbp;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.bot.Strength;
import tromi.bot.attack.AttackSearch;
import tromi.bot.evaluation.Droughts;
import tromi.bot.evaluation.Position;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.bot.strategy.PathScores;
import tromi.bot.strategy.VisibleState;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.HeadStart;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/** Our bot at full strength, for another program's game. */
public final class TbpBot {
    /** The protocol's SRS has no half turns. */
    private static final Mode MODE =
            Modes.custom("TBP", "", Modes.VERSUS.config().with(Options.HALF_TURNS, false));

    private static final int MOST_PREVIEWS = 12;

    private final AttackSearch search = new AttackSearch(MODE, AttackSearch.FULL_WIDTH);
    private final Consumer<JsonObject> out;
    private @Nullable TbpPosition position;

    public TbpBot(Consumer<JsonObject> out) {
        this.out = out;
    }

    /** Until it is told to quit, or its input ends. */
    public void serve(InputStream input, String version) throws IOException {
        out.accept(TbpLines.message("info")
                .add("name", "Tromi")
                .add("version", version)
                .add("author", "Tromi for the web")
                .add("features", Json.array()));
        TbpLines lines = new TbpLines(input);
        for (JsonObject message = lines.next();
                message != null && !TbpLines.typeOf(message).equals("quit");
                message = lines.next()) {
            answer(message);
        }
    }

    private void answer(JsonObject message) {
        TbpPosition now = position;
        JsonReader members = new JsonReader(message);
        switch (TbpLines.typeOf(message)) {
            case "rules" -> out.accept(TbpLines.message("ready"));
            case "start" -> position = TbpPosition.read(message);
            case "stop" -> position = null;
            case "suggest" ->
                out.accept(TbpLines.message("suggestion")
                        .add("moves", JsonArrays.of(now == null ? List.of() : movesIn(now), TbpMove::json)));
            case "play" -> position = now == null ? null : now.after(TbpMove.read(members.object("move")));
            case "new_piece" -> position = now == null ? null : now.with(TbpPosition.pieceOf(members.text("piece")));
            default -> {}
        }
    }

    /** The best first. */
    private List<TbpMove> movesIn(TbpPosition now) {
        if (now.queue().isEmpty()) {
            return List.of();
        }
        Game game = new Game(
                MODE.rules(),
                new StartState(0, now.field(), now.queue(), now.held(), 0, 0, HeadStart.NONE, Strength.FAST_HANDLING));
        game.step(Buttons.NONE);
        List<InputPath> paths = MoveFinder.paths(game, InputSpeed.PERFECT).stream()
                .filter(now::canName)
                .toList();
        VisibleState visible = new VisibleState(
                Position.of(
                        now.field(),
                        Position.NO_END,
                        now.held(),
                        new Droughts(MODE.rules().pieces())),
                now.queue().get(0),
                now.queue().stream().skip(1).limit(MOST_PREVIEWS).toList(),
                false,
                now.chain(),
                0);
        PathScores scores = new PathScores(search, visible, paths);
        return paths.stream()
                .sorted(Comparator.comparingDouble(scores::loss))
                .map(path -> TbpMove.of(path.piece(), now.field()))
                .toList();
    }
}

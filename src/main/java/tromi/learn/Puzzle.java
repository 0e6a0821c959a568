package tromi.learn;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.bot.coach.GoodPlacements;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.PieceCells;
import tromi.bot.coach.Reason;
import tromi.bot.coach.Review;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.engine.StartState;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.json.JsonReader;

/**
 * One piece that a player misplaced, to be placed again.
 *
 * @param piece which of its game's it was, from 1
 * @param reason what was wrong with the place that it got
 */
public record Puzzle(String gameId, int piece, Reason reason, Drill drill) {
    /** Of one game: more would crowd out those of other games. */
    private static final int MOST = 3;

    /** From the review's costliest mistakes. */
    public static List<Puzzle> in(Replay replay, Review review) {
        return review.mistakes().stream()
                .map(mistake -> of(mistake, replay))
                .filter(puzzle ->
                        !DrillSolver.solve(puzzle.drill(), Handling.USUAL).isEmpty())
                .limit(MOST)
                .toList();
    }

    private static Puzzle of(Mistake mistake, Replay replay) {
        Playback playback = new Playback(replay);
        playback.seek(mistake.spawnFrame());
        Game game = playback.game();
        List<Picture> pictures = GoodPlacements.insteadOf(mistake, replay).stream()
                .map(place -> pictureOf(place, game.field()))
                .toList();
        Drill drill =
                new Drill("", replay.setup().mode(), StartState.at(game), DrillGoal.ofPictures(pictures, 1, false));
        return new Puzzle(replay.id(), mistake.piece(), mistake.reason(), drill);
    }

    private static Picture pictureOf(PieceCells place, Field field) {
        return new Picture(place.cells().stream()
                .map(cell -> new Picture.Block(cell.x(), field.height() - 1 - cell.y(), place.letter()))
                .toList());
    }

    public static Puzzle read(JsonReader json) {
        return new Puzzle(
                json.text("game"),
                json.count("piece", Integer.MAX_VALUE),
                Reason.read(json.object("reason")),
                DrillFile.read(json.object("drill")));
    }

    public JsonObject json() {
        return Json.object()
                .add("game", gameId)
                .add("piece", piece)
                .add("reason", reason.json())
                .add("drill", DrillFile.write(drill));
    }

    /** The same on every device that finds this mistake. */
    public String id() {
        return gameId + "." + piece;
    }
}

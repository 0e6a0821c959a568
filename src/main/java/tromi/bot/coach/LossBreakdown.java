package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/**
 * Where the points between a score and 999,999 went. The five parts add up to that gap exactly.
 *
 * @param smallClears the bonus lost to clears smaller than quads
 * @param holes the efficiency lost to pieces that made a hole
 * @param idleFrames the efficiency lost to frames in which a piece did not move
 * @param remainder the finish and rounding; below 0 where the last clear passed the goal
 * @param quadsPay whether waiting for quads would win back the small clears, or only end the game sooner
 */
public record LossBreakdown(
        int score,
        int lines,
        int linesNotPlayed,
        int smallClears,
        int holes,
        int idleFrames,
        int remainder,
        boolean quadsPay) {
    static LossBreakdown read(JsonReader breakdown) {
        return new LossBreakdown(
                breakdown.integer("score"),
                breakdown.integer("lines"),
                breakdown.integer("linesNotPlayed"),
                breakdown.integer("smallClears"),
                breakdown.integer("holes"),
                breakdown.integer("idleFrames"),
                breakdown.integer("remainder"),
                breakdown.flag("quadsPay"));
    }

    /** How many more lines, at this game's points a line, would earn so much. 0 if it had too few left for that. */
    public int linesToEarn(int points) {
        int needed = score == 0 ? 0 : (int) Math.ceil((double) points * lines / score);
        return needed <= linesNotPlayed / LossTracker.BEST_PER_LINE ? needed : 0;
    }

    JsonObject json() {
        return Json.object()
                .add("score", score)
                .add("lines", lines)
                .add("linesNotPlayed", linesNotPlayed)
                .add("smallClears", smallClears)
                .add("holes", holes)
                .add("idleFrames", idleFrames)
                .add("remainder", remainder)
                .add("quadsPay", quadsPay);
    }
}

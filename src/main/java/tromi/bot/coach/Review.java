package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * What the coach makes of a game.
 *
 * @param breakdown null unless the game was scored as Tromi is, over 300 lines
 * @param goodPlacements how many of the pieces went about as well as the bot's would have
 * @param mistakes the costliest first
 * @param turningPiece that of the mistake from which the game went on to top out; 0 if there is none
 */
public record Review(
        @Nullable LossBreakdown breakdown,
        int pieces,
        int goodPlacements,
        List<Mistake> mistakes,
        int turningPiece,
        TimeReport time) {
    public static Review read(JsonReader review) {
        List<Mistake> mistakes =
                review.objects("mistakes").stream().map(Mistake::read).toList();
        return new Review(
                review.has("breakdown") ? LossBreakdown.read(review.object("breakdown")) : null,
                review.integer("pieces"),
                review.integer("goodPlacements"),
                mistakes,
                review.integer("turningPiece"),
                TimeReport.read(review.object("time")));
    }

    public JsonObject json() {
        JsonObject review = Json.object()
                .add("pieces", pieces)
                .add("goodPlacements", goodPlacements)
                .add("mistakes", JsonArrays.of(mistakes, Mistake::json))
                .add("turningPiece", turningPiece)
                .add("time", time.json());
        return breakdown == null ? review : review.add("breakdown", breakdown.json());
    }
}

package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.Members;

/**
 * What the coach makes of a game.
 *
 * @param ledger null unless the game was scored as Tromi is, over 300 lines
 * @param sound how many of the pieces went about as well as the bot's would have
 * @param lessons the costliest first
 */
public record Review(@Nullable Ledger ledger, int pieces, int sound, List<Lesson> lessons) {
    public static Review parse(String text) {
        Members review = Wire.parse(text);
        List<Lesson> lessons = new ArrayList<>();
        review.objects("lessons").forEach(lesson -> lessons.add(Lesson.read(lesson)));
        return new Review(
                review.has("ledger") ? Ledger.read(review.object("ledger")) : null,
                Wire.number(review, "pieces"),
                Wire.number(review, "sound"),
                lessons);
    }

    public String text() {
        JsonArray written = Json.array();
        lessons.forEach(lesson -> written.add(lesson.json()));
        JsonObject review =
                Json.object().add("pieces", pieces).add("sound", sound).add("lessons", written);
        return (ledger == null ? review : review.add("ledger", ledger.json())).toString();
    }
}

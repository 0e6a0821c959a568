package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ApiError;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Text;

/**
 * A call that did not succeed.
 *
 * @param error null if the server could not be reached, or what answered was not our server
 * @param detail the server's own sentence, in its language; may be empty
 */
public record Failure(@Nullable ApiError error, String detail, int secondsToWait) {
    static Failure of(Transport.Reply reply) {
        try {
            return read(new JsonReader(JsonReader.parse(reply.body())), reply.secondsToWait());
        } catch (FormatException notOurs) {
            return new Failure(null, "", reply.secondsToWait());
        }
    }

    static Failure read(JsonReader json, int secondsToWait) {
        return new Failure(json.constant("error", List.of(ApiError.values())), json.text("message", ""), secondsToWait);
    }

    /** Of one that the server gave. */
    JsonObject json() {
        return Json.object().add("error", Objects.requireNonNull(error).id()).add("message", detail);
    }

    /** Whether the same call may succeed later. */
    public boolean isPassing() {
        return error == null || error == ApiError.FAULT || secondsToWait > 0;
    }

    /** For the player. */
    public String sentence() {
        if (error == null) {
            return Text.of("community.unreachable");
        }
        boolean general = error == ApiError.BAD_REQUEST || error == ApiError.BAD_NAME || error == ApiError.BAD_REPLAY;
        return general && !detail.isEmpty() ? detail : Text.of("api." + Ascii.camelCase(error));
    }
}

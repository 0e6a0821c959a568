package tromi.server;

import java.util.Optional;
import tromi.leaderboard.api.ApiError;
import tromi.rules.json.Ascii;
import tromi.text.Message;
import tromi.text.Text;

/** A call that the server will not carry out. Any transaction that it leaves is rolled back. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ApiError error;
    private final int secondsToWait;

    public Refusal(ApiError error) {
        this(error, 0);
    }

    public Refusal(ApiError error, int secondsToWait) {
        this(error, Message.of("api." + Ascii.camelCase(error)), secondsToWait);
    }

    public Refusal(ApiError error, Message reason) {
        this(error, reason, 0);
    }

    private Refusal(ApiError error, Message reason, int secondsToWait) {
        super(Text.of(reason), null, false, false);
        this.error = error;
        this.secondsToWait = secondsToWait;
    }

    public static <T> T ifMissing(Optional<T> found) {
        return found.orElseThrow(() -> new Refusal(ApiError.NOT_FOUND));
    }

    public ApiError error() {
        return error;
    }

    /** 0 unless the same call may succeed later. */
    public int secondsToWait() {
        return secondsToWait;
    }
}

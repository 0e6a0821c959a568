package tromi.leaderboard.api;

import tromi.rules.json.Ascii;

/** Why the server refused a call. Its id is the {@code error} of the answer. */
public enum ApiError {
    BAD_REQUEST(400),
    UNKNOWN_TOKEN(401),
    FORBIDDEN(403),
    BANNED(403),
    NOT_FOUND(404),
    UNKNOWN_CODE(404),
    NAME_TAKEN(409),
    /** Another player sent that game first. */
    COPY(409),
    TICKET_SPENT(409),
    ALREADY_PUBLISHED(409),
    CONTEST_CLOSED(409),
    NO_TRIES_LEFT(409),
    /** What an action would change is already so, or has changed since. */
    OUTDATED(409),
    OTHER_RELEASE(409),
    TOO_LARGE(413),
    BAD_NAME(422),
    BAD_REPLAY(422),
    UNKNOWN_TICKET(422),
    TICKET_MISMATCH(422),
    TOO_SOON(422),
    RATE_LIMITED(429),
    FAULT(500),
    BUSY(503);

    private final int status;

    ApiError(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    public String id() {
        return Ascii.idOf(this);
    }
}

package tromi.play.community;

import java.util.function.Consumer;

/** Carries one HTTP request. It sends no cookie, and follows no redirect, so a token reaches no other address. */
public interface Transport {
    /**
     * What came back.
     *
     * @param status 0 if nothing did, or not in time
     * @param secondsToWait from {@code Retry-After}; 0 without it
     */
    record Reply(int status, String body, int secondsToWait) {
        public static final Reply NONE = new Reply(0, "", 0);
    }

    /** The token and the body may be empty. The listener runs once. */
    void send(String method, String address, String token, String body, Consumer<Reply> then);
}

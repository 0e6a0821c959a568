package tromi.server.http;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import tromi.leaderboard.api.ApiError;
import tromi.replay.ReplayFile;
import tromi.rules.ModeFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.service.Members;
import tromi.text.Message;

/** One request to the API: who makes it, what it brings, and the answer. */
final class Call {
    /** Room for the largest replay, even if its JSON has been laid out anew. */
    static final int MOST_REPLAY_BYTES = ReplayFile.KIND.mostBytes() + ModeFile.KIND.mostBytes();

    private static final int MOST_BYTES = 2 * ModeFile.KIND.mostBytes();
    private static final int LONGEST_PARAMETER = 200;
    private static final String BEARER = "bearer ";

    private final Context http;
    private final Members members;
    private final RateLimits limits;
    private final String address;

    Call(Context http, Members members, RateLimits limits, String address) {
        this.http = http;
        this.members = members;
        this.limits = limits;
        this.address = address;
    }

    Context http() {
        return http;
    }

    void limitByAddress(RateLimits.Limit limit) {
        limits.count(limit, address);
    }

    /** Empty if there is none. */
    String token() {
        String header = Objects.requireNonNullElse(http.header("Authorization"), "");
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).trim()
                : "";
    }

    Optional<Member> asker() {
        return token().isEmpty() ? Optional.empty() : members.withToken(token());
    }

    Member member() {
        return asker().orElseThrow(() -> new Refusal(ApiError.UNKNOWN_TOKEN));
    }

    Member member(RateLimits.Limit limit) {
        Member member = member();
        limits.count(limit, member.id());
        return member;
    }

    Member admin() {
        Member member = member();
        if (!members.isAdmin(member)) {
            throw new Refusal(ApiError.FORBIDDEN);
        }
        return member;
    }

    /** The id in the path, in lower case. */
    String id() {
        return Ascii.normalize(checked(http.pathParam("id")));
    }

    /** Empty if it is missing. */
    String query(String name) {
        return checked(Objects.requireNonNullElse(http.queryParam(name), ""));
    }

    int number(String name, int fallback, int most) {
        String text = query(name);
        if (!text.matches("[0-9]{0,9}") || (!text.isEmpty() && Integer.parseInt(text) > most)) {
            throw new FormatException(Message.of("error.json.number", "key", name, "least", 0, "most", most));
        }
        return text.isEmpty() ? fallback : Integer.parseInt(text);
    }

    int offset() {
        return number("offset", 0, 100_000_000);
    }

    JsonReader body() throws IOException {
        return body(MOST_BYTES);
    }

    /** An empty one is an empty object. */
    JsonReader body(int mostBytes) throws IOException {
        byte[] bytes = http.req().getContentLengthLong() > mostBytes
                ? null
                : http.bodyInputStream().readNBytes(mostBytes + 1);
        if (bytes == null || bytes.length > mostBytes) {
            throw new Refusal(ApiError.TOO_LARGE, Message.of("error.api.tooLarge", "most", mostBytes));
        }
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return new JsonReader(text.isEmpty() ? Json.object() : JsonReader.parse(text));
        } catch (CharacterCodingException e) {
            throw new FormatException(Message.of("error.file.notUtf8"));
        }
    }

    void answer(JsonValue json) {
        answer(http, HttpStatus.OK.getCode(), json);
    }

    <T> void answer(String key, List<T> items, Function<T, JsonValue> writer) {
        answer(Json.object().add(key, JsonArrays.of(items, writer)));
    }

    void created(JsonValue json) {
        answer(http, HttpStatus.CREATED.getCode(), json);
    }

    void done() {
        http.status(HttpStatus.NO_CONTENT);
    }

    static void answer(Context http, int status, JsonValue json) {
        http.status(status)
                .contentType("application/json; charset=utf-8")
                .result(json.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** PostgreSQL refuses a zero character. */
    static String checked(String text) {
        if (text.length() > LONGEST_PARAMETER || text.indexOf('\0') >= 0) {
            throw new Refusal(ApiError.BAD_REQUEST, Message.of("error.api.parameter", "most", LONGEST_PARAMETER));
        }
        return text;
    }
}

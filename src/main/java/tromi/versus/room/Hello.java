package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import tromi.engine.Handling;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.HandlingJson;

/**
 * A page's first message on each connection.
 *
 * @param key a secret of the page's own making, by which it is known when it comes back
 * @param token of a player who has joined the server, whose name then counts; empty for a guest
 * @param creates whether the room is to be a new one
 */
public record Hello(
        String release, String key, String name, String token, Handling handling, boolean plays, boolean creates)
        implements PageMessage {
    private static final int LONGEST_SECRET = 100;

    /** Of a message that this release may not be able to read. */
    public static String releaseIn(JsonReader json) {
        return json.text("release");
    }

    public static Hello read(JsonReader json) {
        return new Hello(
                releaseIn(json),
                json.requiredLine("key", LONGEST_SECRET),
                json.line("name", Messages.LONGEST_NAME),
                json.line("token", LONGEST_SECRET),
                HandlingJson.read(json.object("handling")),
                json.flag("plays"),
                json.flag("creates"));
    }

    /** For a room that exists by now. */
    public Hello again() {
        return new Hello(release, key, name, token, handling, plays, false);
    }

    /** One who watches without a name is not listed, as a stream's view is not. */
    public boolean isNameless() {
        return !plays && !creates && name.isEmpty() && token.isEmpty();
    }

    @Override
    public JsonObject json() {
        return Messages.begin("hello")
                .add("release", release)
                .add("key", key)
                .add("name", name)
                .add("token", token)
                .add("handling", HandlingJson.write(handling))
                .add("plays", plays)
                .add("creates", creates);
    }

    /** Without the secrets. */
    @Override
    public String toString() {
        return name;
    }
}

package tromi.play.community;

import tromi.rules.json.JsonReader;

/**
 * What this device keeps of a player's membership of a server.
 *
 * @param name on the server, which may differ from the player's here
 * @param token empty once the server has refused it
 * @param mergedGames how many of their games the server had when all were last brought here
 * @param dailyDay the latest day whose daily challenge the server has dealt them, with {@code dailySeed}; or 0
 */
public record Registration(String name, String token, boolean banned, int mergedGames, int dailyDay, int dailySeed) {
    public boolean isRevoked() {
        return token.isEmpty();
    }

    static Registration read(JsonReader json) {
        return new Registration(
                json.text("name"),
                json.text("token"),
                json.flag("banned", false),
                json.count("mergedGames", Integer.MAX_VALUE, 0),
                json.count("dailyDay", Integer.MAX_VALUE, 0),
                json.count("dailySeed", Integer.MAX_VALUE, 0));
    }

    /** Without the token. */
    @Override
    public String toString() {
        return name;
    }
}

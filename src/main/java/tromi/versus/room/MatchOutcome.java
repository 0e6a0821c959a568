package tromi.versus.room;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * How a room's latest match ended. The lists go by seat.
 *
 * @param winner {@link Round#NOBODY} if it was stopped first
 * @param replay its id on the server; empty until it is stored
 * @param ratings after a quick match, once it is stored; otherwise none
 */
public record MatchOutcome(
        List<RoomMember> players,
        List<Integer> wins,
        int winner,
        String replay,
        List<Integer> ratings,
        List<Integer> ratingChanges) {
    public MatchOutcome stored(String id, List<Integer> newRatings, List<Integer> changes) {
        return new MatchOutcome(players, wins, winner, id, newRatings, changes);
    }

    static MatchOutcome read(JsonReader json) {
        return new MatchOutcome(
                json.objects("players").stream().map(RoomMember::read).toList(),
                json.integers("wins"),
                json.integer("winner"),
                json.text("replay"),
                json.integers("ratings"),
                json.integers("ratingChanges"));
    }

    JsonObject json() {
        return Json.object()
                .add("players", JsonArrays.of(players, RoomMember::json))
                .add("wins", JsonArrays.ofIntegers(wins))
                .add("winner", winner)
                .add("replay", replay)
                .add("ratings", JsonArrays.ofIntegers(ratings))
                .add("ratingChanges", JsonArrays.ofIntegers(ratingChanges));
    }
}

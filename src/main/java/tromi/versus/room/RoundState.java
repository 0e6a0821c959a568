package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchSetup;

/**
 * A round, as all are told of it before it begins, and a page that comes in later.
 *
 * @param id no other round of the room has it
 * @param number in its match, from 0
 * @param members the id of each seat's
 * @param wins each seat's, before this round
 * @param elapsed the milliseconds since play began; negative before
 * @param history what has happened in it, in an order in which it could have
 */
public record RoundState(
        int id,
        MatchSetup setup,
        int number,
        List<Integer> members,
        List<Integer> wins,
        int elapsed,
        List<ServerMessage> history)
        implements ServerMessage {
    static RoundState read(JsonReader json) {
        return new RoundState(
                json.integer("id"),
                MatchFile.readSetup(json),
                json.count("number", Match.MOST_ROUNDS),
                json.integers("members"),
                json.integers("wins"),
                json.integer("elapsed"),
                json.objects("history").stream().map(ServerMessage::read).toList());
    }

    @Override
    public JsonObject json() {
        return Messages.begin("round")
                .add("id", id)
                .merge(MatchFile.writeSetup(setup))
                .add("number", number)
                .add("members", JsonArrays.ofIntegers(members))
                .add("wins", JsonArrays.ofIntegers(wins))
                .add("elapsed", elapsed)
                .add("history", JsonArrays.of(history, ServerMessage::json));
    }
}

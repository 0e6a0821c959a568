package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;

/** What a room says to a page. */
public sealed interface ServerMessage
        permits RoomState,
                RoundState,
                ServerMessage.Welcome,
                ServerMessage.Refused,
                ServerMessage.Clock,
                ServerMessage.Said,
                ServerMessage.Played,
                ServerMessage.Attacked,
                ServerMessage.Out,
                ServerMessage.RoundOver {
    JsonObject json();

    static ServerMessage read(JsonReader json) {
        int lastSeat = MatchSetup.MOST_SEATS - 1;
        return switch (json.text(Messages.TYPE)) {
            case "play" -> new Played(json.count("seat", lastSeat), InputChunk.read(json));
            case "attack" ->
                new Attacked(
                        new Delivery(
                                json.count("from", lastSeat),
                                json.count("to", lastSeat),
                                json.integer("rows"),
                                json.integer("gap")),
                        json.integer("frame"));
            case "clock" -> new Clock(json.integer("time"), json.integer("elapsed"), json.integers("pings"));
            case "out" ->
                new Out(json.count("seat", lastSeat), json.constant("reason", List.of(ForfeitReason.values())));
            case "round-over" -> new RoundOver(json.integer("winner"), json.integers("wins"), json.flag("last"));
            case "round" -> RoundState.read(json);
            case "room" -> RoomState.read(json);
            case "welcome" -> new Welcome(json.integer("member"));
            case "said" -> new Said(json.integer("member"), json.constant("phrase", List.of(Phrase.values())));
            case "refused" -> new Refused(json.constant("error", List.of(RoomError.values())));
            default -> throw Messages.unknownType(json);
        };
    }

    /** Answers a {@link Hello} with the page's own id. The room's state follows, and any round's. */
    record Welcome(int member) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("welcome").add("member", member);
        }
    }

    /** Every release must be able to read this one, to be told that it is outdated. */
    record Refused(RoomError error) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("refused").add("error", Ascii.idOf(error));
        }
    }

    /**
     * Sent every second.
     *
     * @param time to be sent back in a {@link PageMessage.Pong}
     * @param elapsed as in {@link RoundState}, if there is a round
     * @param pings each member's round trip in milliseconds, in the room's order, or {@link #AWAY}
     */
    record Clock(int time, int elapsed, List<Integer> pings) implements ServerMessage {
        public static final int AWAY = -1;

        @Override
        public JsonObject json() {
            return Messages.begin("clock")
                    .add("time", time)
                    .add("elapsed", elapsed)
                    .add("pings", JsonArrays.ofIntegers(pings));
        }
    }

    /** Also to the one who said it. */
    record Said(int member, Phrase phrase) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("said").add("member", member).add("phrase", Ascii.idOf(phrase));
        }
    }

    /** More of a game, which the server has played. */
    record Played(int seat, InputChunk chunk) implements ServerMessage {
        @Override
        public JsonObject json() {
            return chunk.addTo(Messages.begin("play").add("seat", seat));
        }
    }

    /** Rows that a game sent in this frame. The receiver takes them in in a later one. */
    record Attacked(Delivery delivery, int frame) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("attack")
                    .add("from", delivery.from())
                    .add("to", delivery.to())
                    .add("rows", delivery.rows())
                    .add("gap", delivery.gap())
                    .add("frame", frame);
        }
    }

    /** That game ends after the frames that have been sent of it. */
    record Out(int seat, ForfeitReason reason) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("out").add("seat", seat).add("reason", Ascii.idOf(reason));
        }
    }

    /**
     * The server's verdict.
     *
     * @param winner a seat, or {@link Round#NOBODY}
     * @param wins each seat's, with this round
     * @param last whether no more is played of the match
     */
    record RoundOver(int winner, List<Integer> wins, boolean last) implements ServerMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("round-over")
                    .add("winner", winner)
                    .add("wins", JsonArrays.ofIntegers(wins))
                    .add("last", last);
        }
    }
}

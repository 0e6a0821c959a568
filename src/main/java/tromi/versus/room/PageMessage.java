package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/** What a page says to a room. Rounds are named by their {@link RoundState#id}. */
public sealed interface PageMessage
        permits Hello,
                HostOrder,
                PageMessage.Play,
                PageMessage.GiveUp,
                PageMessage.Pong,
                PageMessage.Say,
                PageMessage.Sit,
                PageMessage.Leave {
    /** Room for the largest mode. */
    int MOST_BYTES = 100_000;

    JsonObject json();

    /** Of any message after the {@link Hello}. */
    static PageMessage read(JsonReader json) {
        return switch (json.text(Messages.TYPE)) {
            case "play" ->
                new Play(json.integer("round"), InputChunk.read(json), json.count("sent", Integer.MAX_VALUE, 0));
            case "give-up" -> new GiveUp(json.integer("round"));
            case "pong" -> new Pong(json.integer("time"));
            case "say" -> new Say(json.constant("phrase", List.of(Phrase.values())));
            case "sit" -> new Sit(json.flag("plays"));
            case "leave" -> new Leave();
            default -> HostOrder.read(json);
        };
    }

    /** With the rows that the page thinks it has sent by their end, or 0. The server checks that, and never uses it. */
    record Play(int round, InputChunk chunk, int sent) implements PageMessage {
        @Override
        public JsonObject json() {
            JsonObject json = chunk.addTo(Messages.begin("play").add("round", round));
            return sent == 0 ? json : json.add("sent", sent);
        }
    }

    /** This round only. */
    record GiveUp(int round) implements PageMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("give-up").add("round", round);
        }
    }

    /** Answers a {@link ServerMessage.Clock}. */
    record Pong(int time) implements PageMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("pong").add("time", time);
        }
    }

    /** To all in the room. */
    record Say(Phrase phrase) implements PageMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("say").add("phrase", Ascii.idOf(phrase));
        }
    }

    /** Whether to play in the next match, or watch it. */
    record Sit(boolean plays) implements PageMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("sit").add("plays", plays);
        }
    }

    /** For good, which forfeits a match. */
    record Leave() implements PageMessage {
        @Override
        public JsonObject json() {
            return Messages.begin("leave");
        }
    }
}

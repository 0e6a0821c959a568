package tromi.player.versus;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.player.store.DocumentStore;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;
import tromi.versus.Handicap;
import tromi.versus.MatchSetup;
import tromi.versus.Round;

/**
 * How the last match was set up.
 *
 * @param handicapped the seat that takes the handicap, or {@link Round#NOBODY}
 */
public record VersusChoices(boolean twoPlayers, int firstTo, String modeId, int handicapped, Handicap handicap) {
    public static final String DOCUMENT = "versus";
    public static final List<Handicap> HANDICAPS =
            List.of(Handicap.LIGHT, Handicap.MEDIUM, Handicap.HEAVY, Handicap.HUGE);

    public static final List<Integer> ROUNDS_TO_WIN = List.of(1, 2, 3, 5, 7);

    private static final VersusChoices USUAL =
            new VersusChoices(false, 2, Modes.VERSUS.id(), Round.NOBODY, Handicap.MEDIUM);

    public static VersusChoices in(DocumentStore documents) {
        VersusChoices stored = documents.read(DOCUMENT, VersusChoices::read);
        return stored == null ? USUAL : stored;
    }

    public static VersusChoices read(JsonReader document) {
        return new VersusChoices(
                document.flag("twoPlayers"),
                (int) document.wholeNumber("firstTo", 1, MatchSetup.MOST_TO_WIN),
                document.text("mode"),
                document.count("handicapped", 1, Round.NOBODY),
                document.constant("handicap", HANDICAPS));
    }

    /** Whoever takes a handicap against a child need not take it against the bot. */
    public VersusChoices withTwoPlayers(boolean two) {
        return new VersusChoices(two, firstTo, modeId, two == twoPlayers ? handicapped : Round.NOBODY, handicap);
    }

    public Handicap handicapOf(int seat) {
        return seat == handicapped ? handicap : Handicap.NONE;
    }

    public void saveIn(DocumentStore documents) {
        JsonObject json = Json.object()
                .add("twoPlayers", twoPlayers)
                .add("firstTo", firstTo)
                .add("mode", modeId)
                .add("handicap", Ascii.idOf(handicap));
        documents.replace(
                DOCUMENT,
                handicapped == Round.NOBODY ? json : json.add("handicapped", handicapped),
                VersusChoices::read);
    }
}

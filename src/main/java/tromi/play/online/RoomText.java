package tromi.play.online;

import java.util.stream.Collectors;
import tromi.play.versus.MatchText;
import tromi.play.words.Figures;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.Round;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.MatchOutcome;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;

/** What the page says of a room and those in it. */
public final class RoomText {
    private RoomText() {}

    public static String name(RoomMember member) {
        BotLevel level = member.bot();
        return level == null ? member.name() : MatchText.name(level);
    }

    /** Of the room with this id, which is empty if it is not known. A stream does not give the code away. */
    public static String heading(String room, boolean onStream) {
        if (RoomCode.isOfQuickMatch(room)) {
            return Text.of("online.quickMatch");
        }
        return room.isEmpty() || onStream
                ? Text.of("online.aRoom")
                : Text.of("online.room", "code", RoomCode.shown(room));
    }

    public static String of(RoomError error) {
        return Text.of("online.error." + Ascii.camelCase(error));
    }

    public static String of(Phrase phrase) {
        return Text.of("online.phrase." + Ascii.camelCase(phrase));
    }

    public static String of(ForfeitReason reason) {
        return Text.of("online.out." + Ascii.camelCase(reason));
    }

    public static String of(Remedy remedy) {
        return Text.of("online.remedy", "remedy", Ascii.camelCase(remedy));
    }

    public static String of(Handicap handicap) {
        return Text.of("online.handicap", "size", Ascii.idOf(handicap));
    }

    /** Of a {@link RoomClient#pingOf}. Empty if it is not known. */
    public static String ping(int millis) {
        return switch (Signal.of(millis)) {
            case UNKNOWN -> "";
            case AWAY -> Text.of("online.away");
            case GOOD, FAIR, POOR -> Text.of("online.ping", "millis", millis);
        };
    }

    /** Versus · first to 2 */
    public static String summary(RoomOptions options) {
        String mode = Labels.isolated(ModeText.name(options.mode()));
        return Text.of(
                isRace(options.mode()) ? "online.raceSummary" : "online.summary",
                "mode",
                mode,
                "count",
                options.firstTo());
    }

    /** How a round between so many is won, and who gets an attack. */
    public static String rule(Mode mode, int players) {
        if (isRace(mode)) {
            return Text.of(
                    "online.raceRule", "ranking", Ascii.idOf(mode.config().ranking()));
        }
        return Text.of(players > 2 ? "online.crowdRule" : "online.duelRule");
    }

    public static boolean isRace(Mode mode) {
        return mode.rules().attack() == null;
    }

    /** What this member should know as a match comes into view. May be empty. */
    public static String introduction(RoomState room, int member, boolean plays) {
        RoomMember own = room.member(member);
        if (room.host() == RoomState.NO_HOST && plays) {
            return room.players().stream()
                    .filter(other -> other.id() != member)
                    .map(other -> Text.of(
                            "online.opponent",
                            "name",
                            Labels.isolated(other.name()),
                            "rating",
                            String.valueOf(other.rating())))
                    .collect(Collectors.joining());
        }
        return !plays && own != null && own.plays() ? Text.of("online.playsNext") : "";
    }

    /** Who won it. */
    public static String headline(MatchOutcome outcome) {
        return outcome.winner() == Round.NOBODY
                ? Text.of("online.undecided")
                : Text.of(
                        "versus.wins",
                        "name",
                        Labels.isolated(name(outcome.players().get(outcome.winner()))));
    }

    /** That seat's new rating and its change. Empty if the match moved none. */
    public static String rating(MatchOutcome outcome, int seat) {
        return outcome.ratings().isEmpty()
                ? ""
                : Text.of(
                        "online.ratingNow",
                        "rating",
                        String.valueOf(outcome.ratings().get(seat)),
                        "change",
                        Figures.signed(outcome.ratingChanges().get(seat)));
    }

    /** What the room waits for, as this member is told. Empty if it is for them to start. */
    public static String awaited(RoomState room, int member) {
        RoomMember host = room.member(room.host());
        if (host == null) {
            return room.last() == null ? Text.of("online.awaitsOpponent") : "";
        }
        if (host.id() != member) {
            return Text.of("online.awaitsHost", "name", Labels.isolated(host.name()));
        }
        return room.players().size() < 2 ? Text.of("online.awaitsPlayers") : "";
    }
}

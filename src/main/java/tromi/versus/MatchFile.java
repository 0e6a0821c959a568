package tromi.versus;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.InputLog;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.ModeFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.FileKind;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.HandlingJson;
import tromi.rules.scenario.Scenario;
import tromi.text.Message;

/** A match's replay as JSON. Seats count from 0. */
public final class MatchFile {
    public static final FileKind KIND = new FileKind("match", 1, 8000);

    private static final int LONGEST_ID = 64;
    private static final int LONGEST_NAME = 200;
    /** Of all its games together: 24 hours. It bounds the work of checking a file. */
    private static final int MOST_FRAMES = 24 * Round.MOST_FRAMES;

    private MatchFile() {}

    public static MatchReplay parse(String text) {
        return read(KIND.parse(text));
    }

    /** Checks the form alone: {@link MatchReplay#verified} checks the match. */
    public static MatchReplay read(JsonReader file) {
        KIND.check(file, List.of("id", "time", "mode", "seed", "firstTo", "takenOver", "players", "rounds"));
        MatchSetup setup = readSetup(file);
        int seats = setup.seats().size();
        List<RoundLog> rounds = listIn(file, "rounds", 1, Match.MOST_ROUNDS).stream()
                .map(round -> readRound(round, seats))
                .toList();
        if (rounds.stream().mapToInt(round -> round.frames() * seats).sum() > MOST_FRAMES) {
            throw new FormatException(Message.of("error.match.tooLong", "hours", MOST_FRAMES / Round.MOST_FRAMES));
        }
        return new MatchReplay(
                file.requiredLine("id", LONGEST_ID),
                file.wholeNumber("time", -ReplayFile.END_OF_TIME, ReplayFile.END_OF_TIME),
                setup,
                rounds,
                file.flag("takenOver", false));
    }

    public static JsonObject write(MatchReplay replay) {
        return KIND.begin()
                .add("id", replay.id())
                .add("time", replay.time())
                .merge(writeSetup(replay.setup()))
                .add("takenOver", replay.takenOver())
                .add("rounds", JsonArrays.of(replay.rounds(), MatchFile::writeRound));
    }

    public static MatchSetup readSetup(JsonReader json) {
        return new MatchSetup(
                Scenario.modeIn(json),
                json.count("seed", Integer.MAX_VALUE),
                (int) json.wholeNumber("firstTo", 1, MatchSetup.MOST_TO_WIN),
                listIn(json, "players", 2, MatchSetup.MOST_SEATS).stream()
                        .map(MatchFile::readSeat)
                        .toList());
    }

    public static JsonObject writeSetup(MatchSetup setup) {
        return Json.object()
                .add("mode", ModeFile.writeIdOrShort(setup.mode()))
                .add("seed", setup.seed())
                .add("firstTo", setup.firstTo())
                .add("players", JsonArrays.of(setup.seats(), MatchFile::writeSeat));
    }

    private static Seat readSeat(JsonReader seat) {
        seat.allowOnly(List.of("name", "handling", "handicap", "bot"));
        return new Seat(
                seat.requiredLine("name", LONGEST_NAME),
                HandlingJson.read(seat.object("handling")),
                seat.has("handicap") ? seat.constant("handicap", List.of(Handicap.values())) : Handicap.NONE,
                seat.has("bot") ? seat.constant("bot", List.of(BotLevel.values())) : null);
    }

    private static JsonObject writeSeat(Seat seat) {
        JsonObject json = Json.object()
                .add("name", seat.name())
                .add("handling", HandlingJson.write(seat.handling()))
                .add("handicap", Ascii.idOf(seat.handicap()));
        BotLevel bot = seat.bot();
        return bot == null ? json : json.add("bot", bot.id());
    }

    private static RoundLog readRound(JsonReader round, int seats) {
        round.allowOnly(List.of("winner", "online", "games"));
        return new RoundLog(
                listIn(round, "games", seats, seats).stream()
                        .map(side -> readSide(side, seats))
                        .toList(),
                round.has("winner") ? round.count("winner", seats - 1) : Round.NOBODY,
                round.flag("online", false));
    }

    private static RoundLog.Side readSide(JsonReader side, int seats) {
        side.allowOnly(List.of("result", "inputs", "sent"));
        Result claim = ReplayFile.readResult(side.object("result"));
        side.object("result").count("frames", Round.MOST_FRAMES);
        return new RoundLog.Side(
                InputLog.parse(side.text("inputs"), claim.frames()),
                claim,
                side.objects("sent").stream().map(sent -> readSent(sent, seats)).toList());
    }

    private static SentAttack readSent(JsonReader sent, int seats) {
        sent.allowOnly(List.of("to", "frame"));
        return new SentAttack(sent.count("to", seats - 1), sent.count("frame", Round.MOST_FRAMES + 1));
    }

    private static JsonObject writeRound(RoundLog round) {
        JsonObject json =
                round.winner() == Round.NOBODY ? Json.object() : Json.object().add("winner", round.winner());
        if (round.online()) {
            json.add("online", true);
        }
        return json.add("games", JsonArrays.of(round.sides(), MatchFile::writeSide));
    }

    private static JsonObject writeSide(RoundLog.Side side) {
        JsonObject json = Json.object()
                .add("result", ReplayFile.write(side.claim()))
                .add("inputs", side.inputs().text());
        return side.sent().isEmpty()
                ? json
                : json.add(
                        "sent",
                        JsonArrays.of(
                                side.sent(),
                                sent -> Json.object().add("to", sent.to()).add("frame", sent.frame())));
    }

    private static List<JsonReader> listIn(JsonReader json, String key, int least, int most) {
        List<JsonReader> items = json.objects(key);
        if (items.size() < least || items.size() > most) {
            throw json.invalid(key, Message.of("error.match.listSize", "least", least, "most", most));
        }
        return items;
    }
}

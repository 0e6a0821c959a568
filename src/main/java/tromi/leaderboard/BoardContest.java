package tromi.leaderboard;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;
import tromi.text.Message;

/**
 * The one game that a static board accepts.
 *
 * @param seed {@link BoardRow#NO_SEED} if each game is dealt at random
 * @param starts in milliseconds since 1970. A game counts if it ended from then, and before it {@code ends}
 */
public record BoardContest(Mode mode, int seed, long starts, long ends) {
    public static final long NO_START = 0;
    public static final long NO_END = Daily.startOf(Daily.LAST_DAY + 1);

    public boolean hasOneSeed() {
        return seed != BoardRow.NO_SEED;
    }

    public boolean isOpen(long now) {
        return starts <= now && now < ends;
    }

    /** Refuses, with the reason, a game that is no entry. */
    public void admit(Division division, BoardRow game) {
        if (!division.mode().equals(mode.id())) {
            throw new FormatException(
                    Message.of("error.board.contestMode", "mode", FormatException.quote(mode.name())));
        }
        if (division.category() == Category.BOT || division.category() == Category.ASSISTED) {
            throw new FormatException(Message.of("error.board.contestAssisted"));
        }
        if (game.seed() != seed || division.isDaily()) {
            throw new FormatException(
                    hasOneSeed()
                            ? Message.of("error.board.contestSeed", "seed", String.valueOf(seed))
                            : Message.of("error.board.contestRandom"));
        }
        if (!isOpen(game.time())) {
            throw new FormatException(
                    game.time() < starts
                            ? Message.of("error.board.contestEarly")
                            : Message.of("error.board.contestLate"));
        }
    }

    static BoardContest read(JsonReader json) {
        json.allowOnly(List.of("mode", "seed", "starts", "ends"));
        return new BoardContest(
                Scenario.modeIn(json),
                json.has("seed") ? json.count("seed", Integer.MAX_VALUE) : BoardRow.NO_SEED,
                json.has("starts") ? json.wholeNumber("starts", NO_START, NO_END) : NO_START,
                json.has("ends") ? json.wholeNumber("ends", NO_START, NO_END) : NO_END);
    }

    JsonObject json() {
        JsonObject json = Json.object().add("mode", ModeFile.writeIdOrShort(mode));
        if (hasOneSeed()) {
            json.add("seed", seed);
        }
        if (starts != NO_START) {
            json.add("starts", starts);
        }
        return ends == NO_END ? json : json.add("ends", ends);
    }
}

package tromi.cli;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.bot.moves.InputSpeed;
import tromi.bot.strategy.Lookahead;
import tromi.rules.json.Ascii;
import tromi.versus.BotLevel;
import tromi.versus.BotPace;
import tromi.versus.BotStyle;
import tromi.versus.Handicap;
import tromi.versus.Seat;

/**
 * A player that {@code match} was given.
 *
 * @param level null unless it is one of the page's opponents
 * @param command of another program; empty for a bot of ours
 */
record Entrant(String name, BotStyle style, @Nullable BotLevel level, List<String> command) {
    /** The search that plays alone in the other modes, as a baseline. */
    static final String SOLO = "solo";

    private static final String PROGRAM = "tbp:";
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final BotStyle SOLO_STYLE =
            BotStyle.perfect(mode -> new Lookahead(mode, InputSpeed.PERFECT, false, 4));

    static Entrant of(String given, Subcommand asker) {
        if (Ascii.normalize(given).startsWith(PROGRAM)
                && !Ascii.normalize(given).equals(PROGRAM)) {
            List<String> command = WORD.matcher(given.strip().substring(PROGRAM.length()))
                    .results()
                    .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                    .toList();
            return new Entrant("TBP bot", SOLO_STYLE, null, command);
        }
        List<String> ids = Stream.concat(
                        Stream.of(BotLevel.values()).map(BotLevel::id), Stream.of(SOLO, PROGRAM + "COMMAND"))
                .toList();
        int place = ids.indexOf(asker.oneOf("PLAYER", given, ids, id -> id));
        BotLevel level = place < BotLevel.values().length ? BotLevel.values()[place] : null;
        return level == null
                ? new Entrant("Bot " + SOLO, SOLO_STYLE, null, List.of())
                : new Entrant(level.playerName(), level.style(), level, List.of());
    }

    Seat seat() {
        return new Seat(name, style.handling(), Handicap.NONE, level);
    }

    BotPace pace() {
        return Objects.requireNonNullElse(level, BotLevel.UNBEATABLE).pace();
    }
}

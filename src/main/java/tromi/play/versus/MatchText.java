package tromi.play.versus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.engine.LockAttack;
import tromi.engine.Spin;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.settings.TwoPlayers;
import tromi.rules.Count;
import tromi.rules.GameClock;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.MatchSetup;
import tromi.versus.Round;
import tromi.versus.Seat;

/** What the page says of matches and those who play them. */
public final class MatchText {
    /** Every handicap gives whole rows for so many lines. */
    private static final int LINES = 20;

    private MatchText() {}

    public static String level(BotLevel level) {
        return Text.of("versus.level", "level", level.id());
    }

    public static String name(BotLevel level) {
        return Text.of("versus.botName", "level", level(level));
    }

    public static String name(Seat seat) {
        BotLevel level = seat.bot();
        if (level != null) {
            return name(level);
        }
        return Labels.name(seat.name());
    }

    public static String name(TwoPlayers players, int seat) {
        return players.name(seat).isEmpty() ? Text.of("versus.unnamed", "number", seat + 1) : players.name(seat);
    }

    /** Each seat's, in order. Those that are alike are numbered. */
    public static List<String> names(MatchSetup setup) {
        List<String> plain = setup.seats().stream().map(MatchText::name).toList();
        return IntStream.range(0, plain.size())
                .mapToObj(seat -> Collections.frequency(plain, plain.get(seat)) == 1
                        ? plain.get(seat)
                        : Text.of(
                                "versus.numbered",
                                "name",
                                plain.get(seat),
                                "number",
                                Collections.frequency(plain.subList(0, seat + 1), plain.get(seat))))
                .toList();
    }

    /** Ana against Expert bot */
    public static String title(MatchSetup setup) {
        List<String> names = names(setup).stream().map(Labels::isolated).toList();
        return Text.of("versus.pairing", "first", names.get(0), "others", Text.list(names.subList(1, names.size())));
    }

    /** Of a round or a match. */
    public static String outcome(MatchSetup setup, int winner) {
        return winner == Round.NOBODY
                ? Text.of("versus.draw")
                : Text.of("versus.wins", "name", Labels.isolated(names(setup).get(winner)));
    }

    /** 2 – 1 */
    public static String score(List<Integer> wins) {
        return String.join(" – ", wins.stream().map(count -> Text.number(count)).toList());
    }

    /** How far a game of a race has come, by what its mode ranks. */
    public static String standing(ModeConfig config, Game game) {
        if (config.ranking() == Ranking.LONGEST && !game.isOver()) {
            return GameClock.plain(game.frames());
        }
        if (config.ranking() != Ranking.FASTEST || game.state() == GameState.FINISHED) {
            return ModeText.result(config, game);
        }
        Count goal = config.get(Options.GOAL);
        return Text.of("versus.toGo", "count", goal == Count.GARBAGE ? goal.of(game) : config.target() - goal.of(game));
    }

    public static String strength(BotLevel level) {
        return Text.of(
                "versus.strength",
                "pace",
                Text.decimal(level.pace().piecesPerSecond(), 1),
                "attack",
                level.attackPerMinute());
    }

    /** What it does to the player who takes it. */
    public static String handicap(Handicap handicap, String taker, String other) {
        return Text.of(
                "versus.handicapMeans",
                "share",
                Text.percent(handicap.percentSent() / 100.0, 0),
                "taker",
                Labels.isolated(taker),
                "rows",
                handicap.percentPerLine() * LINES / 100,
                "lines",
                LINES,
                "other",
                Labels.isolated(other));
    }

    /** That seat's name, with its handicap if it takes one. */
    public static String plate(MatchSetup setup, int seat) {
        String name = names(setup).get(seat);
        Handicap handicap = setup.seats().get(seat).handicap();
        return handicap == Handicap.NONE || setup.isRace()
                ? name
                : Text.of("versus.handicapped", "name", Labels.isolated(name), "size", Ascii.idOf(handicap));
    }

    /** Empty if nobody takes one. */
    public static String handicaps(MatchSetup setup) {
        return Text.list(IntStream.range(0, setup.seats().size())
                .filter(seat -> setup.seats().get(seat).handicap() != Handicap.NONE)
                .mapToObj(seat -> plate(setup, seat))
                .toList());
    }

    /** The name of a spin, or of a clear that attacks. Empty for any other lock. */
    public static String feat(Lock lock) {
        LockAttack attack = lock.attack();
        if (attack.emptied()) {
            return Text.of("versus.emptied");
        }
        return attack.spin() == Spin.NONE && attack.earned() == 0
                ? ""
                : Text.of("callout.spin." + Ascii.camelCase(attack.spin()), "lines", String.valueOf(lock.lines()));
    }

    /** What else there is to say of a lock, a line each. */
    public static List<String> extras(LockAttack attack) {
        List<String> lines = new ArrayList<>();
        if (attack.backToBack()) {
            lines.add(Text.of("callout.backToBack"));
        }
        if (attack.combo() > 1) {
            lines.add(Text.of("versus.combo", "count", attack.combo()));
        }
        if (attack.cancelled() > 0) {
            lines.add(Text.of("versus.cancelled", "count", attack.cancelled()));
        }
        return lines;
    }
}

package tromi.browser.versus;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tromi.art.landscape.Landscapes;
import tromi.browser.app.AppContext;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.play.versus.MatchStats;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.Ladder;
import tromi.player.versus.MatchStore;
import tromi.player.versus.VersusChoices;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.Match;
import tromi.versus.MatchReplay;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

/** What the screens of Versus all do with a match: find it, start it, and set its scene. */
public final class Matches {
    private Matches() {}

    /** A match's replay, and the match that it has been played to. */
    record Checked(MatchReplay replay, Match match) {}

    static MatchSetup setUp(AppContext context, Mode mode, int firstTo, List<Seat> seats) {
        return new MatchSetup(mode, newSeed(context), firstTo, seats);
    }

    static int newSeed(AppContext context) {
        return context.platform.entropy() >>> 1;
    }

    /** Keeps the match, and returns the route that starts it. */
    static Route start(AppContext context, Match match, boolean takenOver) {
        return new VersusRoute.Play(new MatchStore(context.saves).add(match, takenOver), true);
    }

    /** Keeps a match against the bot that the ladder suggests, and returns the route that starts it. */
    public static Route startOnLadder(AppContext context) {
        List<Seat> seats = List.of(
                new Seat(ownName(context), context.settings.handling(), Handicap.NONE, null),
                Seating.bot(ladder(context).suggestion(), Handicap.NONE));
        int firstTo = VersusChoices.in(context.documents).firstTo();
        return start(context, new Match(setUp(context, Modes.VERSUS, firstTo, seats)), false);
    }

    /** What the current player's seat is called. */
    static String ownName(AppContext context) {
        Player player = context.players.current();
        return player == null ? Guest.NAME : player.name();
    }

    static Ladder ladder(AppContext context) {
        return Ladder.of(context.saves, context.players.current());
    }

    /** Null if there is no replay or it is not what it claims. Then the page has said so, in the screen's place. */
    static @Nullable Checked check(AppContext context, Supplier<@Nullable MatchReplay> source) {
        try {
            MatchReplay replay = source.get();
            if (replay != null) {
                return new Checked(replay, replay.verified());
            }
        } catch (FormatException e) {
            context.router.showMissing(Text.of("viewer.notOpened", "problem", e.problem()));
            return null;
        }
        context.router.showMissing(Text.of("versus.missing", "most", MatchStore.MOST_KEPT));
        return null;
    }

    static @Nullable MatchReplay kept(AppContext context, String id) {
        KeptMatch kept = new MatchStore(context.saves).get(id);
        return kept == null ? null : kept.replay();
    }

    /** The stronger the bot, the later in the day. */
    public static void showLandscape(AppContext context, MatchSetup setup) {
        BotLevel level = Seating.botIn(setup);
        int last = Landscapes.COUNT - 1;
        context.appearance.showLandscape(
                level == null
                        ? setup.seed() % Landscapes.COUNT
                        : level.ordinal() * last / (BotLevel.values().length - 1));
    }

    /** Opens the review of one player's round. */
    static void review(AppContext context, MatchReplay replay, MatchStats stats, int round, int seat) {
        String name = MatchText.name(replay.setup().seats().get(seat));
        context.router.go(new Route.Review(GameRef.holding(stats.side(round, seat, name))));
    }
}

package tromi.bot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.moves.Hands;
import tromi.bot.moves.Reach;
import tromi.bot.moves.Route;
import tromi.bot.moves.Stance;
import tromi.bot.think.Dellacherie;
import tromi.bot.think.Lookahead;
import tromi.bot.think.Mind;
import tromi.bot.think.Onlooker;
import tromi.bot.think.Preparation;
import tromi.bot.think.Weighing;
import tromi.engine.Buttons;
import tromi.engine.Dice;
import tromi.engine.Game;
import tromi.rules.Mode;

/** A player: it is shown a game before each frame, and says which buttons it holds. It never changes the game. */
public final class Bot {
    /** Apart from the streams that the engine takes from a seed. */
    private static final int SLIP_STREAM = 16;

    private static final int UNDECIDED = -1;

    private final Mind mind;
    private final Hands hands;
    private final Slips slips;
    private final Dice dice;
    private final Onlooker onlooker;
    private @Nullable Route route;
    private List<Integer> plan = List.of();
    private int stance = UNDECIDED;
    /** Of the plan, or of the stance. */
    private int framesDone;

    /** The seed is for its slips alone. */
    public Bot(Mode mode, Strength strength, int seed) {
        this(mode, mindFor(mode, strength), strength.hands(), strength.slips(), seed);
    }

    Bot(Mode mode, Mind mind, Hands hands, Slips slips, int seed) {
        this.mind = mind;
        this.hands = hands;
        this.slips = slips;
        dice = new Dice(seed, SLIP_STREAM);
        onlooker = new Onlooker(mode, hands);
    }

    /** Dellacherie's choices, made with the same hands as the bot's at full strength. */
    public static Bot dellacherie(Mode mode) {
        return new Bot(mode, new Dellacherie(), Hands.PERFECT, Slips.NONE, 0);
    }

    /** For the next frame of a game that is not over. */
    public int buttons(Game game) {
        if (onlooker.follow(game)) {
            route = null;
            plan = List.of();
            stance = UNDECIDED;
            framesDone = 0;
        }
        if (game.piece() == null) {
            stance = stance == UNDECIDED ? chooseStance(game) : stance;
            return Stance.heldAt(framesDone++, stance, hands);
        }
        if (framesDone >= plan.size()) {
            List<Route> routes = Reach.routes(game, hands);
            route = slips.choose(routes, new Weighing(mind, onlooker.sight(game), routes), dice);
            plan = route.buttons();
            framesDone = 0;
        }
        return plan.get(framesDone++);
    }

    /** For the piece in play; null between pieces. */
    public @Nullable Route route() {
        return route;
    }

    private int chooseStance(Game game) {
        List<Stance> stances = hands.prepares() ? Stance.all(game, hands) : List.of();
        return stances.isEmpty()
                ? Buttons.NONE
                : Preparation.choose(stances, mind, onlooker.sight(game)).buttons();
    }

    /** Without delays, perfect hands place twenty pieces a second, and must think that fast to be watched. */
    private static Mind mindFor(Mode mode, Strength strength) {
        if (strength != Strength.FULL) {
            return new Lookahead(mode, strength.hands(), false, 8);
        }
        boolean hurried = mode.newGame(0).speed().entryDelay() == 0;
        return hurried
                ? new Lookahead(mode, strength.hands(), false, 4)
                : new Lookahead(mode, strength.hands(), true, 8, 3);
    }
}

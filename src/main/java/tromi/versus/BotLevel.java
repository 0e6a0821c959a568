package tromi.versus;

import tromi.bot.ErrorModel;
import tromi.bot.attack.AttackSearch;
import tromi.bot.attack.Knowledge;
import tromi.bot.moves.InputSpeed;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.engine.Handling;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;

/** The opponents, from the weakest. The weak ones know less, look less far, misjudge and misdrop, as people do. */
public enum BotLevel {
    BEGINNER(new BotPace(120, 30), Knowledge.LINES, 1, 14, new ErrorModel(700, 40), 4),
    LEARNER(new BotPace(80, 20), Knowledge.LINES, 2, 10, new ErrorModel(450, 22), 8),
    REGULAR(new BotPace(60, 16), Knowledge.QUADS, 2, 8, new ErrorModel(300, 12), 20),
    SKILLED(new BotPace(46, 14), Knowledge.QUADS, 3, 6, new ErrorModel(200, 6), 38),
    EXPERT(new BotPace(35, 12), Knowledge.SPINS, 3, 4, new ErrorModel(120, 3), 66),
    MASTER(new BotPace(27, 11), Knowledge.SPINS, 4, 3, new ErrorModel(40, 1), 94),
    UNBEATABLE(new BotPace(20, 11), Knowledge.SPINS, 6, 1, ErrorModel.NONE, 154);

    /** By the pieces that it looks at. */
    private static final int[] BEAM_WIDTHS = {0, 1, 8, 12, 24, 60, AttackSearch.FULL_WIDTH};

    private static final Handling PRACTISED = Handling.inFrames(7, 1, Handling.INSTANT);

    @SuppressWarnings("ImmutableEnumChecker") // A record of values.
    private final BotPace pace;

    private final Knowledge knowledge;
    private final int depth;
    private final int keyFrames;

    @SuppressWarnings("ImmutableEnumChecker") // A record of values.
    private final ErrorModel errors;

    private final int attackPerMinute;

    BotLevel(BotPace pace, Knowledge knowledge, int depth, int keyFrames, ErrorModel errors, int attackPerMinute) {
        this.pace = pace;
        this.knowledge = knowledge;
        this.depth = depth;
        this.keyFrames = keyFrames;
        this.errors = errors;
        this.attackPerMinute = attackPerMinute;
    }

    public String id() {
        return Ascii.idOf(this);
    }

    /** What files call it. Not for display. */
    public String playerName() {
        return "Bot " + id();
    }

    public BotPace pace() {
        return pace;
    }

    /** In the mode {@code versus} against the level below, as docs/figures.md measures it. */
    public int attackPerMinute() {
        return attackPerMinute;
    }

    public BotStyle style() {
        return this == UNBEATABLE
                ? BotStyle.perfect(this::strategy)
                : new BotStyle(
                        this::strategy,
                        knowledge != Knowledge.LINES,
                        errors,
                        hands(),
                        knowledge == Knowledge.LINES ? Handling.USUAL : PRACTISED);
    }

    private InputSpeed hands() {
        return new InputSpeed(0, keyFrames, false);
    }

    private Strategy strategy(Mode mode) {
        return AttackSearch.suits(mode)
                ? new AttackSearch(mode, knowledge.weights(), depth, BEAM_WIDTHS[depth])
                : new Lookahead(mode, hands(), false, depth == 1 ? new int[0] : new int[] {2 * depth});
    }
}

package tromi.versus;

import java.util.function.Function;
import tromi.bot.ErrorModel;
import tromi.bot.Strength;
import tromi.bot.moves.InputSpeed;
import tromi.bot.strategy.Strategy;
import tromi.engine.Handling;
import tromi.rules.Mode;

/** How a bot sees, errs and presses. */
public record BotStyle(
        Function<Mode, Strategy> strategy, boolean holds, ErrorModel errors, InputSpeed hands, Handling handling) {
    /** No errors, and any buttons in any frame. */
    public static BotStyle perfect(Function<Mode, Strategy> strategy) {
        return new BotStyle(strategy, true, ErrorModel.NONE, InputSpeed.PERFECT, Strength.FAST_HANDLING);
    }
}

package tromi.play.words;

import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.player.settings.Amount;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/** Numbers as the page shows them.  */
public final class Figures {

    private static final int HUNDRED = 100;

    private Figures() {}

    /** 2.35 pieces a second */
    public static String pace(int pieces, int frames) {
        int hundredths = (int) ((double) pieces * Game.FRAMES_PER_SECOND * HUNDRED / Math.max(1, frames));
        return Text.decimal((double) hundredths / HUNDRED, 2);
    }

    /** A setting with its unit. */
    public static String amount(Amount amount, int value) {
        if (amount == Amount.SOFT_DROP) {
            return value >= Handling.INSTANT
                    ? Text.of("unit.instant")
                    : Text.of("unit.rowsPerSecond", "count", value, "rows", value);
        }
        if (!amount.hasFractions() && amount != Amount.DROP_GUARD) {
            return Text.percent((double) value / HUNDRED, 0);
        }
        if (value == 0) {
            return amount == Amount.ARR ? Text.of("unit.instant") : Text.of("unit.off");
        }
        int time = amount.hasFractions() ? value : value * Handling.FRAME;
        return time == Handling.FRAME
                ? Text.of("unit.frameAndMillis", "millis", millis(time))
                : Text.of("unit.framesAndMillis", "frames", frames(time), "millis", millis(time));
    }

    /** How long a soft drop takes over one row. */
    public static String timePerRow(int softDrop) {
        int time =
                softDrop >= Handling.INSTANT ? 0 : (Handling.FRAME * Game.FRAMES_PER_SECOND + softDrop / 2) / softDrop;
        return time == 0
                ? Text.of("handling.softDropInstant")
                : Text.of("handling.softDropTime", "time", amount(Amount.ARR, time));
    }

    /** 8, 8.5 or 8.05, from hundredths of a frame. */
    public static String frames(int hundredths) {
        return Text.decimal(
                (double) hundredths / HUNDRED, hundredths % HUNDRED == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2);
    }

    /** The nearest to so many hundredths of a frame. */
    public static int millis(int hundredths) {
        int perSecond = Handling.FRAME * Game.FRAMES_PER_SECOND;
        return (hundredths * 1000 + perSecond / 2) / perSecond;
    }

    /** 0.40, from millionths; rounded down, so that 1.00 is perfect. */
    public static String efficiency(int millionths) {
        int hundredths = millionths / (EfficiencyScoring.FULL_EFFICIENCY / HUNDRED);
        return Text.decimal((double) hundredths / HUNDRED, 2);
    }

    /** +1, 0 or −2,000 */
    public static String signed(int number) {
        return (number > 0 ? "+" : number < 0 ? "−" : "") + Text.number(Math.abs(number));
    }
}

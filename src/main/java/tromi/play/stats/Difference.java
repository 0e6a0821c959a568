package tromi.play.stats;

import tromi.engine.Game;
import tromi.text.Text;

/**
 * How a figure compares with that of the best game.
 *
 * @param text with its sign
 * @param merit above 0 if it is better, below if it is worse, and 0 if it is neither
 */
public record Difference(String text, int merit) {
    /** In seconds, to the nearest tenth. {@code wanted} is the sign of a difference that is better, or 0. */
    static Difference ofTime(int frames, int wanted) {
        int perTenth = Game.FRAMES_PER_SECOND / 10;
        return of(Integer.signum(frames) * ((Math.abs(frames) + perTenth / 2) / perTenth), 1, wanted);
    }

    /** The amount is in units of the last decimal. */
    static Difference of(int amount, int decimals, int wanted) {
        String sign = amount > 0 ? "+" : amount < 0 ? "−" : "±";
        String size = Text.decimal(Math.abs(amount) / Math.pow(10, decimals), decimals);
        return new Difference(sign + size, Integer.signum(amount) * wanted);
    }
}

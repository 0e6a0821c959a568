package tromi.play.words;

import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.player.settings.Amount;
import tromi.text.Text;

/** A unit in which a handling setting is shown and typed. */
public enum AmountUnit {
    FRAMES,
    MILLIS,
    ROWS_PER_SECOND;

    /** Hundredths of a frame. */
    private static final int MILLISECOND = Handling.FRAME * Game.FRAMES_PER_SECOND / 1000;

    /** The value as it stands in a text box. */
    public String typed(Amount amount, int value) {
        int time = value * scaleOf(amount);
        return switch (this) {
            case FRAMES -> Figures.frames(time);
            case MILLIS -> Text.number(Figures.millis(time));
            case ROWS_PER_SECOND -> value >= Handling.INSTANT ? Text.of("unit.instant") : Text.number(value);
        };
    }

    /** The setting's value that is nearest to what was typed; null if that is no number in its range. */
    public @Nullable Integer read(Amount amount, String typed) {
        // People type the unit too.
        String text = TypedNumbers.withPoint(typed).replaceAll(this == MILLIS ? "(?i) ?ms$" : "(?i) ?(f|frames?)$", "");
        if (this == ROWS_PER_SECOND && text.equalsIgnoreCase(Text.of("unit.instant"))) {
            return Handling.INSTANT;
        }
        if (!text.matches("[0-9]{1,6}\\.?[0-9]{0,6}|\\.[0-9]{1,6}")) {
            return null;
        }
        double number = Double.parseDouble(text);
        double exact = switch (this) {
            case FRAMES -> number * Handling.FRAME / scaleOf(amount);
            case MILLIS -> timeOf(number) / scaleOf(amount);
            case ROWS_PER_SECOND -> Math.min(number, Handling.INSTANT);
        };
        int value = (int) Math.min(exact + 0.5, Integer.MAX_VALUE);
        return value < amount.least() || value > amount.most() ? null : Integer.valueOf(value);
    }

    /** What to tell someone who typed something else. */
    public String allowed(Amount amount) {
        return Text.of("handling.range", "least", typed(amount, amount.least()), "most", typed(amount, amount.most()));
    }

    /** 167 ms is meant as 10 frames. Taken exactly it is a little more, and its repeat would come a frame later. */
    private static double timeOf(double millis) {
        int frames = (int) (millis * MILLISECOND / Handling.FRAME + 0.5);
        int whole = frames * Handling.FRAME;
        return Math.abs(whole - millis * MILLISECOND) < MILLISECOND / 2.0 ? whole : millis * MILLISECOND;
    }

    private static int scaleOf(Amount amount) {
        return amount.hasFractions() ? 1 : Handling.FRAME;
    }
}

package tromi.play.wizard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Speed;
import tromi.play.words.TypedNumbers;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Option;
import tromi.rules.config.Options;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** The values that a number may take, and the round ones among them at which a slider stops. */
public record Scale(Unit unit, int least, int most) {
    private static final List<Integer> GRAVITIES = List.of(
            0,
            4,
            8,
            13,
            17,
            25,
            33,
            50,
            67,
            83,
            100,
            133,
            167,
            200,
            250,
            333,
            500,
            750,
            1000,
            2000,
            3000,
            5000,
            10_000,
            Speed.TWENTY_G);

    public static Scale of(Option.Range option, ModeConfig config) {
        Unit unit = switch (option.key()) {
            case "width" -> Unit.COLUMNS;
            case "height", "startRows" -> Unit.ROWS;
            case "previews" -> Unit.PIECES;
            case "moves" -> Unit.MOVES;
            case "shortestWait", "longestWait" -> Unit.SECONDS;
            case "every" -> Unit.of(config.get(Options.LEVELS_BY));
            case "target" -> Unit.of(config.get(Options.GOAL));
            default -> Unit.LEVEL;
        };
        return new Scale(unit, option.least(), option.most());
    }

    public List<Integer> notches() {
        if (unit == Unit.GRAVITY) {
            return GRAVITIES;
        }
        List<Integer> notches = new ArrayList<>();
        for (int value = least; value < most; value += stride(value) - value % stride(value)) {
            notches.add(value);
        }
        notches.add(most);
        if (unit == Unit.LOCK_FRAMES) {
            notches.add(Speed.NO_LOCK_TIMER);
        }
        return notches;
    }

    /** The place of the notch that is nearest to a value. */
    public int notchOf(int value) {
        List<Integer> notches = notches();
        int nearest = 0;
        for (int place = 1; place < notches.size(); place++) {
            if (Math.abs(notches.get(place) - value) < Math.abs(notches.get(nearest) - value)) {
                nearest = place;
            }
        }
        return nearest;
    }

    /** The value that was typed, or null if it is none of this scale's. */
    public @Nullable Integer read(String typed) {
        String text = PlainText.tidy(typed).replace(" ", "");
        if (unit == Unit.LOCK_FRAMES
                && text.equalsIgnoreCase(unit.typed(Speed.NO_LOCK_TIMER).replace(" ", ""))) {
            return Speed.NO_LOCK_TIMER;
        }
        String digits = unit == Unit.GRAVITY ? thousandths(TypedNumbers.withPoint(text)) : TypedNumbers.whole(text);
        if (!digits.matches("[0-9]{1,12}")) {
            return null;
        }
        long value = Long.parseLong(digits);
        return value < least || value > most ? null : Integer.valueOf((int) value);
    }

    /** What to tell someone who typed something else. */
    public String allowed() {
        String from = unit.typed(least);
        String to = unit.typed(most);
        return switch (unit) {
            case GRAVITY -> Text.of("error.number.decimal", "least", from, "most", to);
            case LOCK_FRAMES -> Text.of("error.number.wholeOrNever", "least", from, "most", to);
            default -> Text.of("error.number.whole", "least", from, "most", to);
        };
    }

    /** The digits of a decimal times a thousand; empty if that is not whole. */
    private static String thousandths(String decimal) {
        int point = decimal.indexOf('.');
        int places = point < 0 ? 0 : decimal.length() - point - 1;
        String digits = point < 0 ? decimal : decimal.substring(0, point) + decimal.substring(point + 1);
        return digits.isEmpty() || places > 3 ? "" : digits + "000".substring(places);
    }

    private int stride(int value) {
        if (value < 300) {
            return value < 30 ? 1 : value < 100 ? 5 : 10;
        }
        if (unit == Unit.SECONDS && value < 36_000) {
            return value < 1800 ? 60 : 1800;
        }
        int magnitude = 100;
        while (magnitude <= value / 10) {
            magnitude *= 10;
        }
        return magnitude / 2;
    }
}

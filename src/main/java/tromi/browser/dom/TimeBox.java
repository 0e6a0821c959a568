package tromi.browser.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A {@code datetime-local} box, whose minutes are those of the viewer's own time zone. */
public final class TimeBox {
    private static final int MILLIS_PER_MINUTE = 60_000;

    private final HTMLInputElement input;

    public TimeBox(HTMLInputElement input) {
        this.input = input;
    }

    /** In milliseconds since 1970. 0 if it is not filled in. */
    public long get() {
        double millis = JSDate.parse(input.getValue());
        return Double.isNaN(millis) ? 0 : (long) millis;
    }

    /** Rounded down to a minute. */
    public void set(long millis) {
        long minutes = millis / MILLIS_PER_MINUTE - new JSDate((double) millis).getTimezoneOffset();
        ((Numeric) input).setValueAsNumber((double) (minutes * MILLIS_PER_MINUTE));
    }

    /** Such as {@code Europe/Paris}. */
    @JSBody(script = "return Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC';")
    public static native String zone();

    private interface Numeric extends JSObject {
        @JSProperty
        void setValueAsNumber(double value);
    }
}

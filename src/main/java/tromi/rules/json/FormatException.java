package tromi.rules.json;

/** Input that cannot be used. The message is for the person who brought it: what is wrong, and what is allowed. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final String reason;

    public FormatException(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }

    /** The same fault, with where it was found in front. */
    public FormatException in(String place) {
        return new FormatException(place + ": " + reason);
    }

    /** A piece of the input, short enough for a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }
}

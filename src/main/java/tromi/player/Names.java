package tromi.player;

import org.jspecify.annotations.Nullable;

/** What may be a player's name, and when two spellings are the same name. */
public final class Names {
    public static final int MAX_CHARACTERS = 12;
    /** Twelve of the longest emoji fit; a letter under hundreds of accents does not. */
    static final int MAX_CODE_UNITS = 200;

    private final Host host;

    public Names(Host host) {
        this.host = host;
    }

    /** The name as it is shown: without spaces around it, runs of spaces or stray control characters. */
    public static String tidy(String typed) {
        StringBuilder name = new StringBuilder();
        boolean spaceDue = false;
        for (char unit : typed.toCharArray()) {
            if (isSpace(unit)) {
                spaceDue = name.length() > 0;
            } else if (!isStray(unit)) {
                name.append(spaceDue ? " " : "").append(unit);
                spaceDue = false;
            }
        }
        return name.toString();
    }

    /** Why this cannot be a name, or null if it can. */
    public @Nullable String objection(String typed) {
        String name = tidy(typed);
        if (name.length() > MAX_CODE_UNITS || host.countCharacters(name) > MAX_CHARACTERS) {
            return "That is too long. A name has at most " + MAX_CHARACTERS + " characters.";
        }
        return key(name).isEmpty() ? "Type a name of 1 to " + MAX_CHARACTERS + " characters." : null;
    }

    /** Equal for spellings that differ only in case, spacing, width or invisible marks. */
    String key(String typed) {
        StringBuilder visible = new StringBuilder();
        for (char unit : typed.toCharArray()) {
            if (!shapesNeighbours(unit)) {
                visible.append(unit);
            }
        }
        // The Turkish dotted capital I folds to an i with a second dot.
        return tidy(host.fold(visible.toString())).replace("i\u0307", "i");
    }

    private static boolean isSpace(char unit) {
        return unit <= ' '
                || (unit >= '\u2000' && unit <= '\u200A')
                || "\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000".indexOf(unit) >= 0;
    }

    /** Controls, blank fillers and the marks that would reorder the text around a name. */
    private static boolean isStray(char unit) {
        return (unit >= 0x7F && unit <= 0x9F)
                || (unit >= 0x202A && unit <= 0x202E)
                || (unit >= 0x2060 && unit <= 0x206F)
                || "\u00AD\u061C\u115F\u1160\u200B\u200E\u200F\u2800\u3164\uFEFF\uFFA0".indexOf(unit) >= 0;
    }

    /** Joiners and variation selectors: Persian, Indic scripts and emoji need them, but they show nothing alone. */
    private static boolean shapesNeighbours(char unit) {
        return unit == 0x200C || unit == 0x200D || (unit >= 0xFE00 && unit <= 0xFE0F);
    }
}

package tromi.player.history;

import tromi.rules.json.PlainText;

/** What makes a table safe to open in a spreadsheet. */
public final class Csv {
    /** Without it, Excel guesses a legacy encoding. */
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    public static final String LINE_END = "\r\n";

    /** East Asian spreadsheets take the full-width signs for formulas too. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private Csv() {}

    /** Quotes alone do not stop a spreadsheet from running a formula; an apostrophe does. */
    public static String text(String typed) {
        String line = PlainText.tidy(typed);
        boolean formula = !line.isEmpty() && FORMULA_STARTS.indexOf(line.charAt(0)) >= 0;
        return "\"" + (formula ? "'" : "") + line.replace("\"", "\"\"") + "\"";
    }
}

package tromi.play.words;

import tromi.rules.json.PlainText;

/** Numbers as people type them in any language. */
public final class TypedNumbers {
    private static final int FULL_WIDTH = '０' - '0';

    private TypedNumbers() {}

    /** With a point for a comma, and plain digits for an input method's wide ones. */
    public static String withPoint(String typed) {
        char[] letters = PlainText.tidy(typed).toCharArray();
        for (int place = 0; place < letters.length; place++) {
            letters[place] = letters[place] >= '，' && letters[place] <= '９'
                    ? (char) (letters[place] - FULL_WIDTH)
                    : letters[place];
        }
        return new String(letters).replace(',', '.').replace('。', '.');
    }

    /** Without the commas, points or spaces between its thousands. */
    public static String whole(String typed) {
        String text = withPoint(typed).replace(" ", "");
        return text.matches("[0-9]{1,3}(\\.[0-9]{3}){1,4}") ? text.replace(".", "") : text;
    }
}

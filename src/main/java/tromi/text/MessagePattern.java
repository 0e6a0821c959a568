package tromi.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Fills in one entry of the catalogue. It reads the part of ICU MessageFormat that the catalogue uses: {@code {name}},
 * {@code plural}, {@code selectordinal} and {@code select}. ICU4J does not compile for the browser; a test compares the two.
 */
final class MessagePattern {
    private final Message message;
    private final Formats formats;
    private final UnaryOperator<String> words;

    /** The entry's own words go through {@code words}, and the arguments do not. */
    MessagePattern(Message message, Formats formats, UnaryOperator<String> words) {
        this.message = message;
        this.formats = formats;
        this.words = words;
    }

    /** Within a plural, {@code #} stands for the count. */
    String fill(String pattern, @Nullable String count) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        while (start < pattern.length()) {
            int open = pattern.indexOf('{', start);
            String literal = words.apply(pattern.substring(start, open < 0 ? pattern.length() : open));
            text.append(count == null ? literal : literal.replace("#", count));
            if (open < 0) {
                break;
            }
            start = closingBrace(pattern, open) + 1;
            text.append(placeholder(pattern.substring(open + 1, start - 1)));
        }
        return text.toString();
    }

    private String placeholder(String inside) {
        int nameEnd = inside.indexOf(',');
        String name = (nameEnd < 0 ? inside : inside.substring(0, nameEnd)).trim();
        Object value = message.arguments().get(name);
        if (value == null) {
            throw new IllegalArgumentException(message.key() + " needs the argument " + name);
        }
        if (nameEnd < 0) {
            return show(value);
        }
        int typeEnd = inside.indexOf(',', nameEnd + 1);
        String branches = inside.substring(typeEnd + 1);
        String type = inside.substring(nameEnd + 1, typeEnd).trim();
        if (type.equals("select")) {
            return fill(branch(branches, List.of(value.toString(), "other")), null);
        }
        Number count = (Number) value;
        String category = type.equals("selectordinal")
                ? formats.ordinalCategory(count.intValue())
                : formats.pluralCategory(count.doubleValue());
        List<String> wanted = List.of("=" + count.intValue(), category, "other");
        return fill(branch(branches, wanted), show(count));
    }

    private String show(Object value) {
        if (value instanceof Message inner) {
            return Text.of(inner);
        }
        if (value instanceof List<?> items) {
            List<String> shown = new ArrayList<>();
            items.forEach(item -> shown.add(show(item)));
            return formats.list(shown);
        }
        return value instanceof Number number ? formats.number(number.doubleValue(), 0) : value.toString();
    }

    /** The first of the wanted branches that there is, in text such as {@code one {# line} other {# lines}}. */
    private String branch(String branches, List<String> wanted) {
        for (String selector : wanted) {
            int start = 0;
            for (int open = branches.indexOf('{'); open >= 0; open = branches.indexOf('{', start)) {
                int close = closingBrace(branches, open);
                if (branches.substring(start, open).trim().equals(selector)) {
                    return branches.substring(open + 1, close);
                }
                start = close + 1;
            }
        }
        throw new IllegalArgumentException(message.key() + " has no branch called other");
    }

    private static int closingBrace(String pattern, int open) {
        int depth = 1;
        int place = open;
        while (depth > 0) {
            char next = pattern.charAt(++place);
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
        }
        return place;
    }
}

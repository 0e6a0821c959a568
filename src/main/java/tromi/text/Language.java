package tromi.text;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One that the page has a catalogue for.
 *
 * @param name in that language
 * @param file the script with its catalogue; empty for English, which every page holds
 */
public record Language(String tag, String name, String file) {
    public static final Language ENGLISH = new Language("en", "English", "");

    /**
     * The one for the first of the wanted tags that has any; null if none has.
     *
     * @param family gives a tag's language and script, such as {@code zh-Hant} for {@code zh-TW}
     */
    public static @Nullable Language choose(List<Language> offered, List<String> wanted, UnaryOperator<String> family) {
        for (String typed : wanted) {
            String tag = typed.trim().replace('_', '-');
            Optional<Language> found = offered.stream()
                    .filter(language -> language.tag().equalsIgnoreCase(tag))
                    .findFirst()
                    .or(() -> offered.stream()
                            .filter(language -> family.apply(language.tag()).equals(family.apply(tag)))
                            .findFirst());
            if (found.isPresent()) {
                return found.get();
            }
        }
        return null;
    }
}

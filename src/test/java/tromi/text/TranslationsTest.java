package tromi.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePattern.Part;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tromi.cli.JvmEnglish;

class TranslationsTest {
    private static final Path FOLDER = Path.of("src/main/resources/tromi/text");
    private static final JsonObject ENGLISH = JvmEnglish.patterns();
    /** Only the commands and the server say these, and they speak English. */
    private static final Pattern NOT_ON_THE_PAGE = Pattern.compile("(cli|boardPage)\\..*");

    static Stream<String> tags() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files
                    .map(file -> file.getFileName().toString().replace(".json", ""))
                    .filter(tag -> !tag.equals("en"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("tags")
    void itHasTheEnglishKeysInTheirOrder(String tag) throws IOException {
        List<String> wanted = ENGLISH.names().stream()
                .filter(NOT_ON_THE_PAGE.asMatchPredicate().negate())
                .toList();
        List<String> found = read(tag).names();
        assertThat(wanted.stream().filter(Predicate.not(Set.copyOf(found)::contains)))
                .as("missing")
                .isEmpty();
        assertThat(found.stream().filter(Predicate.not(Set.copyOf(wanted)::contains)))
                .as("unknown")
                .isEmpty();
        assertThat(found).isEqualTo(wanted);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void eachMessageHasTheEnglishArgumentsAndChoices(String tag) throws IOException {
        Map<String, String> wrong = new TreeMap<>();
        for (JsonObject.Member message : read(tag)) {
            Set<String> wanted = argumentsIn(ENGLISH.getString(message.getName(), ""));
            Set<String> found = argumentsIn(message.getValue().asString());
            // ICU would take a plain apostrophe as a quote mark, and the page would not.
            if (!found.equals(wanted)
                    || message.getValue().asString().contains("'")
                    || message.getValue().asString().isEmpty()) {
                wrong.put(message.getName(), found + " for " + wanted);
            }
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void thePageUsesNoMessageThatIsLeftInEnglish() {
        for (String code : List.of("browser", "play")) {
            KeyUses uses = new KeyUses(Path.of("src/main/java/tromi", code), Path.of("web"), ENGLISH.names());
            assertThat(uses.keys()).isNotEmpty().noneMatch(NOT_ON_THE_PAGE.asMatchPredicate());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "de-AT, de",
        "' PT_br', pt-BR",
        "pt-PT, pt-BR",
        "zh-CN, zh-Hans",
        "zh-TW;fr;en-US;de, en",
        "fr;de;en, de",
        "fr,"
    })
    void theFirstWantedLanguageThatIsOfferedInItsScriptIsChosen(String wanted, String chosen) {
        List<Language> offered = Stream.of("en", "de", "pt-BR", "zh-Hans")
                .map(tag -> new Language(tag, tag, ""))
                .toList();
        Language language = Language.choose(offered, List.of(wanted.split(";")), tag -> {
            ULocale full = ULocale.addLikelySubtags(ULocale.forLanguageTag(tag));
            return full.getLanguage() + "-" + full.getScript();
        });
        assertThat(language == null ? null : language.tag()).isEqualTo(chosen);
    }

    private static JsonObject read(String tag) throws IOException {
        return Json.parse(Files.readString(FOLDER.resolve(tag + ".json"))).asObject();
    }

    /** Their names, and each choice of a select as {@code name=choice}. Plurals differ by language. */
    private static Set<String> argumentsIn(String text) {
        com.ibm.icu.text.MessagePattern pattern = new com.ibm.icu.text.MessagePattern(text);
        Set<String> found = new TreeSet<>();
        Deque<String> selects = new ArrayDeque<>();
        for (int place = 0; place < pattern.countParts(); place++) {
            Part part = pattern.getPart(place);
            if (part.getType() == Part.Type.ARG_START) {
                String name = pattern.getSubstring(pattern.getPart(place + 1));
                found.add(
                        part.getArgType() == ArgType.SIMPLE || part.getArgType() == ArgType.CHOICE
                                ? "unsupported"
                                : name);
                selects.push(part.getArgType() == ArgType.SELECT ? name : "");
            } else if (part.getType() == Part.Type.ARG_LIMIT) {
                selects.pop();
            } else if (part.getType() == Part.Type.ARG_SELECTOR
                    && !selects.element().isEmpty()) {
                found.add(selects.element() + "=" + pattern.getSubstring(part));
            }
        }
        return found;
    }
}

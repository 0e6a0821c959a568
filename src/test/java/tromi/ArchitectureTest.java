package tromi;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaFieldAccess.AccessType;
import com.tngtech.archunit.core.domain.TryCatchBlock;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.text.Catalogue;
import tromi.text.Text;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tromi");

    /** Each package, and the others that it may use. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("engine", List.of()),
            Map.entry("rules", List.of("engine", "text")),
            Map.entry("replay", List.of("engine", "rules", "text")),
            Map.entry("bot", List.of("engine", "rules", "replay", "text")),
            Map.entry("versus", List.of("engine", "rules", "replay", "bot", "text")),
            Map.entry("learn", List.of("engine", "rules", "replay", "bot", "text")),
            Map.entry("art", List.of("engine", "text")),
            Map.entry("player", List.of("engine", "rules", "replay", "versus", "learn", "art", "text")),
            Map.entry("leaderboard", List.of("engine", "rules", "replay", "text")),
            Map.entry(
                    "play",
                    List.of(
                            "engine",
                            "rules",
                            "replay",
                            "bot",
                            "versus",
                            "learn",
                            "art",
                            "player",
                            "leaderboard",
                            "text")),
            Map.entry(
                    "browser",
                    List.of(
                            "engine",
                            "rules",
                            "replay",
                            "bot",
                            "versus",
                            "learn",
                            "art",
                            "player",
                            "leaderboard",
                            "play",
                            "text")),
            Map.entry(
                    "cli",
                    List.of(
                            "engine",
                            "rules",
                            "replay",
                            "bot",
                            "versus",
                            "learn",
                            "art",
                            "player",
                            "leaderboard",
                            "play",
                            "server",
                            "text")),
            Map.entry("server", List.of("engine", "rules", "replay", "versus", "player", "leaderboard", "text")),
            Map.entry("text", List.of()),
            Map.entry("site", List.of()));

    @Test
    void everyClassIsInAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(packages(MAY_USE.keySet().stream()))
                .check(SOURCE);
    }

    @Test
    void packagesUseOnlyWhatTheyMay() {
        MAY_USE.forEach((name, allowed) -> noClasses()
                .that()
                .resideInAPackage("tromi." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(
                        MAY_USE.keySet().stream().filter(other -> !other.equals(name) && !allowed.contains(other))))
                .check(SOURCE));
    }

    @Test
    void lowerLayersReturnMessagesAndNeverWords() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(
                        Stream.of("rules", "replay", "bot", "versus", "learn", "art", "player", "leaderboard")))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Text.class, Catalogue.class)
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "org.teavm.., tromi.browser..",
        "picocli.., tromi.cli..",
        "io.javalin.., tromi.server.http..",
        "org.jdbi.., tromi.server..",
        "io.nayuki.., tromi.server.."
    })
    void aPlatformLibraryStaysInItsPackage(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void whatDecidesAGameUsesNothingThatDiffersInBrowsers() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "tromi.engine..", "tromi.rules..", "tromi.replay..", "tromi.bot..", "tromi.versus..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, HashMap.class, HashSet.class)
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    /** TeaVM can show a catch what the try would have written to a field, had it not thrown. */
    @Test
    void noFieldThatATryWritesIsReadOutsideItInTheSameMethod() {
        assertThat(readsOfFieldsWrittenInATry(SOURCE)).isEmpty();
        assertThat(readsOfFieldsWrittenInATry(new ClassFileImporter().importClasses(Miscompiled.class)))
                .hasSize(1);
    }

    private static List<String> readsOfFieldsWrittenInATry(JavaClasses classes) {
        List<String> reads = new ArrayList<>();
        for (JavaCodeUnit code :
                classes.stream().flatMap(type -> type.getCodeUnits().stream()).toList()) {
            for (TryCatchBlock block : code.getTryCatchBlocks()) {
                Set<JavaAccess<?>> inside = block.getAccessesContainedInTryBlock();
                List<String> written = code.getFieldAccesses().stream()
                        .filter(access -> inside.contains(access) && access.getAccessType() == AccessType.SET)
                        .map(JavaAccess::getName)
                        .toList();
                code.getFieldAccesses().stream()
                        .filter(access -> !inside.contains(access) && access.getAccessType() == AccessType.GET)
                        .filter(access -> written.contains(access.getName()))
                        .forEach(access -> reads.add(access.getDescription()));
            }
        }
        return reads;
    }

    @Test
    void nothingAsksIsBlankWhichInTeaVmKnowsOnlySpaces() {
        noClasses().should().callMethod(String.class, "isBlank").check(SOURCE);
    }

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "tromi." + name + "..").toArray(String[]::new);
    }

    private static final class Miscompiled {
        private boolean failed;

        void run(Runnable action) {
            try {
                action.run();
                failed = false;
            } catch (RuntimeException e) {
                failed = !failed;
            }
        }
    }
}

package tromi.play.embed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.player.FakeHost;
import tromi.player.Names;
import tromi.rules.Modes;

class LaunchTest {
    private final Launch launch = new Launch(new Names(new FakeHost()));

    @Test
    void caseAndSurroundingSpacesDoNotMatter() {
        launch.take("Mode", " Forty-Lines ");
        launch.take(" SEED", " 007 ");
        launch.take("theme ", "NEON");
        launch.take("name", "  Ana  Lu ");
        launch.take("board", " https://example.org/Board ");
        assertThat(launch.faults()).isEmpty();
        assertThat(launch.mode().id()).isEqualTo("forty-lines");
        assertThat(launch.seed()).isEqualTo(7);
        assertThat(launch.theme()).isEqualTo("neon");
        assertThat(launch.name()).isEqualTo("Ana Lu");
        assertThat(launch.board()).isEqualTo("https://example.org/Board");
    }

    @ParameterizedTest
    @CsvSource({"1, true", "'', true", "TRUE, true", "yes, true", "on, true", "0, false", "No, false", "off, false"})
    void aFlagTakesTheUsualSpellings(String value, boolean on) {
        launch.take("muted", value);
        launch.take("autostart", value);
        launch.take("embed", value);
        assertThat(launch.faults()).isEmpty();
        assertThat(new boolean[] {launch.isMuted(), launch.startsAtOnce(), launch.isCompact()})
                .containsOnly(on);
    }

    @ParameterizedTest
    @CsvSource({
        "mode, 40 lines, forty-lines",
        "theme, dark, neon",
        "seed, -1, 0 to 2147483647",
        "seed, 1.5, 0 to 2147483647",
        "seed, 2147483648, 0 to 2147483647",
        "name, Thirteen long, 1 to 12 characters",
        "muted, loud, 1 or 0"
    })
    void aBadValueIsIgnoredAndNamedWithWhatIsAllowed(String key, String value, String allowed) {
        launch.take(key, value);
        launch.take("embed", "1");
        assertThat(launch.faults()).contains('"' + key + "\" is \"" + value + '"', allowed);
        assertThat(launch.namesAGame() || launch.isMuted()).isFalse();
        assertThat(launch.name() + launch.theme()).isEmpty();
        assertThat(launch.isCompact()).isTrue();
    }

    @Test
    void blankValuesAndOtherPeoplesParametersAreNoFault() {
        for (String key : new String[] {"mode", "seed", "name", "theme", "utm_source"}) {
            launch.take(key, " ");
        }
        assertThat(launch.faults()).isEmpty();
        assertThat(launch.mode()).isSameAs(Modes.TROMI);
        assertThat(launch.seed()).isEqualTo(Launch.NO_SEED);
    }

    @ParameterizedTest
    @CsvSource({"mode, tromi, false", "mode, modern, true", "seed, 0, true", "seed, 2147483647, true"})
    void anotherModeOrAnySeedNamesAGame(String key, String value, boolean named) {
        launch.take(key, value);
        assertThat(launch.namesAGame()).isEqualTo(named);
    }
}

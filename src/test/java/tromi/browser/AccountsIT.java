package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.browser.rig.PageTest;

class AccountsIT extends PageTest {
    @ParameterizedTest
    @CsvSource({"Straße, ' STRASSE '", "Οδυσσέας, ΟΔΥΣΣΈΑΣ", "İpek, ipek", "ken, ＫＥＮ", "__proto__, __PROTO__"})
    void anotherSpellingFindsTheSameAccount(String first, String later) {
        tab.open(site.game());
        signIn(first);
        openTitle();
        tab.clickButton("Change player");
        tab.type(later);
        assertThat(tab.text(part("hint"))).startsWith("Welcome back");
        tab.press("Enter");
        assertThat(tab.text(part("name"))).isEqualTo(first);
    }

    @Test
    void aNameHasOneToTwelveCharactersAsAReaderCountsThem() {
        tab.open(site.game());
        signIn("  ");
        assertThat(tab.text(part("hint"))).contains("1 to 12");
        tab.type("👩‍🚀कि".repeat(6));
        assertThat(tab.text(part("hint"))).startsWith("A new player");
        tab.type("x");
        tab.press("Enter");
        assertThat(tab.text(part("hint"))).contains("at most 12");
    }

    @Test
    void anotherTabsSaveRedrawsTheTitleAndItsCheckForRoomDoesNot() {
        tab.open(site.game());
        String redraws = """
                const before = document.querySelector('#title .keys div');
                dispatchEvent(new StorageEvent('storage', {key: arguments[0]}));
                return new Promise(done => setTimeout(() => done(!before.isConnected), 100));
                """;
        assertThat(tab.run(redraws, "tromi.probe")).isEqualTo(false);
        assertThat(tab.run(redraws, "tromi.settings")).isEqualTo(true);
    }

    @Test
    void typingReachesTheBoxAfterAClickOnTheBackground() {
        tab.open(site.game() + "#/player");
        tab.click(part("hint"));
        assertThat(tab.focused()).isNotEqualTo("Who is playing?");
        tab.key("keyDown", "KeyM", Map.of("text", "m"));
        assertThat(tab.element(part("input")).getDomProperty("value")).isEqualTo("m");
    }

    @Test
    void aNameThatIsMarkupStaysText() {
        tab.open(site.game());
        signIn("<img src=x>");
        assertThat(tab.text(part("name"))).isEqualTo("<img src=x>");
        openTitle();
        tab.clickButton("Change player");
        assertThat(tab.text(part("known"))).startsWith("<img src=x>");
    }

    @Test
    void withStorageFullTheGamePlaysAndSaysThatItCannotSave() {
        tab.open(site.game());
        tab.run("""
                for (let size = 1 << 22, n = 0; size >= 1;) {
                  try { localStorage.setItem('other' + n++, 'x'.repeat(size)); } catch { size >>= 1; }
                }""");
        tab.reload();
        assertThat(tab.text("#notice")).contains("cannot save");
        signIn("Ana");
        assertThat(tab.screen()).isEqualTo("play");
        tab.press("Escape");
        tab.clickButton("Give up");
        assertThat(tab.text("#notice")).contains("cannot save");

        tab.run("localStorage.clear()");
        openTitle();
        assertThat(tab.text(part("name"))).isEqualTo("Ana");
        assertThat(tab.text("#notice")).isEmpty();
    }

    @Test
    void anOpenListOfNamesGainsOneMadeElsewhere() {
        tab.open(site.game() + "#/player");
        tab.run("""
                document.body.appendChild(document.createElement('iframe')).contentWindow
                    .localStorage['tromi.account.1'] = '{"version":1,"id":"1","name":"Bob"}'""");
        tab.await("the new name", () -> tab.text(part("known")).startsWith("Bob"));
    }

    @Test
    void damagedDataIsSetAsideAndTheRestOpens() {
        openWithSaves("saves/version-1.json");
        tab.run("localStorage['tromi.game.1000000000000002'] = '{\"version\":1,\"id'");
        tab.reload();
        assertThat(tab.text("#notice")).contains("set aside");
        assertThat(tab.text(part("who"))).contains("Ana", "9 kyu");
        assertThat(tab.run("return localStorage['tromi.damaged.1.game.1000000000000002']"))
                .isEqualTo("{\"version\":1,\"id");
    }
}

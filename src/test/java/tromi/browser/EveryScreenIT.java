package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tromi.Fixtures;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.LayoutSweep;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.ScreenAudit;
import tromi.browser.rig.Slow;

/** What holds for every screen. A new one is missed here until it has an address in the list. */
class EveryScreenIT extends KnownGameTest {
    /** Words of plain ASCII that a person can see or hear, outside names, key caps and what is only data. */
    private static final String PLAIN_WORDS = """
            const found = [], look = text => found.push(...(text ?? '').match(/[A-Za-z]{3,}/g) ?? []);
            for (const element of document.querySelectorAll('main *')) {
              if (!element.checkVisibility() || element.closest('[translate=no], kbd, textarea, noscript')) continue;
              element.childNodes.forEach(node => node.nodeType === Node.TEXT_NODE && look(node.data));
              ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'data-value', 'data-label']
                .forEach(name => look(element.getAttribute(name)));
            }
            look(document.title);
            return found;
            """;

    /** What the fixtures' players and board are called, where a sentence names them. */
    private static final List<String> NAMES = List.of("Ana", "Harbour", "Stackers");

    private String storedGame;

    @BeforeEach
    void storeGames() {
        site.add("/games/tromi/leaderboard/board.json", Fixtures.text("leaderboard/version-1.json"));
        openWithSaves("saves/replays-version-1.json", "#/");
        storedGame = (String)
                tab.run("return Object.keys(localStorage).find(key => key.startsWith('tromi.game.')).slice(11)");
        storeMatches();
    }

    /** One that is over, and one that stands after its first round. */
    private void storeMatches() {
        tab.run("""
                const match = JSON.parse(arguments[0]), open = {...match, id: 'open', rounds: match.rounds.slice(0, 1)};
                const account = JSON.parse(localStorage['tromi.current']).account;
                localStorage['tromi.match.first'] = JSON.stringify({version: 1, account, over: true, match});
                localStorage['tromi.match.open'] = JSON.stringify({version: 1, account, over: false, match: open});
                """, Fixtures.text("matches/version-1.tromi-match.json"));
    }

    @Test
    @Slow
    void eachHasItsOwnTitleAndIsKeptByAReload() {
        Map<String, Object> titles = new LinkedHashMap<>();
        for (String address : addresses()) {
            tab.goTo(address);
            String screen = tab.screen();
            Object title = tab.run("return document.title");
            // Addresses that are only a name all come back in the same way.
            if (LayoutSweep.THOROUGH
                    || address.lastIndexOf('/') > 1
                    || List.of("#/help", "#/pause").contains(address)) {
                tab.reload();
            }
            assertThat(List.of(tab.screen(), tab.run("return document.title")))
                    .as(address)
                    .containsExactly(screen, title);
            titles.put(screen, title);
        }
        assertThat(titles.values()).doesNotHaveDuplicates();
        Set<Object> unseen = new HashSet<>(
                (List<?>)
                        tab.run(
                                "return [...document.querySelectorAll('template')].flatMap(one => one.content.querySelector('.screen')?.id ?? [])"));
        unseen.removeAll(titles.keySet());
        unseen.removeAll(ServerScreensIT.SCREENS);
        assertThat(unseen)
                .as("those that no address leads to")
                .containsOnly("play", "crash", "file-text", "share-drill");
    }

    @Test
    @Slow
    void everyWordComesFromTheCatalogue() {
        tab.open(site.game() + "?lang=en-XA#/");
        Map<String, Object> plain = new LinkedHashMap<>();
        visitAll(() -> {
            List<Object> words = new ArrayList<>((List<?>) tab.run(PLAIN_WORDS));
            words.removeAll(NAMES);
            if (!words.isEmpty()) {
                plain.put(tab.screen(), words);
            }
        });
        assertThat(plain).isEmpty();

        tab.run("document.querySelector('#crash p').append(' Sorry')");
        assertThat(tab.run(PLAIN_WORDS)).as("a word that bypasses it").isEqualTo(List.of("Sorry"));
    }

    @ParameterizedTest
    @MethodSource(ScreenAudit.CASES)
    void noneHasASeriousAxeFindingOrAtAnyCommonSizeWhatCannotBePressedOrRead(String language, boolean touch) {
        ScreenAudit audit = new ScreenAudit(tab, touch);
        tab.open(site.game() + "?lang=" + language + "#/");
        visitAll(() -> audit.check(tab.screen().equals("play")));
        assertThat(audit.findings()).isEmpty();
    }

    private void visitAll(Runnable check) {
        for (String address : addresses()) {
            tab.goTo(address);
            if (address.startsWith("#/review") || address.startsWith("#/leaderboard")) {
                tab.await(
                        "its content",
                        () -> (Boolean)
                                tab.run(
                                        "return !!document.querySelector('#review[data-state=done]:not([hidden]), #leaderboard[data-state=tables]:not([hidden])')"));
            }
            check.run();
        }
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
        assertThat(tab.screen()).isEqualTo("play");
        check.run();
        tab.run("dispatchEvent(new ErrorEvent('error', {error: new Error(), message: 'An error'}))");
        check.run();
    }

    /** The pause comes last, to go on to play from. */
    private List<String> addresses() {
        return Stream.of(
                        "player",
                        "",
                        "help",
                        "modes",
                        "settings",
                        "controls",
                        "handling",
                        "touch",
                        "themes",
                        "embed",
                        "offline",
                        "language",
                        "bot",
                        "versus",
                        "two-players",
                        "online",
                        "match/open",
                        "match-results/first",
                        "match-replay/first",
                        "lab",
                        "daily",
                        "learn",
                        "drill/t-spin",
                        "puzzles",
                        "fumen",
                        "open-replay",
                        "wizard",
                        "wizard/modern",
                        "guide/modern",
                        "practice/tromi",
                        "records",
                        "records/profile",
                        "records/backup",
                        "leaderboard",
                        "nowhere",
                        "results/" + storedGame,
                        "replay/" + storedGame,
                        "review/" + storedGame,
                        "share/" + storedGame,
                        "stream",
                        "fumen-export/" + storedGame,
                        "pause")
                .map(name -> "#/" + name)
                .toList();
    }
}

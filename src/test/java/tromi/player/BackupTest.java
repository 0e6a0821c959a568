package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tromi.Problems.assertProblem;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.Amateur;
import tromi.Fixtures;
import tromi.Histories;
import tromi.play.wizard.ModeLibrary;
import tromi.play.words.ImportText;
import tromi.player.backup.BackupReader;
import tromi.player.backup.BackupWriter;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.Importer;
import tromi.player.grade.Standing;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.player.themes.ThemeLibrary;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.rules.json.ReadableJson;

class BackupTest {
    static final String FILE = Fixtures.text("saves/backup-version-1.json");
    private static final String MODE = "tromi.mode.1798213163253-a78ec0970660268c";
    private static final String GAME = "tromi.game.f000000000000001";
    static final Importer.Shortfall WHOLE = new Importer.Shortfall(0, 0);

    @Test
    void aThemeChoiceWithTheReleasedCopyOfItsThemeIsTheSameChoice() {
        Browser here = Browser.restored();
        String released = here.backup();
        ThemeLibrary themes = new ThemeLibrary(here.documents, here.platform);
        themes.choose(themes.chosen().id());
        assertThat(here.backup()).isNotEqualTo(released);
        assertThat(here.plan(released, false).settingsDiffer()).isFalse();
        themes.choose("neon");
        assertThat(here.plan(released, false).settingsDiffer()).isTrue();
    }

    @Test
    void aBackupOfVersionOneComesBackWholeAndOnlyOnce() {
        Browser browser = new Browser();
        assertThat(browser.preview(FILE))
                .contains("Adds “Ana” with 5 games, at 9 kyu.", "“Kenji”", "3 replays", "“Harbour”");
        assertThat(browser.items).isEmpty();
        browser.take(FILE);
        assertThat(documents(browser.backup())).isEqualTo(documents(FILE));
        PlayerRepository repository = browser.repository();
        assertThat(repository.savedGames().latest(repository.current(), null)).isNotNull();
        assertThat(browser.database.items.keySet())
                .hasSize(3)
                .allSatisfy(id -> Browser.replayOf(repository, id).verified());
        assertThat(browser.plan(FILE, true).changesNothing()).isTrue();
    }

    @Test
    void aReplayOfVersionTwoIsSavedAndComesBackFromABackup() {
        Browser one = Browser.restored();
        Replay played = ReplayFile.parse(Fixtures.text("replays/version-2.tromi-replay.json"));
        PlayerRepository there = one.repository();
        there.savedGames()
                .save(
                        there.named("Ana"),
                        Recording.after(played.cutAt(700, played.setup()), "unfinished"),
                        Json.object());
        String id = there.record(there.named("Ana"), Recording.after(played, "finished"))
                .game()
                .id();
        Browser other = new Browser();
        other.take(one.backup());
        assertThat(Browser.replayOf(other.repository(), id).verified().garbageRisen())
                .isEqualTo(played.verified().garbageRisen());
        assertThat(other.repository()
                        .savedGames()
                        .withId("unfinished")
                        .recording()
                        .game()
                        .garbageRisen())
                .isGreaterThan(3);
    }

    @Test
    void twoDevicesEndWithTheSameGamesAndKeepTheirOwnSettings() {
        Browser one = Browser.restored();
        Browser other = new Browser();
        other.items.putAll(Histories.of("other", "ANA", 4));
        other.items.put("tromi.settings", "{\"version\":1,\"music\":5}");
        String others = other.backup();
        assertThat(other.preview(FILE)).contains("from 4 to 9 games");
        other.take(one.backup());
        one.take(others);
        assertThat(other.items.keySet()).isEqualTo(one.items.keySet());
        assertThat(other.repository().named("Ana").games())
                .hasSize(9)
                .isEqualTo(one.repository().named("Ana").games());
        assertThat(other.items.get("tromi.settings")).contains("\"music\":5");

        other.take(FILE, true);
        assertThat(other.items).isEqualTo(one.items);
    }

    @Test
    void deletionsAndRenamesAreShownAndOldGamesStayDeleted() {
        Browser one = Browser.restored();
        PlayerRepository repository = one.repository();
        AccountEditor accountEditor = new AccountEditor(one.documents, one.platform, repository);
        accountEditor.delete(repository.named("Ana"), TimeSlicer.AT_ONCE, () -> {});
        accountEditor.rename(repository.named("林檎"), "Bea");
        assertThat(one.preview(FILE)).isEqualTo("Skips 5 games that were deleted.");
        assertThat(one.plan(FILE, false).changesNothing()).isTrue();

        Browser other = Browser.restored();
        assertThat(other.preview(one.backup())).contains("Deletes “Ana” and 5 games", "Renames “林檎” to “Bea”");
        other.take(one.backup());
        assertThat(other.items).isEqualTo(one.items);

        Browser third = Browser.restored();
        third.items.putAll(Histories.of("third", "Bea", 2));
        assertThat(third.preview(one.backup())).contains("Merges “林檎”, “Bea” into “Bea”, with 3 games");
    }

    @Test
    void aDeletionSparesWhatWasPlayedAfterItOnAnotherDevice() {
        Browser one = Browser.restored();
        one.delete("Ana");
        Browser other = Browser.restored();
        other.platform.now = one.platform.now + 1000;
        // The two hosts draw the same ids.
        other.platform.entropy();
        PlayerRepository there = other.repository();
        String later = there.record(there.named("Ana"), Amateur.play(Modes.TROMI, 5, 3))
                .game()
                .id();
        String others = other.backup();

        other.take(one.backup());
        one.take(others);

        for (Browser browser : List.of(one, other)) {
            PlayerRepository merged = browser.repository();
            assertThat(merged.named("Ana").games()).extracting(GameRecord::id).containsExactly(later);
            assertThat(Browser.replayOf(merged, later)).isNotNull();
            browser.delete("Ana");
            browser.take(others);
            assertThat(browser.repository().named("Ana")).isNull();
        }
    }

    @Test
    void theLaterModeWinsAndTheOneThatItReplacesStaysAsACopy() {
        Browser earlier = Browser.restored();
        String later = withLaterMode();
        assertThat(earlier.preview(later)).contains("Updates the mode “Wide café”");
        earlier.take(later);
        assertThat(new ModeLibrary(earlier.documents, earlier.platform).load())
                .extracting(entry -> entry.item().name())
                .containsExactly("Wide café", "Narrow café (earlier)");
        assertThat(earlier.plan(later, false).changesNothing()).isTrue();
        assertThat(earlier.plan(FILE, false).changesNothing()).isTrue();
        assertThat(earlier.preview(FILE)).contains("Skips the mode “Narrow café”");
    }

    @Test
    void twoModesOfOneNameAreToldApart() {
        Browser browser = new Browser();
        browser.items.put("tromi.mode.1-own", Browser.restored().items.get(MODE).replace("\"width\":6", "\"width\":7"));
        browser.take(FILE);
        assertThat(new ModeLibrary(browser.documents, browser.platform).load())
                .extracting(entry -> entry.item().name())
                .containsExactly("Narrow café", "Narrow café 2");
    }

    @Test
    void anUntidyFileIsRead() {
        Browser browser = new Browser();
        browser.take("\uFEFF" + ReadableJson.of(Json.parse(FILE)).replace("\n", "\r\n") + "\r\n");
        assertThat(browser.items).isEqualTo(Browser.restored().items);
    }

    @Test
    void aFileThatIsNoWholeBackupIsRefused() {
        assertProblem(() -> Browser.parse(FILE.substring(0, FILE.length() - 5))).contains("not valid JSON");
        assertProblem(() -> Browser.parse(FILE.replaceFirst("\"version\":1", "\"version\":2")))
                .contains("newer Tromi");
        assertProblem(() -> Browser.parse(Fixtures.text("themes/version-1.json")))
                .contains("tromi-backup");
        assertThatThrownBy(() -> Browser.parse("[".repeat(100_000))).isInstanceOf(FormatException.class);
        String[] lines = FILE.split("\n");
        lines[8] = lines[8].replace("\"version\":", "version:");
        assertProblem(() -> Browser.parse(String.join("\n", lines))).contains("line 9");
    }

    @Test
    void newerDocumentsAreLeftUntouchedOnEitherSide() {
        Browser newer = Browser.restored();
        newer.edit(GAME, "\"version\":1", "\"version\":3");
        newer.items.put("tromi.league.1", "{\"version\":1}");
        Map<String, String> before = Map.copyOf(newer.items);
        assertThat(newer.preview(FILE)).contains("Does not change 1 item");
        newer.take(FILE);
        assertThat(newer.items).isEqualTo(before);

        Browser fresh = new Browser();
        assertThat(fresh.preview(newer.backup())).contains("Skips 2 items from a newer version");
        fresh.take(newer.backup());
        assertThat(fresh.items).doesNotContainKeys(GAME, "tromi.league.1");
    }

    @Test
    void aDamagedGameIsRestoredInATabThatIsOpen() {
        Browser browser = Browser.restored();
        browser.items.put(GAME, "{\"vers");
        PlayerRepository open = browser.repository();
        browser.take(FILE);
        open.refresh();
        assertThat(open.current().best(Modes.TROMI)).isEqualTo(320_000);
        assertThat(browser.backup()).contains("\"damaged.1.game.f000000000000001\":\"{\\\"vers\"");
    }

    @Test
    void withStorageBlockedItAllLastsInMemory() {
        Browser browser = new Browser();
        browser.memory.blocked = true;
        browser.database.failing = true;
        assertThat(ImportText.report(browser.take(FILE)).text())
                .contains("could not be saved", "Do not delete the backup");
        assertThat(documents(browser.backup())).isEqualTo(documents(FILE));
        assertThat(browser.plan(FILE, false).changesNothing()).isTrue();
    }

    @Test
    void aDatabaseThatFailsCostsOnlyTheReplaysAndIsReported() {
        Browser browser = new Browser();
        browser.database.failing = true;
        assertThat(browser.take(FILE)).isEqualTo(new Importer.Shortfall(0, 3));
        assertThat(browser.items).isEqualTo(Browser.restored().items);
        BackupWriter.File file = Browser.answer(then -> BackupWriter.write(browser.saves(), TimeSlicer.AT_ONCE, then));
        assertThat(file.hasAllReplays()).isFalse();

        browser.database.failing = false;
        assertThat(browser.take(FILE)).isEqualTo(WHOLE);
        assertThat(browser.database.items).hasSize(3);
    }

    @Test
    void aDeletedGameStaysDeletedOnEveryDeviceAndAGradedOneCannotBe() {
        Browser one = Browser.restored();
        PlayerRepository repository = one.repository();
        AccountEditor editor = new AccountEditor(one.documents, one.platform, repository);
        Player ana = repository.named("Ana");
        Standing standing = ana.standing();
        GameRecord ungraded = ana.games().get(4);
        assertThatThrownBy(() -> editor.delete(ana.games().get(0), () -> {}))
                .isInstanceOf(IllegalArgumentException.class);
        editor.delete(ungraded, () -> {});
        assertThat(ana.games()).hasSize(4).doesNotContain(ungraded);
        assertThat(ana.standing()).isEqualTo(standing);
        assertThat(one.database.items).hasSize(2).doesNotContainKey(ungraded.id());
        assertThat(one.preview(FILE)).isEqualTo("Skips 1 game that was deleted.");

        Browser other = Browser.restored();
        assertThat(other.preview(one.backup())).contains("from 5 to 4 games");
        other.take(one.backup());
        assertThat(other.items).isEqualTo(one.items);
        assertThat(other.database.items).isEqualTo(one.database.items);
    }

    @Test
    void workThatIsCutIntoSlicesGivesTheSameResultAndItsProgressNeverFalls() {
        Queue<Runnable> tasks = new ArrayDeque<>();
        List<Double> shares = new ArrayList<>();
        TimeSlicer slicer = new TimeSlicer(
                new TimeSlicer.Scheduler() {
                    @Override
                    public boolean isTimeToYield() {
                        return true;
                    }

                    @Override
                    public void yieldThen(Runnable rest) {
                        tasks.add(rest);
                    }
                },
                shares::add);
        Browser browser = new Browser();
        Saves saves = browser.saves();
        Consumer<ImportPlan> carryOut = plan -> Importer.carryOut(plan, saves, slicer.part(0.6, 1), shortfall -> {});
        BackupReader.read(
                FILE,
                slicer.part(0, 0.3),
                backup -> ImportPlan.make(backup, saves, false, slicer.part(0.3, 0.6), carryOut),
                null);
        while (!tasks.isEmpty()) {
            // As a screen may, between any two slices.
            saves.players().refresh();
            tasks.remove().run();
        }
        assertThat(shares).hasSizeGreaterThan(40).isSorted();
        assertThat(browser.items).isEqualTo(Browser.restored().items);
        assertThat(saves.players().named("Ana").games()).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureAtAnyWriteLosesNothingIsReportedAndIsFixedByImportingAgain(boolean lasting) {
        String file = withLaterMode();
        String ownMode = Browser.restored().items.get(MODE);
        Supplier<Browser> used = () -> {
            Browser browser = new Browser();
            browser.items.putAll(Histories.of("own", "Bea", 3));
            browser.items.put(MODE, ownMode);
            return browser;
        };
        Browser whole = used.get();
        int[] writes = {0};
        whole.refuses = (key, value) -> writes[0]++ < 0;
        whole.take(file);
        assertThat(writes[0]).isGreaterThan(20);
        for (int failing = 0; failing < writes[0]; failing++) {
            Browser browser = used.get();
            int[] left = {failing};
            browser.refuses = (key, value) -> lasting ? left[0]-- <= 0 : left[0]-- == 0;
            if (browser.take(file).equals(WHOLE)) {
                assertThat(browser.items).isEqualTo(whole.items);
            }
            assertThat(browser.items).containsAllEntriesOf(Histories.of("own", "Bea", 3));
            assertThat(browser.items.values()).anyMatch(text -> text.contains("Narrow café"));

            browser.refuses = (key, value) -> false;
            browser.documents = new DocumentStore(browser);
            assertThat(browser.take(file)).isEqualTo(WHOLE);
            assertThat(browser.items).as("after a failure at write " + failing).isEqualTo(whole.items);
        }
    }

    private static String withLaterMode() {
        Browser later = Browser.restored();
        later.edit(MODE, "Narrow café", "Wide café");
        later.edit(MODE, "1798213166311", "1798213166312");
        return later.backup();
    }

    private static JsonValue documents(String backup) {
        return Json.parse(backup).asObject().get("documents");
    }
}

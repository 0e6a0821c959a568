package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.bot.coach.Reviewer;
import tromi.learn.Drills;
import tromi.learn.Lessons;
import tromi.learn.Puzzle;
import tromi.learn.PuzzleSchedule;
import tromi.player.learning.PassedLessons;
import tromi.player.learning.PuzzleStore;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.rules.Modes;

/** Lessons and puzzles in the saves, and a guest's way to a name. */
class LearningTest {
    private static final long DAY = 86_400_000;
    private static final Replay GAME = Drills.careless(Modes.TROMI, 3, 7);
    private static final List<Puzzle> PUZZLES = Puzzle.in(GAME, new Reviewer(GAME).review());

    private final Browser phone = new Browser();
    private final Browser laptop = new Browser();

    private static void pass(Browser browser, String name, String lessonId) {
        Saves saves = browser.saves();
        new PassedLessons(saves).add(saves.players().signIn(name), Lessons.withId(lessonId));
    }

    private static Set<String> passed(Browser browser, String name) {
        Saves saves = browser.saves();
        return new PassedLessons(saves).of(saves.players().named(name));
    }

    private static void findPuzzles(Browser browser) {
        Saves saves = browser.saves();
        new PuzzleStore(saves).add(saves.players().signIn("Ana"), PUZZLES);
    }

    private static List<Integer> solves(Browser browser) {
        Saves saves = browser.saves();
        return new PuzzleStore(saves)
                .of(saves.players().named("Ana")).stream()
                        .map(saved -> saved.schedule().solved())
                        .sorted()
                        .toList();
    }

    private static void solve(Browser browser, int puzzle) {
        new PuzzleStore(browser.saves()).onTry(PUZZLES.get(puzzle), true, true);
    }

    private void exchangeBackups() {
        String phones = phone.backup();
        phone.take(laptop.backup());
        laptop.take(phones);
    }

    @Test
    void lessonsOfTwoDevicesMergeAndStayWithTheirPlayer() {
        pass(phone, "Ana", "clear-line");
        laptop.take(phone.backup());
        pass(phone, "Ana", "quad");
        pass(laptop, "Ana", "rotate");
        // Both fake platforms draw the same ids.
        laptop.platform.newId();
        pass(laptop, "Kenji", "dig");
        assertThat(phone.preview(laptop.backup())).contains("2 passed lessons");
        exchangeBackups();
        for (Browser each : List.of(phone, laptop)) {
            assertThat(passed(each, "Ana")).containsOnly("clear-line", "quad", "rotate");
            assertThat(passed(each, "Kenji")).containsOnly("dig");
        }
    }

    @Test
    void eachPuzzleKeepsTheLaterWorkEvenIfTheOtherDeviceFoundItAfterwards() {
        pass(phone, "Ana", "quad");
        laptop.take(phone.backup());
        findPuzzles(phone);
        solve(phone, 0);
        laptop.platform.now += DAY;
        findPuzzles(laptop);
        solve(laptop, 1);
        exchangeBackups();
        assertThat(solves(phone)).containsExactly(1, 1).isEqualTo(solves(laptop));
        assertThat(phone.plan(laptop.backup(), false).changesNothing()).isTrue();
    }

    @Test
    void aLearnedPuzzleLeavesOnlyAMarkerWhichNeitherABackupNorTheCoachUndoes() {
        findPuzzles(phone);
        String before = phone.backup();
        for (int month = 0; month < PuzzleSchedule.SOLVES_TO_LEARN; month++) {
            solve(phone, 0);
            solve(phone, 0);
            phone.platform.now += 30 * DAY;
        }
        phone.take(before);
        findPuzzles(phone);
        assertThat(solves(phone)).containsExactly(0, PuzzleSchedule.SOLVES_TO_LEARN);
        assertThat(phone.items.get("tromi.puzzle." + PUZZLES.get(0).id())).doesNotContain("drill");
    }

    @Test
    void aPuzzleThatWasFailedStaysDueAndStartsOver() {
        findPuzzles(phone);
        solve(phone, 0);
        phone.platform.now += DAY;
        Saves saves = phone.saves();
        new PuzzleStore(saves).onTry(PUZZLES.get(0), false, true);
        assertThat(new PuzzleStore(saves).dueFor(saves.players().current())).hasSameSizeAs(PUZZLES);
        assertThat(solves(phone)).containsOnly(0);
    }

    @Test
    void deletingAPlayerTakesTheirLearningForGood() {
        pass(phone, "Ana", "quad");
        findPuzzles(phone);
        String before = phone.backup();
        phone.delete("Ana");
        phone.take(before);
        assertThat(phone.items.keySet()).noneMatch(key -> key.matches("tromi.(passed|puzzle).*"));
    }

    @Test
    void theSavesOfVersionOneOpen() {
        Json.parse(Fixtures.text("saves/learning-version-1.json"))
                .asObject()
                .forEach(member ->
                        phone.items.put(member.getName(), member.getValue().toString()));
        laptop.take(phone.backup());
        assertThat(passed(laptop, "Ana")).containsOnly("quad");
        assertThat(solves(laptop)).containsExactly(1, PuzzleSchedule.SOLVES_TO_LEARN);
    }

    @ParameterizedTest
    @CsvSource({"Bea, Bea, 1", "ANA, Ana, 6"})
    void aGuestsGameReplayAndLessonsGoToTheNameThatTheyGive(String typed, String name, int games) {
        Saves saves = phone.saves();
        Player guest = Guest.orCurrent(saves.players());
        assertThat(phone.items).isEmpty();
        new PassedLessons(saves).add(guest, Lessons.withId("quad"));
        saves.players().record(guest, Recording.after(GAME, GAME.id()));
        phone.take(BackupTest.FILE);

        PlayerRepository players = phone.repository();
        new AccountEditor(phone.documents, phone.platform, players).name(players.current(), typed, () -> {});
        Player named = phone.repository().current();
        assertThat(named.name()).isEqualTo(name);
        assertThat(named.games()).hasSize(games).anyMatch(game -> game.id().equals(GAME.id()) && game.graded());
        assertThat(Browser.replayOf(phone.repository(), GAME.id()).name()).isEqualTo(name);
        assertThat(passed(phone, name)).containsOnly("quad");
        assertThat(phone.repository().named(Guest.NAME)).isNull();
    }
}

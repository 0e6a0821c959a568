package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.engine.Handling;
import tromi.play.versus.Seating;
import tromi.player.settings.Action;
import tromi.player.settings.TwoPlayers;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.Ladder;
import tromi.player.versus.LadderResult;
import tromi.player.versus.MatchStore;
import tromi.player.versus.VersusChoices;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.Match;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

/** The ladder and the matches in the saves. */
class VersusSavesTest {
    private static final Seat ANA = new Seat("Ana", Handling.USUAL, Handicap.NONE, null);

    private final Browser phone = new Browser();
    private final Browser laptop = new Browser();

    private static Match against(Seat bot, Mode mode) {
        return new Match(new MatchSetup(mode, 7, 1, List.of(ANA, bot)));
    }

    private static String begin(Browser browser, Match match, boolean takenOver) {
        browser.platform.now++;
        Saves saves = browser.saves();
        saves.players().signIn("Ana");
        return new MatchStore(saves).add(match, takenOver);
    }

    private static void end(Browser browser, String id, boolean won) {
        MatchStore store = new MatchStore(browser.saves());
        KeptMatch kept = store.get(id);
        Match match = kept.replay().verified();
        match.round().giveUp(won ? 1 : 0);
        store.update(kept, match);
    }

    private static void play(Browser browser, BotLevel level, boolean won) {
        end(browser, begin(browser, against(Seat.of(level), Modes.VERSUS), false), won);
    }

    private static Ladder ladder(Browser browser, String name) {
        Saves saves = browser.saves();
        return Ladder.of(saves, saves.players().signIn(name));
    }

    @ParameterizedTest
    @CsvSource({
        "-BEGINNER -BEGINNER -BEGINNER, BEGINNER",
        "+BEGINNER, LEARNER",
        "+EXPERT, MASTER",
        "+EXPERT +BEGINNER -LEARNER -LEARNER, MASTER",
        "+EXPERT -UNBEATABLE -UNBEATABLE -MASTER, MASTER",
        "+EXPERT -MASTER -MASTER, EXPERT",
        "+EXPERT -MASTER -MASTER +EXPERT -MASTER, MASTER",
        "+UNBEATABLE, UNBEATABLE"
    })
    void theLadderClimbsOnAWinAndStepsDownAfterTwoLosses(String results, BotLevel next) {
        for (String result : results.split(" ", -1)) {
            play(phone, BotLevel.valueOf(result.substring(1)), result.startsWith("+"));
        }
        assertThat(ladder(phone, "Ana").suggestion()).isEqualTo(next);
        assertThat(ladder(phone, "Kenji").results()).isEmpty();
    }

    @Test
    void onlyAFairMatchInTheModeVersusMovesIt() {
        Seat expert = Seat.of(BotLevel.EXPERT);
        Mode narrow = Modes.custom("Narrow", "", Modes.VERSUS.config().with(Options.WIDTH, 8));
        end(phone, begin(phone, against(Seating.bot(BotLevel.EXPERT, Handicap.LIGHT), Modes.VERSUS), false), true);
        end(phone, begin(phone, against(expert, Modes.VERSUS), true), true);
        end(phone, begin(phone, against(expert, narrow), false), true);
        end(phone, begin(phone, against(ANA, Modes.VERSUS), false), true);
        assertThat(ladder(phone, "Ana").results()).isEmpty();
        Seat handicapped = new Seat("Ana", Handling.USUAL, Handicap.HUGE, null);
        end(
                phone,
                begin(phone, new Match(new MatchSetup(Modes.VERSUS, 7, 1, List.of(handicapped, expert))), false),
                true);
        assertThat(ladder(phone, "Ana").count(BotLevel.EXPERT, true)).isOne();
    }

    @Test
    void aTabThatStillPlaysAMatchCannotChangeHowItEnded() {
        Match stale = against(Seat.of(BotLevel.LEARNER), Modes.VERSUS);
        String id = begin(phone, stale, false);
        MatchStore store = new MatchStore(phone.saves());
        KeptMatch kept = store.get(id);
        end(phone, id, false);
        stale.round().giveUp(1);
        store.update(kept, stale);
        assertThat(store.get(id).replay().verified().winner()).isOne();
        assertThat(ladder(phone, "Ana").results()).extracting(LadderResult::won).containsExactly(false);
    }

    @Test
    void theOldestMatchesMakeWayAndTheLadderRemembersThem() {
        for (int match = 0; match < MatchStore.MOST_KEPT + 2; match++) {
            play(phone, match < 2 ? BotLevel.SKILLED : BotLevel.BEGINNER, true);
        }
        assertThat(new MatchStore(phone.saves()).all())
                .hasSize(MatchStore.MOST_KEPT)
                .allMatch(kept -> Seating.botIn(kept.replay().setup()) == BotLevel.BEGINNER);
        assertThat(ladder(phone, "Ana").count(BotLevel.SKILLED, true)).isEqualTo(2);
    }

    @Test
    void twoDevicesMergeAndAnEndingReplacesTheUnfinishedMatch() {
        String id = begin(phone, against(Seat.of(BotLevel.BEGINNER), Modes.VERSUS), false);
        String unfinished = phone.backup();
        laptop.take(unfinished);
        end(laptop, id, true);
        phone.platform.now += 1000;
        play(phone, BotLevel.LEARNER, true);
        assertThat(phone.preview(laptop.backup())).contains("Adds 1 result to the ladder", "1 match is added");
        phone.take(laptop.backup());
        laptop.take(phone.backup());
        laptop.take(unfinished);
        for (Browser each : List.of(phone, laptop)) {
            assertThat(ladder(each, "Ana").results()).hasSize(2);
            assertThat(new MatchStore(each.saves()).all()).hasSize(2).allMatch(KeptMatch::over);
        }
    }

    @Test
    void deletingAPlayerTakesTheirLadderAndMatchesForGood() {
        play(phone, BotLevel.BEGINNER, true);
        String before = phone.backup();
        phone.delete("Ana");
        phone.take(before);
        assertThat(phone.items.keySet()).noneMatch(key -> key.matches("tromi.(ladder|match).*"));
    }

    @Test
    void theSavesOfVersionOneOpenAfterABackup() {
        Json.parse(Fixtures.text("saves/versus-version-1.json"))
                .asObject()
                .forEach(member ->
                        phone.items.put(member.getName(), member.getValue().toString()));
        laptop.take(phone.backup());
        assertThat(ladder(laptop, "Ana").suggestion()).isEqualTo(BotLevel.SKILLED);
        assertThat(new MatchStore(laptop.saves())
                        .get("first")
                        .replay()
                        .verified()
                        .wins(1))
                .isEqualTo(2);
        assertThat(VersusChoices.in(laptop.documents))
                .isEqualTo(new VersusChoices(false, 3, "versus", 0, Handicap.HEAVY));
        TwoPlayers players = TwoPlayers.in(laptop.documents);
        assertThat(players.useOfKey("Space")).isEqualTo(new TwoPlayers.Use(0, Action.HARD_DROP));
        assertThat(List.of(players.name(0), players.handling(1).das(), players.padOf(0)))
                .containsExactly("Ana", 1400, 1);
    }
}

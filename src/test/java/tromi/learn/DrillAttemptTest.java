package tromi.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.engine.Handling;
import tromi.engine.SeededRandom;
import tromi.rules.Modes;

class DrillAttemptTest {
    private static final String WELL = "'start': {'field': ['XXX....XXX'], 'pieces': 'IO'}, ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'aim': 'lines', 'pieces': 1 | 19:D | SOLVED",
                "'aim': 'lines', 'pieces': 1 | 1:L 19:D | OUT_OF_PIECES",
                "'aim': 'lines', 'pieces': 2 | 1:L 19:D | UNDECIDED",
                "'aim': 'quads', 'pieces': 9 | 19:D | UNDECIDED",
                "'aim': 'perfect-clear', 'pieces': 2 | 19:D | SOLVED",
                "'aim': 'dig', 'pieces': 2 | 19:D | SOLVED",
                "'aim': 'survive', 'pieces': 1 | 1:L 19:D | SOLVED",
                "'aim': 'survive', 'pieces': 1, 'rules': ['no-gaps'] | 1:L 19:D | COVERED_GAP",
                "'aim': 'lines', 'pieces': 1, 'efficiency': 50 | 18:- 19:D | SOLVED",
                "'aim': 'lines', 'pieces': 1, 'efficiency': 50 | 20:- 19:D | TOO_SLOW",
                "'aim': 'lines', 'pieces': 1, 'rules': ['irs'] | 19:D | NO_IRS",
                "'aim': 'lines', 'pieces': 1, 'rules': ['charge'] | 19:D | NO_CHARGE",
                "'aim': 'picture', 'pieces': 1, 'pictures': ['...IIII...'] | 19:D | SOLVED",
                "'aim': 'picture', 'pieces': 1, 'pictures': ['...IIII...'] | 1:L 19:D | POOR_PLACE",
                "'aim': 'picture', 'pieces': 1, 'pictures': ['...IIII...'], 'outlined': true | 1:L 19:D | MISSED_OUTLINE",
                "'aim': 'picture', 'pieces': 1, 'pictures': ['...IIII...', '..IIII.... ..........'] | 1:L 19:D | SOLVED"
            })
    void aPieceIsJudgedAsItLocks(String goal, String inputs, DrillVerdict verdict) {
        DrillAttempt attempt = Drills.played(Drills.of(WELL + "'goal': {" + goal + "}"), inputs);
        assertThat(attempt.verdict()).isEqualTo(verdict);
        assertThat(attempt.game().isOver()).isEqualTo(verdict != DrillVerdict.UNDECIDED);
    }

    @Test
    void aPieceThatLiesAcrossAClearedRowIsFoundInThePicture() {
        DrillAttempt attempt = Drills.solved(Lessons.withId("open-hole").drill(), Handling.USUAL);
        assertThat(attempt.picture().rows(10)).containsExactly(".TTT.JJJ..", "......IIII", "..T.......", ".......J..");
    }

    @Test
    void theSearchForASolutionThatCannotBeHadEnds() {
        String rows = "OOOOOOOOOO ".repeat(40).trim();
        for (String more : List.of("'efficiency': 100", "'rules': ['irs']")) {
            Drill drill = Drills.of("'start': {'pieces': '" + "O".repeat(99)
                    + "T'}, 'goal': {'aim': 'picture', 'pieces': 100, " + more + ", 'pictures': ['" + rows + "']}");
            assertThat(DrillSolver.solve(drill, Handling.USUAL)).isEmpty();
        }
    }

    @Test
    void aDrillOutlastsItsModesGoalAndGetsNoGarbage() {
        Drill late = Drills.of("'start': {'field': ['XXX....XXX'], 'pieces': 'I', 'lines': 299},"
                + "'goal': {'aim': 'survive', 'pieces': 2}");
        assertThat(Drills.played(late, "19:D").verdict()).isEqualTo(DrillVerdict.UNDECIDED);
        Drill modern = Drills.of("'mode': 'modern', 'goal': {'aim': 'survive', 'pieces': 9}");
        assertThat(Drills.played(modern, "3600:-").game().garbageRisen()).isZero();
    }

    @Test
    void everyDrillOfTheFinesseTrainerCanBeShownAndFaultsADetour() {
        SeededRandom random = new SeededRandom(1, 0);
        for (int round = 0; round < 150; round++) {
            Drill drill = FinesseDrills.random(Modes.FORTY_LINES, random);
            List<Integer> buttons = DrillSolver.solve(drill, Handling.USUAL);
            assertThat(buttons).as(DrillFile.write(drill).toString()).isNotEmpty();
            DrillAttempt detour = Drills.played(drill, "1:L 1:- 1:R 1:-");
            buttons.forEach(detour::step);
            assertThat(detour.verdict()).isEqualTo(DrillVerdict.EXTRA_PRESSES);
        }
    }
}

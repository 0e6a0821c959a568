package tromi.play.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.RecordedGames;
import tromi.play.stats.GameStats;
import tromi.replay.Replay;

class ScoreCurvesTest {
    @Test
    void theBetterGameFillsThePictureAndTheOtherEndsInProportion() {
        Replay game = RecordedGames.tromi("Ana", 20_000);
        Replay best = RecordedGames.tromi("Ana", 60_000);

        ScoreCurves chart = ScoreCurves.of(List.of(GameStats.of(game), GameStats.of(best)));
        List<String> curves = chart.points();

        assertThat(chart.most()).isEqualTo(best.claim().score());
        assertThat(chart.frames()).isEqualTo(best.claim().frames());

        assertThat(curves.get(1).split(" ")).hasSize(101).startsWith("0,1000").endsWith("1000,0");
        assertThat(curves.get(0).split(" "))
                .startsWith("0,1000")
                .endsWith(1000 * game.claim().frames() / best.claim().frames() + ","
                        + (1000 - 1000 * game.claim().score() / best.claim().score()));
    }

    @Test
    void aModeWithNoScoreShowsItsLines() {
        Replay race = RecordedGames.fortyLines("Ana");
        int lines = RecordedGames.at(race, race.claim().frames() / 2).lines();

        String halfway =
                ScoreCurves.of(List.of(GameStats.of(race))).points().get(0).split(" ")[50];

        assertThat(lines).isPositive();
        assertThat(halfway).endsWith("," + (1000 - 1000 * lines / race.claim().lines()));
    }
}

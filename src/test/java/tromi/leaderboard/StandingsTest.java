package tromi.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tromi.rules.goal.Ranking;

class StandingsTest {
    private static final Division TROMI = new Division("tromi", "Tromi", Ranking.SCORE, Category.RANKED, 0);
    private static final Submission NONE = new Submission("", "");

    private final List<Candidate> games = new ArrayList<>();

    @Test
    void eachNameHasItsBestAndEqualsShareAPlaceWithTheEarlierFirst() {
        add(TROMI, "Ana", 100, 1);
        add(TROMI, "Bo", 300, 5);
        add(TROMI, "Ana", 300, 9);
        add(TROMI, "Ana", 300, 7);
        add(TROMI, "Cy", 200, 2);
        BoardTable table = board().tables().get(0);
        assertThat(table.rows().stream().map(row -> table.placeOf(row) + " " + row.name() + " " + row.time()))
                .containsExactly("1 Bo 5", "1 Ana 7", "3 Cy 2");
    }

    @Test
    void inARaceTheLeastTimeWins() {
        Division race = new Division("forty-lines", "40 lines", Ranking.FASTEST, Category.RANKED, 0);
        add(race, "Ana", 5000, 1);
        add(race, "Bo", 4000, 2);
        add(race, "Bo", 6000, 3);
        assertThat(board().tables().get(0).rows()).extracting(BoardRow::frames).containsExactly(4000, 5000);
    }

    @Test
    void theOrderOfTheGamesMakesNoDifference() {
        for (int game = 0; game < 200; game++) {
            add(
                    new Division("custom-" + game % 3, "Name " + game, Ranking.SCORE, Category.values()[game % 5], 0),
                    "P" + game % 7,
                    1 + game % 2,
                    game % 4);
        }
        String before = BoardFile.write(board());
        Collections.shuffle(games, new Random(1));
        assertThat(BoardFile.write(board())).isEqualTo(before);
    }

    @Test
    void theLimitsCutTheLowestRowsTheOldestDaysAndTheLeastPlayedModes() {
        for (int number = 1; number <= 1001; number++) {
            add(TROMI, "P" + number, number, 0);
            add(new Division("tromi", "Tromi", Ranking.SCORE, Category.DAILY, number), "Ana", 1, 0);
            add(new Division("custom-" + number, "Own", Ranking.SCORE, Category.RANKED, 0), "Ana", 1, 0);
        }
        add(new Division("custom-999", "Own", Ranking.SCORE, Category.RANKED, 0), "Bo", 1, 0);
        List<BoardTable> tables = board().tables();
        assertThat(tables).hasSize(300);
        assertThat(tables.get(0).rows())
                .hasSize(1000)
                .last()
                .extracting(BoardRow::score)
                .isEqualTo(2);
        assertThat(tables.get(1).division().day()).isEqualTo(1001);
        assertThat(tables.get(90).division().day()).isEqualTo(912);
        assertThat(tables.get(91).division().mode()).isEqualTo("custom-999");
    }

    @Test
    void aBoardIsNeverTooLargeForTheGameToRead() {
        for (int game = 0; game < 13_000; game++) {
            add(
                    new Division("custom-" + game % 13, "Own", Ranking.SCORE, Category.RANKED, 0),
                    "花".repeat(190) + game,
                    1,
                    0);
        }
        assertThat(BoardFile.parse(BoardFile.write(board())).tables())
                .hasSize(13)
                .allMatch(table -> table.rows().size() == 500);
    }

    private void add(Division division, String name, int figure, long time) {
        String file = "file" + games.size();
        games.add(new Candidate(file, name, file, division, new BoardRow(name, time, figure, 1, figure, file)));
    }

    private Leaderboard board() {
        return new Standings(games).board("Club", NONE, null);
    }
}

package tromi.play.community;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GameCategory;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;

class ContestPollerTest implements ContestPoller.Listener {
    private static final ContestRules RULES = new ContestRules("Cup", Modes.TROMI, 1_000_000, 2_000_000, 0, false);
    private static final BoardId BOARD = BoardId.of(GameCategory.CONTEST, "cup");

    /** This device's clock is this far ahead. */
    private static final long ERROR = 500_000;

    private final Queue<Runnable> unanswered = new ArrayDeque<>();
    private final List<String> heard = new ArrayList<>();
    private long serverTime = RULES.starts();
    private Transport.Reply refusal;
    private final ContestPoller poller = new ContestPoller(
            new ServerApi(
                    "https://example.org/",
                    (method, address, token, body, then) -> unanswered.add(() -> then.accept(replyTo(address))),
                    ""),
            () -> serverTime + ERROR,
            new BoardQuery(BOARD),
            "",
            this);

    @Test
    void itAsksEveryFewSecondsAndCountsByTheServersClock() {
        pass(11);

        assertThat(heard).containsExactly("standings", "standings", "standings");
        assertThat(poller.now()).isEqualTo(serverTime);
    }

    @Test
    void aSlowServerGetsOneRequestAtATime() {
        poller.tick();
        serverTime += 60_000;
        poller.tick();

        assertThat(unanswered).hasSize(1);
    }

    @Test
    void itStopsOnceTheStandingsAreFinal() {
        serverTime = RULES.ends();
        pass(60);
        assertThat(heard).hasSize(1 + ContestPoller.MILLIS_UNTIL_FINAL / ContestPoller.MILLIS_BETWEEN);
    }

    @Test
    void itWaitsAsLongAsItIsToldAndThenGoesOn() {
        refusal = new Transport.Reply(429, "{\"error\": \"rate-limited\"}", 40);
        pass(40);
        refusal = null;
        pass(1);

        assertThat(heard).containsExactly("failure", "standings");
    }

    @Test
    void itGivesUpOnAContestThatIsGone() {
        refusal = new Transport.Reply(404, "{\"error\": \"not-found\"}", 0);
        pass(60);

        assertThat(heard).containsExactly("failure");
    }

    @Test
    void nothingIsHeardAfterAStop() {
        poller.tick();
        poller.stop();
        pass(10);

        assertThat(heard).isEmpty();
    }

    @Override
    public void onStandings(Contest contest, BoardSlice standings) {
        heard.add("standings");
    }

    @Override
    public void onFailure(Failure failure) {
        heard.add("failure");
    }

    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            poller.tick();
            while (!unanswered.isEmpty()) {
                unanswered.remove().run();
            }
            serverTime += 1000;
        }
    }

    private Transport.Reply replyTo(String address) {
        JsonObject answer = address.contains("/contests/")
                ? new Contest("cup", RULES, "Ana", 0, serverTime).json()
                : new BoardSlice(BOARD, "tromi", "Tromi", Ranking.SCORE, 0, 0, List.of(), List.of()).json();
        return refusal != null ? refusal : new Transport.Reply(200, answer.toString(), 0);
    }
}

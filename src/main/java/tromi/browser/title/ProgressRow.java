package tromi.browser.title;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.leaderboard.Daily;
import tromi.play.words.ModeText;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.history.Streak;
import tromi.rules.Mode;
import tromi.text.Text;

/** On the title: the player's best, today's daily challenge and their streak of days. */
final class ProgressRow extends Component {
    private static final int MILLIS_PER_MINUTE = 60_000;

    private final HTMLElement row = elements.get("progress");
    private final HTMLElement best = elements.get("best");
    private final HTMLElement daily = elements.get("daily-score");
    private final HTMLElement streak = elements.get("streak");

    ProgressRow(Elements elements) {
        super(elements);
    }

    /** Hidden until they have played a game. The tries are at today's challenge, best first. */
    void show(@Nullable Player player, Mode mode, List<GameRecord> tries, long now) {
        row.setHidden(player == null || player.games().isEmpty());
        if (player == null || row.isHidden()) {
            return;
        }
        String figure = ModeText.best(player, mode);
        best.setTextContent(figure.isEmpty() ? "—" : figure);

        daily.setTextContent(
                tries.isEmpty()
                        ? Text.of("title.dailyOpen")
                        : Text.number(tries.get(0).score()));
        streak.setTextContent(Text.of("title.days", "count", Streak.of(player.games(), now, ProgressRow::localDay)));
    }

    private static int localDay(long time) {
        return Daily.dayOf(time - (long) new JSDate((double) time).getTimezoneOffset() * MILLIS_PER_MINUTE);
    }
}

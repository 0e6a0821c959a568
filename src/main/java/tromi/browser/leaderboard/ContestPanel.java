package tromi.browser.leaderboard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.Elements;
import tromi.leaderboard.BoardContest;
import tromi.play.boards.BoardText;
import tromi.text.Formats;
import tromi.text.Text;

/** The rules of a static board's contest, and the button that plays exactly its game. */
final class ContestPanel extends ScreenPart {
    private final HTMLElement panel = elements.get("contest");
    private final HTMLElement rules = elements.get("contest-rules");
    private final HTMLElement play = elements.onClick("contest-play", this::play);
    private @Nullable BoardContest contest;

    ContestPanel(AppContext context, Elements elements) {
        super(context, elements);
    }

    /** With null, there is none. */
    void show(@Nullable BoardContest shown) {
        contest = shown;
        panel.setHidden(shown == null);
        if (shown != null) {
            long now = context.platform.now();
            String state = now < shown.starts()
                    ? Text.of("board.contest.notBegun")
                    : now >= shown.ends() ? Text.of("board.contest.over") : "";
            rules.setTextContent((BoardText.rules(shown, Formats.DateStyle.LOCAL_MINUTE) + " " + state).trim());
            play.setHidden(!shown.isOpen(now));
        }
    }

    private void play() {
        context.starter.playEntry(Objects.requireNonNull(contest));
    }
}

package tromi.browser.online;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.online.RoomText;
import tromi.text.Text;
import tromi.versus.room.MatchOutcome;

/** How a room's latest match ended, and the ways to its replay. */
final class OutcomePanel extends Component {
    private final HTMLElement headline = elements.get("headline");
    private final HTMLElement scores = elements.get("scores");
    private final HTMLElement watch;
    private final HTMLElement copy;
    private @Nullable MatchOutcome shown;

    /** The listeners get the replay's id. */
    OutcomePanel(HTMLElement root, Consumer<String> onWatch, Consumer<String> onCopy) {
        super(new Elements(root));
        watch = elements.onClick("watch", () -> withReplay(onWatch));
        copy = elements.onClick("copy-replay", () -> withReplay(onCopy));
    }

    void show(@Nullable MatchOutcome outcome) {
        elements.root().setHidden(outcome == null);
        if (outcome == null || outcome.equals(shown)) {
            return;
        }
        shown = outcome;
        headline.setTextContent(RoomText.headline(outcome));
        Dom.setUsable(watch, !outcome.replay().isEmpty());
        Dom.setUsable(copy, !outcome.replay().isEmpty());
        scores.clear();
        for (int seat = 0; seat < outcome.players().size(); seat++) {
            HTMLElement score = Dom.add(scores, "li", "");
            Dom.setClass(score, "winner", seat == outcome.winner());
            Dom.add(score, "strong", Text.number(outcome.wins().get(seat)));
            Dom.add(score, "bdi", RoomText.name(outcome.players().get(seat))).setAttribute("translate", "no");
            Dom.add(score, "small", RoomText.rating(outcome, seat));
        }
    }

    private void withReplay(Consumer<String> action) {
        if (shown != null && !shown.replay().isEmpty()) {
            action.accept(shown.replay());
        }
    }
}

package tromi.browser.versus;

import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.StatusLine;
import tromi.browser.input.Inputs;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.play.words.Labels;
import tromi.player.settings.TwoPlayers;
import tromi.text.Text;
import tromi.versus.MatchSetup;

/** The card that takes the fields' place while a match is paused. */
final class MatchPause extends Component {
    private final HTMLElement card = elements.get("pause-card");
    private final HTMLElement pairing = elements.get("pairing");
    private final HTMLElement heading = elements.get("pause-heading");
    private final HTMLElement sharedKeys = elements.get("shared-keys");
    private final HTMLElement score = elements.get("score");
    private final HTMLElement resume = elements.get("resume");
    private final HTMLElement players = elements.get("players");
    private final HTMLElement givingUp = elements.get("giving-up");
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final IntConsumer onGiveUp;

    /** The listener gets the seat that gives up the match. */
    MatchPause(Elements elements, IntConsumer onGiveUp) {
        super(elements);
        this.onGiveUp = onGiveUp;
    }

    /** Returns what should have the focus. */
    HTMLElement show(LiveMatch live, TwoPlayers two, Inputs inputs) {
        MatchSetup setup = live.match().setup();
        pairing.setTextContent(MatchText.title(setup));
        score.setTextContent(
                Text.of("versus.standing", "score", MatchText.score(live.wins()), "count", setup.firstTo()));
        boolean fresh =
                live.match().rounds().size() == 1 && live.match().round().frames() == 0;
        heading.setTextContent(Text.of(fresh ? "versus.ready" : "pause.heading"));
        resume.getFirstChild().setTextContent(Text.of(fresh ? "versus.begin" : "pause.resume") + " ");
        players.setHidden(!live.isShared());
        sharedKeys.setHidden(!live.isShared());
        if (live.isShared()) {
            SharedKeyTable.fill(sharedKeys.querySelector("table"), setup, two, inputs);
        }
        status.clear();
        givingUp.clear();
        for (int seat : Seating.people(setup)) {
            String name = Labels.isolated(MatchText.name(setup.seats().get(seat)));
            HTMLElement button = Dom.add(
                    givingUp,
                    "button",
                    live.isShared() ? Text.of("versus.givesUp", "name", name) : Text.of("versus.giveUp"));
            ConfirmButton confirmation = new ConfirmButton(button, Text.of("pause.reallyGiveUp"));
            Dom.onClick(button, () -> {
                if (confirmation.press()) {
                    onGiveUp.accept(seat);
                }
            });
        }
        card.setHidden(false);
        return resume;
    }

    void hide() {
        card.setHidden(true);
    }

    void warn(String reason) {
        status.warn(reason);
    }
}

package tromi.browser.game;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.board.BoardView;
import tromi.browser.board.Look;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.engine.Game;
import tromi.play.viewer.ReplayRace;
import tromi.play.words.Labels;
import tromi.text.Text;

/** The rival's field and the lead, beside the player's field in a race. */
final class RivalPanel extends Component {
    private final HTMLElement screen = elements.root();
    private final HTMLElement panel = elements.get("rival");
    private final HTMLElement name = elements.get("rival-name");
    private final HTMLElement lead = elements.get("lead");
    private final HTMLElement leader = elements.get("leader");
    private final BoardView board;
    private @Nullable Race race;
    /** Null while no lead is known. */
    private @Nullable Integer leadShown;

    RivalPanel(Elements elements, Supplier<Look> look) {
        super(elements);
        board = new BoardView(elements.get("rival-board"), BoardView.Detail.FIELD_ONLY, look);
    }

    HTMLElement element() {
        return panel;
    }

    /** With null, the game is no race. */
    void begin(@Nullable Race next, Game players) {
        race = next;
        panel.setHidden(next == null);
        Dom.setClass(screen, "racing", next != null);
        if (next != null) {
            name.setTextContent(Labels.name(next.rival().name()));
            next.follow(players);
            board.begin(next.rival().setup().mode().config(), next.standing().rival());
            showLead(next.standing(), leadIn(next, players));
        }
    }

    void fit() {
        board.fit();
    }

    void onFrame(Game players) {
        if (race != null) {
            if (race.follow(players)) {
                board.showStill(race.standing().rival());
            }
            Integer now = leadIn(race, players);
            if (!Objects.equals(now, leadShown)) {
                showLead(race.standing(), now);
            }
        }
    }

    private static @Nullable Integer leadIn(Race race, Game players) {
        return race.isBehindTime(players) ? null : race.standing().lead();
    }

    private void showLead(ReplayRace standing, @Nullable Integer known) {
        leadShown = known;
        lead.setTextContent(known == null ? "…" : standing.leadFigure());
        leader.setTextContent(known == null ? Text.of("race.lead.catchingUp") : standing.leadWords());
        Dom.setClass(panel, "ahead", known != null && known > 0);
        Dom.setClass(panel, "behind", known != null && known < 0);
    }
}

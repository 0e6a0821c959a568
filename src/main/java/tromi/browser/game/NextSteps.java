package tromi.browser.game;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.play.GameSession;
import tromi.play.learn.PuzzleCourse;
import tromi.play.learn.Tip;
import tromi.play.words.Labels;
import tromi.player.Guest;
import tromi.player.history.Achievement;
import tromi.text.Text;

/** The part of the results that looks ahead: the milestones reached, one tip to practise, and a name for a guest. */
final class NextSteps extends Component {
    private final AppContext context;
    private final HTMLElement milestones = elements.get("milestones");
    private final HTMLElement tipPanel = elements.get("tip");
    private final HTMLElement tipText = elements.get("tip-text");
    private final HTMLElement nameOffer = elements.get("name-offer");
    private final HTMLElement practise = elements.onClick("practise", this::practise);
    private @Nullable Route practice;

    NextSteps(AppContext context, Elements elements) {
        super(elements);
        this.context = context;
        if (context.server != null) {
            nameOffer.querySelector("p").setTextContent(Text.of("join.nameFirst"));
        }
        elements.onClick("give-name", () -> context.router.go(new Route.ChoosePlayer()));
    }

    void show(GameSession session, GameRef game) {
        boolean recorded = session.isKept() && context.players.hasRecord(game.id());
        nameOffer.setHidden(!recorded || !Guest.is(session.owner()) || !Guest.is(context.players.current()));
        List<Achievement> reached = recorded
                ? Achievement.firstIn(session.outcome().game(), session.player().games())
                : List.of();
        milestones.clear().setHidden(reached.isEmpty());
        // The later ones say the most.
        reached.subList(Math.max(0, reached.size() - 2), reached.size())
                .forEach(each -> Dom.add(milestones, "li", Labels.of(each)));
        Tip tip = session.isTrial() || !session.recording().fitsAFile()
                ? null
                : Tip.from(session.recording(), session.stats().finesseFaults());
        tipPanel.setHidden(tip == null);
        if (tip != null) {
            boolean puzzles = tip.courseId().equals(PuzzleCourse.ID);
            tipText.setTextContent(tip.text());
            practise.setTextContent(Text.of(puzzles ? "results.puzzles" : "results.practise"));
            practice = puzzles ? new Route.Puzzles(game) : new Route.Drill(tip.courseId());
        }
    }

    private void practise() {
        context.router.go(Objects.requireNonNull(practice));
    }
}

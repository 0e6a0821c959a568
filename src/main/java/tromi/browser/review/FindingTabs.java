package tromi.browser.review;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.Review;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.coach.Finding;
import tromi.play.coach.ReviewText;

/** The costliest mistakes and the slowest pieces, of which one is chosen to be on the boards. */
final class FindingTabs extends Component {
    private final FindingView view;
    private final HTMLElement lists = elements.get("lists");
    private final HTMLElement summary = elements.get("sound");
    private final HTMLElement mistakeList = elements.get("mistakes");
    private final HTMLElement slowList = elements.get("slowest");
    private final HTMLElement mistakeTabs = elements.get("mistake-tabs");
    private final HTMLElement slowTabs = elements.get("slow-tabs");

    FindingTabs(Elements elements, FindingView view) {
        super(elements);
        this.view = view;
    }

    /** Begins with the worst of whichever cost more: placements or time. */
    void show(Review review, boolean timeFirst) {
        List<Finding> mistakes = Finding.mistakesIn(review);
        List<Finding> slowest = Finding.slowPiecesIn(review);
        summary.setTextContent(ReviewText.summary(review));
        fill(mistakeTabs, mistakes);
        fill(slowTabs, slowest);
        slowList.setHidden(slowest.isEmpty());
        lists.appendChild(timeFirst ? mistakeList : slowList);
        if (!mistakes.isEmpty() && (!timeFirst || slowest.isEmpty())) {
            choose(mistakes.get(0), mistakeTabs.querySelector("button"));
        } else if (!slowest.isEmpty()) {
            choose(slowest.get(0), slowTabs.querySelector("button"));
        }
    }

    private void fill(HTMLElement tabs, List<Finding> findings) {
        tabs.clear();
        for (Finding finding : findings) {
            HTMLElement tab = Dom.add(tabs, "button", "");
            Dom.add(tab, "span", finding.heading());
            Dom.add(tab, "small", finding.price());
            Dom.onClick(tab, () -> {
                choose(finding, tab);
                view.reveal();
            });
        }
    }

    private void choose(Finding finding, HTMLElement chosen) {
        Dom.all(lists, "button").forEach(tab -> Dom.setPressed(tab, tab == chosen));
        view.show(finding);
    }
}

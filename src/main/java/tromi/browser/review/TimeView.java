package tromi.browser.review;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.TimeReport;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.coach.TimeText;

/** Where the time went: a table whose rows add up to the idle time, and the head starts that were missed. */
final class TimeView extends Component {
    private final HTMLElement panel = elements.get("time");
    private final HTMLElement pointsHeading = elements.get("idle-points");
    private final HTMLElement rows = elements.get("idle");
    private final HTMLElement total = elements.get("idle-total");
    private final HTMLElement missed = elements.get("missed");

    TimeView(Elements elements) {
        super(elements);
    }

    void show(TimeReport time) {
        panel.setHidden(time.frames().total() == 0);
        pointsHeading.setHidden(time.points() == null);
        rows.clear();
        total.clear();
        missed.clear();
        TimeText.rows(time).forEach(row -> add(rows, row));
        add(total, TimeText.total(time));
        TimeText.missed(time).forEach(sentence -> Dom.add(missed, "li", sentence));
    }

    private static void add(HTMLElement rows, TimeText.Row row) {
        TableRows.add(rows, row.name(), row.remedy(), row.seconds(), row.points());
    }
}

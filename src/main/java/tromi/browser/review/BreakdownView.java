package tromi.browser.review;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.LossBreakdown;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.coach.Loss;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/** The gap to the maximum, for those who ask: a bar, and a table whose rows add up to the gap. */
final class BreakdownView extends Component {
    private final HTMLElement panel = elements.get("split");
    private final HTMLElement toggle = elements.onClick("toggle-split", () -> setOpen(panel.isHidden()));
    private final HTMLElement score = elements.get("score");
    private final HTMLElement gap = elements.get("gap");
    private final HTMLElement total = elements.get("total");
    private final HTMLElement bar = elements.get("bar");
    private final HTMLElement rows = elements.get("losses");

    BreakdownView(Elements elements) {
        super(elements);
        elements.get("maximum").setTextContent(Text.number(EfficiencyScoring.MAX_SCORE));
    }

    void show(LossBreakdown breakdown) {
        score.setTextContent(Text.number(breakdown.score()));
        gap.setTextContent(Text.number(Loss.gap(breakdown)));
        total.setTextContent(gap.getTextContent());
        bar.clear();
        rows.clear();
        for (Loss loss : Loss.in(breakdown)) {
            if (loss.points() > 0) {
                HTMLElement segment = Dom.add(bar, "i", "");
                segment.setAttribute("data-loss", loss.id());
                Dom.setNumber(segment, "--points", loss.points());
            }
            TableRows.add(rows, loss.name(), loss.remedy(), loss.figure()).setAttribute("data-loss", loss.id());
        }
    }

    private void setOpen(boolean open) {
        panel.setHidden(!open);
        toggle.setAttribute("aria-expanded", String.valueOf(open));
    }
}

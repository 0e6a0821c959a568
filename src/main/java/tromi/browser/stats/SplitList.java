package tromi.browser.stats;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.play.stats.Difference;
import tromi.play.stats.GameStats;
import tromi.play.stats.Section;
import tromi.play.stats.SectionFigure;
import tromi.play.stats.SectionPlan;

/** The latest splits beside the field: of this game's sections, or of the rounds of a loop. */
final class SplitList {
    private static final int MOST_SHOWN = 4;

    private final HTMLElement list;

    SplitList(HTMLElement list) {
        this.list = list;
    }

    /** Each is named by the function, from its place among them. The latest also has its efficiency. */
    void show(SectionPlan plan, List<Section> sections, IntFunction<String> name, @Nullable GameStats best) {
        list.clear().setHidden(sections.isEmpty());
        List<SectionFigure> figures = SectionFigure.in(plan);
        for (int place = sections.size() - 1; place >= Math.max(0, sections.size() - MOST_SHOWN); place--) {
            Section section = sections.get(place);
            Section theirs = best == null ? null : best.section(section.number());
            SectionFigure lead = figures.get(0);
            add(name.apply(place), lead.text(section), lead.against(plan, section, theirs));
            SectionFigure more = SectionFigure.EFFICIENCY;
            if (place == sections.size() - 1 && figures.indexOf(more) > 0) {
                add(more.label(), more.text(section), more.against(plan, section, theirs))
                        .setClassName("detail");
            }
        }
    }

    private HTMLElement add(String name, String figure, @Nullable Difference difference) {
        HTMLElement entry = Dom.add(list, "div", "");
        Dom.add(entry, "dt", name);
        DifferenceView.add(Dom.add(entry, "dd", figure + " "), difference);
        return entry;
    }
}

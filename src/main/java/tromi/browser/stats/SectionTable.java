package tromi.browser.stats;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.GameSession;
import tromi.play.LevelPractice;
import tromi.play.stats.GameStats;
import tromi.play.stats.Section;
import tromi.play.stats.SectionFigure;
import tromi.play.stats.SectionPlan;
import tromi.rules.LevelStarts;
import tromi.rules.Mode;
import tromi.text.Text;

/** The results' table of a game's sections, against those of the player's best other game. */
public final class SectionTable extends Component {
    /** A phone has room for so many figures. */
    private static final int MAIN_FIGURES = 4;

    private final Consumer<LevelPractice> practise;
    private final HTMLElement block = elements.get("sections");
    private final HTMLElement head = elements.get("section-head");
    private final HTMLElement rows = elements.get("section-rows");
    private final HTMLElement bestNote = elements.get("section-best");
    private final HTMLElement practiceNote = elements.get("section-practice");

    public SectionTable(Elements elements, Consumer<LevelPractice> practise) {
        super(elements);
        this.practise = practise;
    }

    /** Hidden if the game ended in its first section: the summary then says it all. */
    public void show(GameSession session, boolean withBest) {
        Mode mode = session.mode();
        GameStats game = session.stats();
        SectionPlan plan = game.plan();
        List<SectionFigure> figures = SectionFigure.in(plan);
        LevelStarts starts = new LevelStarts(mode);
        block.setHidden(game.endedSections().isEmpty());
        Dom.add(head.clear(), "th", plan.heading()).setAttribute("scope", "col");
        figures.forEach(figure ->
                addCell(head, "th", figure.label(), figures.indexOf(figure)).setAttribute("scope", "col"));
        rows.clear();
        for (Section section : game.sections()) {
            HTMLElement row = Dom.add(rows, "tr", "");
            Integer level = plan.levelOf(section);
            addName(
                    row,
                    plan.shortName(section),
                    level != null && starts.has(level) ? new LevelPractice(mode, level) : null);
            figures.forEach(figure -> addCell(row, "td", figure.text(section) + " ", figures.indexOf(figure)));
        }
        bestNote.setHidden(!withBest);
        practiceNote.setHidden(Dom.all(rows, "button").isEmpty());
    }

    /** Adds the differences to the game that is on show. The best is null if its replay is gone. */
    public void compare(GameStats game, @Nullable GameStats best) {
        bestNote.setHidden(best == null);
        Iterator<HTMLElement> cells = Dom.all(rows, "td").iterator();
        for (Section section : game.sections()) {
            Section theirs = best == null ? null : best.section(section.number());
            for (SectionFigure figure : SectionFigure.in(game.plan())) {
                DifferenceView.add(cells.next(), figure.against(game.plan(), section, theirs));
            }
        }
    }

    private void addName(HTMLElement row, String name, @Nullable LevelPractice practice) {
        HTMLElement cell = Dom.add(row, "th", practice == null ? name : "").withAttr("scope", "row");
        if (practice != null) {
            String purpose = Text.of("sections.practise", "level", practice.level());
            HTMLElement button = Dom.add(cell, "button", name)
                    .withAttr("aria-label", purpose)
                    .withAttr("title", purpose);
            Dom.onClick(button, () -> practise.accept(practice));
        }
    }

    private static HTMLElement addCell(HTMLElement row, String tag, String text, int column) {
        HTMLElement cell = Dom.add(row, tag, text);
        Dom.setClass(cell, "minor", column >= MAIN_FIGURES);
        return cell;
    }
}

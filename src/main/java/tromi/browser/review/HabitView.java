package tromi.browser.review;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.LossBreakdown;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.coach.Habit;

/** What would have closed the gap to the target: a sentence, and a row for each habit. */
final class HabitView extends Component {
    private final HTMLElement advice = elements.get("advice");
    private final HTMLElement table = elements.get("habit-table");
    private final HTMLElement rows = elements.get("habits");

    HabitView(Elements elements) {
        super(elements);
    }

    void show(LossBreakdown breakdown, int gap) {
        List<Habit> habits = Habit.in(breakdown, gap);
        advice.setTextContent(Habit.advice(breakdown, gap));
        table.setHidden(habits.isEmpty());
        rows.clear();
        for (Habit habit : habits) {
            HTMLElement row = TableRows.add(rows, habit.name(), habit.remedy(), habit.figure());
            row.setAttribute("data-loss", habit.id());
            Dom.setNumber(row, "--share", habit.share());
        }
    }
}

package tromi.browser.learn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.route.Route;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.play.learn.DrillText;
import tromi.play.learn.FinesseCourse;
import tromi.play.words.Labels;
import tromi.player.Player;
import tromi.player.history.Achievement;
import tromi.player.learning.PassedLessons;
import tromi.player.learning.PuzzleStore;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The lessons with those that the player has passed, the ways to puzzles and trainers, and the milestones. */
public final class LearnScreen extends Screen<Route.Learn> {
    private final PassedLessons passedLessons = new PassedLessons(context.saves);
    private final HTMLElement chapters = elements.get("chapters");
    private final HTMLElement milestones = elements.get("milestones");
    private final HTMLElement puzzleCount = elements.get("puzzle-count");
    private final HTMLElement puzzles = link("puzzles", new Route.Puzzles(null));
    private final HTMLElement next = elements.onClick("next", this::goToNext);
    private final Map<String, HTMLElement> buttons = new HashMap<>();

    public LearnScreen(AppContext context) {
        super(context, "learn");
        link("finesse", new Route.Drill(FinesseCourse.ID));
        link("fumen", new Route.Fumen());
        link("help", new Route.Help());
        for (Lesson.Chapter chapter : Lesson.Chapter.values()) {
            HTMLElement section = Dom.add(chapters, "div", "");
            Dom.add(section, "h2", DrillText.name(chapter));
            Dom.add(section, "p", Text.of("lesson.about." + Ascii.camelCase(chapter)))
                    .setClassName("hint");
            HTMLElement list = Dom.add(section, "ol", "");
            Lessons.in(chapter).forEach(lesson -> addButton(list, lesson));
        }
    }

    @Override
    protected HTMLElement onShow() {
        onSavesChanged();
        return next.isHidden() ? puzzles : next;
    }

    @Override
    protected void onSavesChanged() {
        Player player = context.players.current();
        Set<String> passed = passedLessons.of(player);
        buttons.forEach((id, button) -> showDone(button, passed.contains(id)));
        Lesson lesson = passedLessons.nextFor(player);
        next.setHidden(lesson == null);
        if (lesson != null) {
            next.setTextContent(
                    Text.of(passed.isEmpty() ? "learn.begin" : "learn.next", "lesson", DrillText.name(lesson)));
        }
        int due = new PuzzleStore(context.saves).dueFor(player).size();
        puzzleCount.setTextContent(due == 0 ? Text.of("learn.puzzlesAbout") : Text.of("puzzles.due", "count", due));
        List<Achievement> reached = Achievement.in(player == null ? List.of() : player.games());
        milestones.clear();
        for (Achievement each : Achievement.values()) {
            HTMLElement item = Dom.add(milestones, "li", Labels.of(each));
            Dom.add(item, "span", "").setClassName("unseen");
            showDone(item, reached.contains(each));
        }
    }

    private void addButton(HTMLElement list, Lesson lesson) {
        HTMLElement button = Dom.add(Dom.add(list, "li", ""), "button", DrillText.name(lesson));
        Dom.add(button, "span", "").setClassName("unseen");
        Dom.onClick(button, () -> context.router.go(new Route.Drill(lesson.id())));
        buttons.put(lesson.id(), button);
    }

    private static void showDone(HTMLElement item, boolean done) {
        Dom.setClass(item, "done", done);
        item.getLastChild().setTextContent(done ? " " + Text.of("learn.done") : "");
    }

    private void goToNext() {
        Lesson lesson = passedLessons.nextFor(context.players.current());
        if (lesson != null) {
            context.router.go(new Route.Drill(lesson.id()));
        }
    }
}

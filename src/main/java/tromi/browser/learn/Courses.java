package tromi.browser.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.browser.app.AppContext;
import tromi.browser.route.Route;
import tromi.learn.DrillFile;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.learn.Puzzle;
import tromi.play.learn.Course;
import tromi.play.learn.FinesseCourse;
import tromi.play.learn.LessonCourse;
import tromi.play.learn.PuzzleCourse;
import tromi.play.learn.SharedCourse;
import tromi.player.learning.PuzzleStore;

/** Finds the course that an address names. */
final class Courses {
    private Courses() {}

    /** Null if there is none, or it has no drill now. */
    static @Nullable Course of(Route.Drill route, AppContext context) {
        Lesson lesson = Lessons.withId(route.id());
        if (lesson != null) {
            return new LessonCourse(lesson, context.saves);
        }
        if (route.id().equals(PuzzleCourse.ID)) {
            PuzzleStore store = new PuzzleStore(context.saves);
            List<Puzzle> due = store.dueFor(context.players.current());
            return due.isEmpty() ? null : new PuzzleCourse(store, due, 0);
        }
        if (route.id().equals(FinesseCourse.ID)) {
            return new FinesseCourse(context.platform.entropy());
        }
        return route.file().isEmpty() ? null : new SharedCourse(DrillFile.parse(route.file()));
    }
}

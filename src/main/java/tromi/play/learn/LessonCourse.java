package tromi.play.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillVerdict;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.player.Guest;
import tromi.player.Saves;
import tromi.player.learning.PassedLessons;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** A lesson, followed by the rest of its chapter. */
public record LessonCourse(Lesson lesson, Saves saves) implements Course {
    @Override
    public String id() {
        return lesson.id();
    }

    @Override
    public Drill drill() {
        return lesson.drill();
    }

    @Override
    public String place() {
        List<Lesson> chapter = Lessons.in(lesson.chapter());
        return Text.of(
                "drill.lessonPlace",
                "chapter",
                DrillText.name(lesson.chapter()),
                "number",
                chapter.indexOf(lesson) + 1,
                "count",
                chapter.size());
    }

    @Override
    public String heading() {
        return DrillText.name(lesson);
    }

    @Override
    public String instruction() {
        return Text.of("lesson.task." + Ascii.camelCase(lesson.id()));
    }

    @Override
    public int buttons() {
        return lesson.buttons();
    }

    @Override
    public String onVerdict(DrillAttempt attempt, boolean sawSolution) {
        if (attempt.verdict() != DrillVerdict.SOLVED) {
            return "";
        }
        new PassedLessons(saves).add(Guest.orCurrent(saves.players()), lesson);
        return Text.of("lesson.done." + Ascii.camelCase(lesson.id()));
    }

    @Override
    public @Nullable Course next() {
        List<Lesson> chapter = Lessons.in(lesson.chapter());
        int after = chapter.indexOf(lesson) + 1;
        return after < chapter.size() ? new LessonCourse(chapter.get(after), saves) : null;
    }

    @Override
    public Mode modeToPlay() {
        return lesson.chapter() == Lesson.Chapter.MODERN ? Modes.FORTY_LINES : Modes.TROMI;
    }
}

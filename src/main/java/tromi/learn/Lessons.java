package tromi.learn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.InputScript;

/** The lessons that come with the game, in their order. */
public final class Lessons {
    public static final String RESOURCE = "tromi/learn/lessons.json";
    public static final List<Lesson> ALL = new JsonReader(JsonReader.parse(text()))
            .objects("lessons").stream().map(Lessons::read).toList();

    private Lessons() {}

    public static @Nullable Lesson withId(String id) {
        return ALL.stream().filter(lesson -> lesson.id().equals(id)).findFirst().orElse(null);
    }

    public static List<Lesson> in(Lesson.Chapter chapter) {
        return ALL.stream().filter(lesson -> lesson.chapter() == chapter).toList();
    }

    private static Lesson read(JsonReader lesson) {
        return new Lesson(
                lesson.text("id"),
                lesson.constant("chapter", List.of(Lesson.Chapter.values())),
                InputScript.buttonsIn(lesson.text("buttons")),
                DrillFile.read(lesson.object("drill")));
    }

    private static String text() {
        try (InputStream file = Lessons.class.getResourceAsStream("/" + RESOURCE)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

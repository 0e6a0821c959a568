package tromi.player.learning;

import com.eclipsesource.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.player.Player;
import tromi.player.Saves;

/** The lessons that each player has passed. Each pass is a document that never changes, so saves merge as a union. */
public final class PassedLessons {
    public static final String LESSON = "passed.";

    private final Saves saves;

    public PassedLessons(Saves saves) {
        this.saves = saves;
    }

    /** Their ids. With no player there are none. */
    public Set<String> of(@Nullable Player player) {
        Set<String> ids = new HashSet<>();
        for (String accountId :
                player == null ? List.<String>of() : saves.players().accountIds(player)) {
            String start = LESSON + accountId + ".";
            saves.documents().names(start).forEach(name -> ids.add(name.substring(start.length())));
        }
        return ids;
    }

    public void add(Player player, Lesson lesson) {
        if (!of(player).contains(lesson.id())) {
            String accountId = saves.players().accountIdToSave(player);
            saves.documents()
                    .write(
                            LESSON + accountId + "." + lesson.id(),
                            Json.object()
                                    .add("account", accountId)
                                    .add("time", saves.platform().now()));
        }
    }

    /** The first that they have not passed. Null if they have passed all. */
    public @Nullable Lesson nextFor(@Nullable Player player) {
        Set<String> passed = of(player);
        return Lessons.ALL.stream()
                .filter(lesson -> !passed.contains(lesson.id()))
                .findFirst()
                .orElse(null);
    }
}

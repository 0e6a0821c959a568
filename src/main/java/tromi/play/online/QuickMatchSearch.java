package tromi.play.online;

import com.eclipsesource.json.Json;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.Pairing;
import tromi.play.community.Alarm;
import tromi.play.community.Failure;
import tromi.play.community.ServerApi;

/** Waits in a server's queue until there is an opponent. */
public final class QuickMatchSearch {
    private static final String PATH = "quick-match";

    private final Alarm alarm;
    private @Nullable ServerApi api;
    /** Counts starts and stops, so that a late answer is not heard. */
    private int search;

    public QuickMatchSearch(Alarm alarm) {
        this.alarm = alarm;
    }

    /** As a player who has joined. One listener runs, once: with the room's id, or a failure that trying again cannot mend. */
    public void start(ServerApi member, String release, Consumer<String> onRoom, Consumer<Failure> onFailure) {
        api = member;
        int started = ++search;
        // The queue still holds any earlier pairing, for a few seconds.
        member.delete(PATH, () -> ask(started, release, onRoom, onFailure), failure -> {
            if (started == search) {
                onFailure.accept(failure);
            }
        });
    }

    public void stop() {
        search++;
        if (api != null) {
            api.delete(PATH, () -> {}, failure -> {});
            api = null;
        }
    }

    private void ask(int started, String release, Consumer<String> onRoom, Consumer<Failure> onFailure) {
        if (api == null || started != search) {
            return;
        }
        Runnable again = () -> alarm.set(Pairing.ASK_MILLIS, () -> ask(started, release, onRoom, onFailure));
        api.post(
                PATH,
                Json.object().add("release", release),
                Pairing::read,
                pairing -> {
                    if (started == search && pairing.room().isEmpty()) {
                        again.run();
                    } else if (started == search) {
                        api = null;
                        onRoom.accept(pairing.room());
                    }
                },
                failure -> {
                    if (started == search && failure.isPassing()) {
                        again.run();
                    } else if (started == search) {
                        api = null;
                        onFailure.accept(failure);
                    }
                });
    }
}

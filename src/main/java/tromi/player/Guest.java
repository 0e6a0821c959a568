package tromi.player;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whoever plays before giving a name. Their games are saved like anyone's, and a name takes them over. */
public final class Guest {
    /** As it is stored. */
    public static final String NAME = "Guest";

    private Guest() {}

    public static boolean is(@Nullable Player player) {
        return player != null && player.name().equals(NAME);
    }

    /** The current player, or else a guest, of whom nothing is stored until they play. */
    public static Player orCurrent(PlayerRepository repository) {
        if (repository.current() == null) {
            repository.visit(NAME);
        }
        return Objects.requireNonNull(repository.current());
    }
}

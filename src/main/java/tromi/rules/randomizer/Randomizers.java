package tromi.rules.randomizer;

import org.jspecify.annotations.Nullable;
import tromi.engine.Dice;
import tromi.engine.Randomizer;

/** The randomizers, by the ids that files and commands use. */
public enum Randomizers implements Randomizer.Factory {
    TROMI("tromi");

    private static final int PIECE_STREAM = 0;

    private final String id;

    Randomizers(String id) {
        this.id = id;
    }

    public static @Nullable Randomizers withId(String id) {
        for (Randomizers randomizer : values()) {
            if (randomizer.id.equals(id)) {
                return randomizer;
            }
        }
        return null;
    }

    public String id() {
        return id;
    }

    @Override
    public Randomizer start(int seed) {
        Dice dice = new Dice(seed, PIECE_STREAM);
        return switch (this) {
            case TROMI -> new DroughtRandomizer(dice);
        };
    }
}

package tromi.bot;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.bot.moves.InputSpeed;
import tromi.engine.Handling;
import tromi.replay.Assist;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;

/** How well the bot plays. The search is the same for all; input speed and errors are tuned to each grade's score. */
public enum Strength {
    KYU_19("19 kyu", new InputSpeed(45, 18, false), new ErrorModel(3000, 70)),
    KYU_15("15 kyu", new InputSpeed(30, 13, false), new ErrorModel(1500, 30)),
    KYU_10("10 kyu", new InputSpeed(24, 11, false), new ErrorModel(1000, 20)),
    KYU_5("5 kyu", new InputSpeed(20, 10, true), new ErrorModel(1000, 20)),
    KYU_1("1 kyu", new InputSpeed(12, 7, true), new ErrorModel(600, 12)),
    DAN_3("3 Dan", new InputSpeed(9, 5, true), new ErrorModel(400, 6)),
    DAN_6("6 Dan", new InputSpeed(6, 4, true), new ErrorModel(100, 2)),
    DAN_9("9 Dan", new InputSpeed(2, 3, true), new ErrorModel(30, 1)),
    FULL("Full", InputSpeed.PERFECT, ErrorModel.NONE);

    /** A cell a frame from the first: any faster, and it could not stop between the walls. */
    public static final Handling FAST_HANDLING = Handling.inFrames(1, 1, Handling.INSTANT);

    private final String englishName;

    @SuppressWarnings("ImmutableEnumChecker") // A record of values.
    private final InputSpeed inputSpeed;

    @SuppressWarnings("ImmutableEnumChecker") // A record of values.
    private final ErrorModel errorModel;

    Strength(String englishName, InputSpeed inputSpeed, ErrorModel errorModel) {
        this.englishName = englishName;
        this.inputSpeed = inputSpeed;
        this.errorModel = errorModel;
    }

    public static @Nullable Strength withId(String id) {
        return Stream.of(values())
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** Such as {@code 9-dan}, or {@code full}. */
    public String id() {
        return Ascii.normalize(englishName).replace(' ', '-');
    }

    /** As its grade is written in files, except for {@link #FULL}. Not for display. */
    public String englishName() {
        return englishName;
    }

    /** What its replays are signed with. */
    public String playerName() {
        return this == FULL ? "Bot" : "Bot " + englishName;
    }

    public Setup setup(Mode mode, int seed) {
        return Setup.fresh(mode, seed, SeedSource.CHOSEN, this == FULL ? FAST_HANDLING : Handling.USUAL)
                .with(Assist.BOT);
    }

    InputSpeed inputSpeed() {
        return inputSpeed;
    }

    ErrorModel errorModel() {
        return errorModel;
    }
}

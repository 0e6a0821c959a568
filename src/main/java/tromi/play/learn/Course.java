package tromi.play.learn;

import org.jspecify.annotations.Nullable;
import tromi.engine.Buttons;
import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.rules.Mode;

/** A drill as it is put to a player: its words, what a try at it leads to, and what comes after it. */
public interface Course {
    /** Names it in the address; empty if it is in no list. */
    String id();

    Drill drill();

    /** Where it stands among others, such as "Puzzle 2 of 5". */
    String place();

    String heading();

    String instruction();

    /** The {@link Buttons} to point out. */
    default int buttons() {
        return Buttons.NONE;
    }

    /** Takes note of a try that has been decided, and returns what there is to say beyond the verdict. */
    String onVerdict(DrillAttempt attempt, boolean sawSolution);

    /** Null at the end. */
    default @Nullable Course next() {
        return null;
    }

    /** The mode in which to use what was learned, offered at the end. Null if there is none. */
    default @Nullable Mode modeToPlay() {
        return null;
    }

    /** Whether the next drill begins by itself once this one is solved. */
    default boolean goesOnAtOnce() {
        return false;
    }

    default boolean canBeShared() {
        return false;
    }
}

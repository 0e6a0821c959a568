package tromi.play.learn;

import tromi.engine.SeededRandom;
import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillVerdict;
import tromi.learn.FinesseDrills;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.text.Text;

/** The finesse trainer: one piece after another, each to a random place on an empty field in the fewest presses. */
public final class FinesseCourse implements Course {
    public static final String ID = "finesse-trainer";

    private static final Mode MODE = Modes.FORTY_LINES;

    private final SeededRandom random;
    private final Drill drill;
    /** The pieces in a row that were right at the first try. */
    private int run;

    private boolean missed;

    public FinesseCourse(int seed) {
        this(new SeededRandom(seed, 0), 0);
    }

    private FinesseCourse(SeededRandom random, int run) {
        this.random = random;
        this.run = run;
        drill = FinesseDrills.random(MODE, random);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Drill drill() {
        return drill;
    }

    @Override
    public String place() {
        return Text.of("finesse.run", "count", run);
    }

    @Override
    public String heading() {
        return Text.of("finesse.heading");
    }

    @Override
    public String instruction() {
        return Text.of("finesse.task");
    }

    @Override
    public String onVerdict(DrillAttempt attempt, boolean sawSolution) {
        missed |= sawSolution || attempt.verdict() != DrillVerdict.SOLVED;
        run = missed ? 0 : run + 1;
        return "";
    }

    @Override
    public Course next() {
        return new FinesseCourse(random.copy(), run);
    }

    @Override
    public boolean goesOnAtOnce() {
        return true;
    }
}

package tromi.play.learn;

import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.play.words.ModeText;
import tromi.text.Text;

/** One drill from a link, a file or a fumen. Nothing about it is stored. */
public record SharedCourse(@Override Drill drill) implements Course {
    @Override
    public String id() {
        return "";
    }

    @Override
    public String place() {
        return ModeText.name(drill.mode());
    }

    @Override
    public String heading() {
        return drill.name().isEmpty() ? Text.of("drill.unnamed") : drill.name();
    }

    @Override
    public String instruction() {
        return DrillText.goal(drill.goal());
    }

    @Override
    public String onVerdict(DrillAttempt attempt, boolean sawSolution) {
        return "";
    }

    @Override
    public boolean canBeShared() {
        return true;
    }
}

package tromi.bot.attack;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The best so many lines of one length, with no position twice. Of equals, the first offered stays. */
final class Beam {
    private final int width;
    private List<Line> lines = new ArrayList<>();
    private int worstKept = Integer.MIN_VALUE;

    Beam(int width) {
        this.width = width;
    }

    /** Keeps a copy if it is good enough. */
    void offer(Line line) {
        if (line.worth > worstKept) {
            lines.add(line.copy());
            if (lines.size() == 2 * width) {
                cut();
            }
        }
    }

    /** The best first. */
    List<Line> best() {
        cut();
        return lines;
    }

    private void cut() {
        lines.sort((one, other) -> Integer.compare(other.worth, one.worth));
        Set<Line> kept = new LinkedHashSet<>();
        for (int place = 0; place < lines.size() && kept.size() < width; place++) {
            kept.add(lines.get(place));
        }
        lines = new ArrayList<>(kept);
        worstKept = kept.size() == width ? lines.get(width - 1).worth : worstKept;
    }
}

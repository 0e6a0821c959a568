package tromi.play.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The frames in which a count rose to a new height. */
final class Timeline {
    private record Rise(int frame, int count) {}

    private final List<Rise> rises = new ArrayList<>();
    private int highest = -1;

    void note(int frame, int count) {
        if (count > highest) {
            highest = count;
            rises.add(new Rise(frame, count));
        }
    }

    int highest() {
        return highest;
    }

    /** After so many frames. */
    int countAt(int frame) {
        int later = firstWhere(rise -> rise.frame() > frame);
        return later == 0 ? 0 : rises.get(later - 1).count();
    }

    /** When it first had this count or more; -1 if it never did. */
    int frameOf(int count) {
        int place = firstWhere(rise -> rise.count() >= count);
        return place == rises.size() ? -1 : rises.get(place).frame();
    }

    private int firstWhere(Predicate<Rise> wanted) {
        int place = 0;
        while (place < rises.size() && !wanted.test(rises.get(place))) {
            place++;
        }
        return place;
    }
}

package tromi.art.music.score;

import java.util.List;

/** Chooses the keys between the bass and the melody, moving as little as it can from the chord before. */
final class Voicer {
    private static final int HIGHEST = 70;
    /** By interval in semitones, the lowest key on which it is clear rather than muddy. */
    private static final int[] LOW_LIMITS = {0, 54, 52, 48, 46, 46, 46, 34, 43, 41, 41, 41, 0, 40, 39, 36, 34};

    private int[] previous = {55, 59, 64};

    /** At most so many keys, from the lowest up, for the melody notes that sound over them. */
    int[] voice(Chord chord, int bass, int floor, int voices, List<Stroke> melody) {
        int ceiling = HIGHEST;
        int clashing = 0;
        for (Stroke note : melody) {
            ceiling = Math.min(ceiling, note.key() - 2);
            if (chord.holds(note.key()) || note.end() - note.start() > Changes.EIGHTH) {
                clashing |= pitchClass(note.key() - 1);
            }
        }
        int[] usable = new int[HIGHEST];
        int count = 0;
        for (int key = floor; key <= ceiling; key++) {
            if (chord.holds(key) && (clashing & pitchClass(key)) == 0) {
                usable[count++] = key;
            }
        }
        int[] best = {};
        double least = Double.MAX_VALUE;
        for (int choice = 1; choice < 1 << count; choice++) {
            if (Integer.bitCount(choice) <= voices) {
                int[] keys = chosen(usable, choice);
                double cost = 3 * (voices - keys.length) + spacing(keys, bass) + blandness(keys, chord) + motion(keys);
                if (cost < least) {
                    least = cost;
                    best = keys;
                }
            }
        }
        previous = best;
        return best;
    }

    private static int[] chosen(int[] usable, int choice) {
        int[] keys = new int[Integer.bitCount(choice)];
        int count = 0;
        for (int index = 0; count < keys.length; index++) {
            if ((choice >> index & 1) != 0) {
                keys[count++] = usable[index];
            }
        }
        return keys;
    }

    private static double spacing(int[] keys, int bass) {
        double cost = 0;
        for (int voice = 0; voice < keys.length; voice++) {
            int below = voice == 0 ? bass : keys[voice - 1];
            int interval = keys[voice] - below;
            if (interval < LOW_LIMITS.length && below < LOW_LIMITS[interval]) {
                cost += 50;
            }
            if (voice > 0) {
                cost += interval == 1 ? (voice == keys.length - 1 ? 6 : 1.5) : 0.6 * Math.max(0, interval - 6);
            }
            for (int lower = 0; lower < voice; lower++) {
                int apart = keys[voice] - keys[lower];
                // Doublings waste a voice; minor ninths and clusters are harsh.
                cost += apart == 12 || apart == 13 || (apart <= 4 && voice - lower == 2) ? 8 : 0;
            }
        }
        return cost;
    }

    private static double blandness(int[] keys, Chord chord) {
        double cost = 0;
        int colours = 0;
        for (int key : keys) {
            char role = chord.role(key);
            cost += role == Chord.GUIDE ? -7 : role == Chord.ROOT ? 1.5 : 0;
            if (role == Chord.COLOUR) {
                // Down among the bass notes a ninth sounds like a wrong root.
                boolean ninth = (key - chord.root()) % 12 <= 2;
                cost += key < 55 ? 3 : colours > 0 ? 0 : ninth ? -3 : -1.5;
                colours++;
            }
        }
        return cost;
    }

    private double motion(int[] keys) {
        double cost = 0;
        for (int key : keys) {
            int nearest = 12;
            for (int before : previous) {
                nearest = Math.min(nearest, Math.abs(key - before));
            }
            // The pull to the middle stops a chain of falling resolutions from sinking to the floor.
            cost += 0.45 * nearest + 0.08 * Math.abs(key - 61);
        }
        return cost;
    }

    private static int pitchClass(int key) {
        return 1 << (key % 12);
    }
}

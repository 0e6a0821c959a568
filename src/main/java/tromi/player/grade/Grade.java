package tromi.player.grade;

import java.util.List;

/**
 * One of the grades from 19 kyu to 9 Dan.
 *
 * @param index from 0 at 19 kyu
 * @param autoPromote the score that lifts a player off this grade at once
 * @param promote the score that raises the meter
 * @param demote a score below this lowers the meter
 */
public record Grade(int index, int autoPromote, int promote, int demote) {
    private static final int KYU_GRADES = 19;
    private static final int BEGINNER_GRADES = 10;

    public static final List<Grade> LADDER = List.of(
            new Grade(0, 79_999, 26_666, -1), // 19 kyu
            new Grade(1, 106_666, 53_333, 13_332), // 18 kyu
            new Grade(2, 133_333, 79_999, 25_000), // 17 kyu
            new Grade(3, 159_999, 106_666, 40_000), // 16 kyu
            new Grade(4, 186_666, 133_333, 50_000), // 15 kyu
            new Grade(5, 213_333, 159_999, 60_000), // 14 kyu
            new Grade(6, 239_999, 186_666, 60_000), // 13 kyu
            new Grade(7, 266_666, 213_333, 120_000), // 12 kyu
            new Grade(8, 293_333, 239_999, 120_000), // 11 kyu
            new Grade(9, 319_999, 266_666, 120_000), // 10 kyu
            new Grade(10, 346_666, 293_333, 180_000), // 9 kyu
            new Grade(11, 373_333, 319_999, 180_000), // 8 kyu
            new Grade(12, 399_999, 346_666, 240_000), // 7 kyu
            new Grade(13, 426_666, 373_333, 240_000), // 6 kyu
            new Grade(14, 453_333, 399_999, 300_000), // 5 kyu
            new Grade(15, 479_999, 426_666, 300_000), // 4 kyu
            new Grade(16, 506_666, 453_333, 360_000), // 3 kyu
            new Grade(17, 533_333, 479_999, 360_000), // 2 kyu
            new Grade(18, 559_999, 506_666, 360_000), // 1 kyu
            new Grade(19, 586_666, 533_333, 420_000), // 1 Dan
            new Grade(20, 613_333, 559_999, 420_000), // 2 Dan
            new Grade(21, 639_999, 586_666, 480_000), // 3 Dan
            new Grade(22, 666_666, 613_333, 480_000), // 4 Dan
            new Grade(23, 693_333, 639_999, 480_000), // 5 Dan
            new Grade(24, 719_999, 666_666, 480_000), // 6 Dan
            new Grade(25, 746_666, 693_333, 540_000), // 7 Dan
            new Grade(26, 773_333, 719_999, 540_000), // 8 Dan
            new Grade(27, 1_000_000, 719_999, 540_000)); // 9 Dan

    public static final Grade LOWEST = LADDER.get(0);
    public static final Grade HIGHEST = LADDER.get(LADDER.size() - 1);

    /** The three stretches of the ladder. */
    public enum Tier {
        BEGINNER,
        INTERMEDIATE,
        EXPERT
    }

    /** As CSV files and messages to an embedding page have it. Not for display. */
    public String englishName() {
        return number() + (index < KYU_GRADES ? " kyu" : " Dan");
    }

    /** Kyu grades count down, and Dan grades up. */
    public int number() {
        return index < KYU_GRADES ? KYU_GRADES - index : index - KYU_GRADES + 1;
    }

    public Tier tier() {
        if (index < BEGINNER_GRADES) {
            return Tier.BEGINNER;
        }
        return index < KYU_GRADES ? Tier.INTERMEDIATE : Tier.EXPERT;
    }

    public boolean isLowest() {
        return index == LOWEST.index;
    }

    public boolean isHighest() {
        return index == HIGHEST.index;
    }

    public Grade above() {
        return LADDER.get(index + 1);
    }

    Grade below() {
        return LADDER.get(index - 1);
    }
}

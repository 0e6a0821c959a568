package tromi.player.grade;

import java.util.ArrayList;
import java.util.List;

/**
 * A rung of the ladder from 19 kyu to 9 Dan.
 *
 * @param rung from 0 at 19 kyu
 * @param autoPromote the score that lifts a player off this grade at once
 * @param promote the score that raises the meter
 * @param demote a score below this lowers the meter
 */
public record Grade(int rung, int autoPromote, int promote, int demote) {
    private static final int KYU_GRADES = 19;
    private static final int BEGINNER_GRADES = 10;

    private static final int[][] THRESHOLDS = {
        {79_999, 26_666, -1}, // 19 kyu
        {106_666, 53_333, 13_332}, // 18 kyu
        {133_333, 79_999, 25_000}, // 17 kyu
        {159_999, 106_666, 40_000}, // 16 kyu
        {186_666, 133_333, 50_000}, // 15 kyu
        {213_333, 159_999, 60_000}, // 14 kyu
        {239_999, 186_666, 60_000}, // 13 kyu
        {266_666, 213_333, 120_000}, // 12 kyu
        {293_333, 239_999, 120_000}, // 11 kyu
        {319_999, 266_666, 120_000}, // 10 kyu
        {346_666, 293_333, 180_000}, // 9 kyu
        {373_333, 319_999, 180_000}, // 8 kyu
        {399_999, 346_666, 240_000}, // 7 kyu
        {426_666, 373_333, 240_000}, // 6 kyu
        {453_333, 399_999, 300_000}, // 5 kyu
        {479_999, 426_666, 300_000}, // 4 kyu
        {506_666, 453_333, 360_000}, // 3 kyu
        {533_333, 479_999, 360_000}, // 2 kyu
        {559_999, 506_666, 360_000}, // 1 kyu
        {586_666, 533_333, 420_000}, // 1 Dan
        {613_333, 559_999, 420_000}, // 2 Dan
        {639_999, 586_666, 480_000}, // 3 Dan
        {666_666, 613_333, 480_000}, // 4 Dan
        {693_333, 639_999, 480_000}, // 5 Dan
        {719_999, 666_666, 480_000}, // 6 Dan
        {746_666, 693_333, 540_000}, // 7 Dan
        {773_333, 719_999, 540_000}, // 8 Dan
        {1_000_000, 719_999, 540_000}, // 9 Dan
    };

    public static final List<Grade> LADDER = ladder();
    public static final Grade LOWEST = LADDER.get(0);
    public static final Grade HIGHEST = LADDER.get(LADDER.size() - 1);

    /** The three stretches of the ladder. */
    public enum Tier {
        BEGINNER,
        INTERMEDIATE,
        EXPERT
    }

    public String name() {
        return number() + (rung < KYU_GRADES ? " kyu" : " Dan");
    }

    /** Kyu grades count down, and Dan grades up. */
    public int number() {
        return rung < KYU_GRADES ? KYU_GRADES - rung : rung - KYU_GRADES + 1;
    }

    public Tier tier() {
        if (rung < BEGINNER_GRADES) {
            return Tier.BEGINNER;
        }
        return rung < KYU_GRADES ? Tier.INTERMEDIATE : Tier.EXPERT;
    }

    public boolean isLowest() {
        return rung == LOWEST.rung;
    }

    public boolean isHighest() {
        return rung == HIGHEST.rung;
    }

    Grade above() {
        return LADDER.get(rung + 1);
    }

    Grade below() {
        return LADDER.get(rung - 1);
    }

    private static List<Grade> ladder() {
        List<Grade> ladder = new ArrayList<>();
        for (int[] row : THRESHOLDS) {
            ladder.add(new Grade(ladder.size(), row[0], row[1], row[2]));
        }
        return List.copyOf(ladder);
    }
}

package tromi.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.Handling;
import tromi.engine.Speed;

/** The speeds of the built-in modes other than Tromi. */
public final class SpeedTables {
    private static final int HALF_A_SECOND = 30;
    private static final int DAS = Handling.USUAL.das() / Handling.FRAME;

    /** By level: from a row a second, each level is faster by a growing share, up to 20G at level 19. */
    private static final int[] MODERN_GRAVITY = {
        17, 21, 27, 35, 47, 64, 88, 124, 178, 260, 388, 591, 918, 1457, 2361, 3910, 6614, 11_438, Speed.TWENTY_G
    };

    private static final int MODERN_SHORTEST_LOCK = 10;
    private static final int VERSUS_CALM_SECONDS = 120;
    private static final int VERSUS_STEP_SECONDS = 20;

    public static final SpeedTable TRAINING =
            SpeedTable.steady(TromiSpeeds.speed(Speed.TWENTY_G, 20, Speed.NO_LOCK_TIMER, 8));

    public static final SpeedTable SPRINT = SpeedTable.steady(undelayed(MODERN_GRAVITY[0], HALF_A_SECOND));

    /** By level. */
    public static final SpeedTable JAPANESE = new SpeedTable(List.of(
            new SpeedTable.Row(0, new Speed(Speed.TWENTY_G, 25, 40, 30, 14)),
            new SpeedTable.Row(100, new Speed(Speed.TWENTY_G, 25, 25, 30, 12)),
            new SpeedTable.Row(200, new Speed(Speed.TWENTY_G, 22, 20, 30, 10)),
            new SpeedTable.Row(300, new Speed(Speed.TWENTY_G, 19, 16, 30, 8)),
            new SpeedTable.Row(400, new Speed(Speed.TWENTY_G, 16, 12, 28, 8)),
            new SpeedTable.Row(500, new Speed(Speed.TWENTY_G, 14, 10, 26, 8)),
            new SpeedTable.Row(600, new Speed(Speed.TWENTY_G, 12, 8, 24, 8)),
            new SpeedTable.Row(700, new Speed(Speed.TWENTY_G, 12, 6, 22, 8)),
            new SpeedTable.Row(800, new Speed(Speed.TWENTY_G, 12, 6, 19, 8)),
            new SpeedTable.Row(900, new Speed(Speed.TWENTY_G, 12, 6, 17, 6))));

    /** By level. */
    public static final SpeedTable MODERN = modern();

    /** By seconds. */
    public static final SpeedTable VERSUS = versus();

    private SpeedTables() {}

    /** Past 20G the lock delay shrinks by two frames a level, so that every game ends. */
    private static SpeedTable modern() {
        List<SpeedTable.Row> rows = new ArrayList<>();
        for (int gravity : MODERN_GRAVITY) {
            rows.add(new SpeedTable.Row(rows.isEmpty() ? 0 : rows.size() + 1, undelayed(gravity, HALF_A_SECOND)));
        }
        for (int lock = HALF_A_SECOND - 2; lock >= MODERN_SHORTEST_LOCK; lock -= 2) {
            rows.add(new SpeedTable.Row(rows.size() + 1, undelayed(Speed.TWENTY_G, lock)));
        }
        return new SpeedTable(rows);
    }

    /** Gravity rises in steps to 20G at 7:40. Then the lock delay shrinks until not even a bot can last. */
    private static SpeedTable versus() {
        List<Speed> speeds = new ArrayList<>();
        for (int gravity : MODERN_GRAVITY) {
            speeds.add(undelayed(gravity, HALF_A_SECOND));
        }
        for (int lock = HALF_A_SECOND - 4; lock > 0; lock -= 4) {
            speeds.add(undelayed(Speed.TWENTY_G, lock));
        }
        return new SpeedTable(IntStream.range(0, speeds.size())
                .mapToObj(step -> new SpeedTable.Row(
                        step == 0 ? 0 : VERSUS_CALM_SECONDS + (step - 1) * VERSUS_STEP_SECONDS, speeds.get(step)))
                .toList());
    }

    private static Speed undelayed(int gravity, int lockDelay) {
        return new Speed(gravity, 0, 0, lockDelay, DAS);
    }
}

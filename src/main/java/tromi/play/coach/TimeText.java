package tromi.play.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tromi.bot.coach.IdleSplit;
import tromi.bot.coach.PieceTiming;
import tromi.bot.coach.TimeReport;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.replay.Replay;
import tromi.rules.goal.Ranking;
import tromi.text.Text;

/** What the review says of time: in points where the mode scores efficiency, and always in seconds. */
public final class TimeText {
    private static final int TENTHS = 10;

    /**
     * A row of the table of idle time.
     *
     * @param points empty unless the mode scores efficiency
     */
    public record Row(String name, String remedy, String seconds, String points) {}

    private TimeText() {}

    /** That time cost more than placements did, as it always does in a finished race. Empty if it did not. */
    public static String lead(TimeReport time, Replay replay) {
        boolean race = replay.setup().mode().config().ranking() == Ranking.FASTEST;
        if (race
                && replay.claim().state() == GameState.FINISHED
                && !time.slowest().isEmpty()) {
            return Text.of(
                    "review.time.leadRace",
                    "idle",
                    seconds(time.frames().total()),
                    "whole",
                    seconds(replay.claim().frames()));
        }
        IdleSplit points = time.points();
        return points == null || points.total() <= time.placementPoints()
                ? ""
                : Text.of(
                        "review.time.lead",
                        "idle",
                        Text.number(points.total()),
                        "placements",
                        Text.number(time.placementPoints()));
    }

    /** The three parts, which add up to the {@link #total} as they are shown. */
    public static List<Row> rows(TimeReport time) {
        return List.of(
                row(
                        time,
                        Text.of("review.time.first"),
                        Text.of("review.time.firstRemedy"),
                        IdleSplit::beforeFirstPress),
                row(time, Text.of("review.time.moving"), Text.of("review.time.movingRemedy"), IdleSplit::whileMoving),
                row(time, Text.of("review.time.lock"), Text.of("review.time.lockRemedy"), IdleSplit::beforeLock));
    }

    public static Row total(TimeReport time) {
        return row(time, Text.of("reviewScreen.total"), "", IdleSplit::total);
    }

    /** A sentence for each kind of head start that was missed. */
    public static List<String> missed(TimeReport time) {
        List<String> missed = new ArrayList<>();
        if (time.missedIrs() > 0) {
            missed.add(Text.of("review.time.missedIrs", "count", time.missedIrs()));
        }
        if (time.missedCharges() > 0) {
            missed.add(Text.of("review.time.missedCharges", "count", time.missedCharges()));
        }
        return missed;
    }

    /** Where most of a piece's wait fell, and any head start that it missed. */
    static String explanation(PieceTiming timing) {
        IdleSplit idle = timing.idle();
        String most = Text.of("review.slow.lock");
        if (idle.beforeFirstPress() >= Math.max(idle.whileMoving(), idle.beforeLock())) {
            most = Text.of("review.slow.first");
        } else if (idle.whileMoving() >= idle.beforeLock()) {
            most = Text.of("review.slow.moving");
        }
        return most
                + (timing.missedIrs() ? " " + Text.of("review.slow.missedIrs") : "")
                + (timing.missedCharge() ? " " + Text.of("review.slow.missedCharge") : "");
    }

    static String seconds(int frames) {
        return ofTenths(tenthsIn(frames));
    }

    private static Row row(TimeReport time, String name, String remedy, Function<IdleSplit, Integer> part) {
        IdleSplit tenths = time.frames().scaledTo(tenthsIn(time.frames().total()));
        IdleSplit points = time.points();
        return new Row(
                name, remedy, ofTenths(part.apply(tenths)), points == null ? "" : Text.number(part.apply(points)));
    }

    private static int tenthsIn(int frames) {
        return (frames * TENTHS + Game.FRAMES_PER_SECOND / 2) / Game.FRAMES_PER_SECOND;
    }

    private static String ofTenths(int tenths) {
        return Text.of("review.time.seconds", "seconds", Text.decimal((double) tenths / TENTHS, 1));
    }
}

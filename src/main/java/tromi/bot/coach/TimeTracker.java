package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.Replay;
import tromi.rules.config.Options;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;

/** Follows a game's locks and makes its {@link TimeReport}. */
final class TimeTracker {
    private static final int SLOWEST = 3;
    /** A shorter wait is no more than a person's reaction. */
    private static final int LEAST_IDLE_FRAMES = 15;

    private final Replay replay;
    private final boolean scoresEfficiency;
    private final List<Entry> entries = new ArrayList<>();

    private static final class Entry {
        private final PieceTiming timing;
        /** The share of a full efficiency that idling cost it. */
        private final double missed;

        private double points;

        Entry(PieceTiming timing, double missed) {
            this.timing = timing;
            this.missed = missed;
        }
    }

    TimeTracker(Replay replay) {
        this.replay = replay;
        scoresEfficiency = replay.setup().mode().config().get(Options.SCORING) == Scorings.TROMI;
    }

    /** A piece that made a hole has no efficiency for idling to lose. */
    void onLock(PieceTiming timing, Lock lock, boolean madeAHole) {
        double efficiency = (double) EfficiencyScoring.efficiencyOf(lock.effort()) / EfficiencyScoring.FULL_EFFICIENCY;
        entries.add(new Entry(timing, madeAHole || !scoresEfficiency ? 0 : 1 - efficiency));
        int remembered = Math.min(entries.size(), EfficiencyScoring.REMEMBERED_PIECES);
        double share = (double) lock.lines() * EfficiencyScoring.POINTS_PER_LINE / remembered;
        for (int back = 1; share > 0 && back <= remembered; back++) {
            Entry entry = entries.get(entries.size() - back);
            entry.points += share * entry.missed;
        }
    }

    TimeReport close(LossBreakdown losses, Adviser adviser) {
        IdleSplit frames = entries.stream().map(entry -> entry.timing.idle()).reduce(IdleSplit.NONE, IdleSplit::plus);
        return new TimeReport(
                frames,
                scoresEfficiency
                        ? IdleSplit.dividing(
                                losses.idleFrames(),
                                pointsIn(IdleSplit::beforeFirstPress),
                                pointsIn(IdleSplit::whileMoving),
                                pointsIn(IdleSplit::beforeLock))
                        : null,
                losses.holes() + (losses.quadsPay() ? losses.smallClears() : 0),
                (int) entries.stream().filter(entry -> entry.timing.missedIrs()).count(),
                (int) entries.stream()
                        .filter(entry -> entry.timing.missedCharge())
                        .count(),
                slowest(adviser));
    }

    /** Each piece's points are divided as its idle frames are. */
    private double pointsIn(ToIntFunction<IdleSplit> part) {
        double points = 0;
        for (Entry entry : entries) {
            IdleSplit idle = entry.timing.idle();
            points += entry.points * part.applyAsInt(idle) / Math.max(1, idle.total());
        }
        return points;
    }

    /** Where idling cost points, those that it cost nothing, as after the last clear, are passed over. */
    private List<SlowPiece> slowest(Adviser adviser) {
        boolean costPoints = entries.stream().anyMatch(entry -> entry.points >= 1);
        List<Entry> slow = new ArrayList<>(entries);
        slow.removeIf(entry -> entry.timing.idle().total() < LEAST_IDLE_FRAMES || (costPoints && entry.points < 1));
        slow.sort(
                (one, other) -> other.timing.idle().total() - one.timing.idle().total());
        return slow.stream()
                .limit(SLOWEST)
                .map(entry -> new SlowPiece(entry.timing, (int) entry.points, quickest(entry.timing, adviser)))
                .toList();
    }

    private List<Press> quickest(PieceTiming timing, Adviser adviser) {
        Game before = replay.setup().newGame();
        replay.inputLog().play(before, timing.retryFrame());
        Game spawned = before.copy();
        replay.inputLog().play(spawned, timing.spawnFrame());
        return adviser.quickestTo(timing.played(), before, spawned);
    }
}

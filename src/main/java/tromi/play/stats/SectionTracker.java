package tromi.play.stats;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.replay.Result;
import tromi.rules.scoring.EfficiencyScoring;

/** Follows a game frame by frame, and divides it into sections. The frame that ends a section belongs to it. */
final class SectionTracker {
    private final SectionPlan plan;
    private final List<Section> ended = new ArrayList<>();
    private int holesInField;

    // Of the section under way.
    private int number;
    private boolean fromItsStart;
    private Result start;
    private double efficiencySum;
    private int quads;
    private int holes;

    /** Follows this game from where it stands. */
    SectionTracker(SectionPlan plan, Game game) {
        this.plan = plan;
        holesInField = game.field().holes();
        number = plan.numberAt(game);
        fromItsStart = game.frames() == 0 && plan.isAtAStart(game);
        start = Result.of(game);
    }

    void onFrame(Game game, int events) {
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED)) {
            efficiencySum += game.scoring() instanceof EfficiencyScoring scoring ? scoring.efficiency() : 0;
            quads += lock.lines() >= Lock.QUAD ? 1 : 0;
        }
        if (Events.any(events, Events.LOCKED | Events.GARBAGE_ROSE)) {
            int before = holesInField;
            holesInField = game.field().holes();
            // The gaps in garbage are not the player's.
            holes += Events.any(events, Events.GARBAGE_ROSE) ? 0 : Math.max(0, holesInField - before);
        }
        if (Events.any(events, Events.LOCKED | Events.LEVEL_CHANGED | Events.FINISHED) && hasEnded(game)) {
            ended.add(soFar(game, fromItsStart));
            number = Math.max(number + 1, plan.numberAt(game));
            fromItsStart = true;
            start = Result.of(game);
            efficiencySum = 0;
            quads = 0;
            holes = 0;
        }
    }

    List<Section> ended() {
        return ended;
    }

    /** With the one under way, if anything has happened in it. */
    List<Section> all(Game game) {
        List<Section> all = new ArrayList<>(ended);
        Section last = soFar(game, false);
        if (last.frames() > 0 || last.points() > 0) {
            all.add(last);
        }
        return all;
    }

    private boolean hasEnded(Game game) {
        return game.state() != GameState.TOPPED_OUT
                && (plan.numberAt(game) > number || (game.isOver() && plan.endsAtGoal()));
    }

    private Section soFar(Game game, boolean whole) {
        return new Section(
                number,
                whole,
                game.frames() - start.frames(),
                game.placed() - start.placed(),
                game.lines() - start.lines(),
                game.score() - start.score(),
                efficiencySum,
                quads,
                holes);
    }
}

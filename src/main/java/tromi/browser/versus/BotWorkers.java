package tromi.browser.versus;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import tromi.browser.worker.BotWorker;
import tromi.play.MatchLoop;
import tromi.play.jobs.WorkerPlanner;
import tromi.replay.Recording;
import tromi.versus.BotLevel;
import tromi.versus.Planner;

/** A worker for each of a match's bots. */
final class BotWorkers implements MatchLoop.Planners {
    private final Map<Integer, BotWorker> bySeat = new HashMap<>();
    private final Consumer<String> onFailure;

    BotWorkers(Consumer<String> onFailure) {
        this.onFailure = onFailure;
    }

    @Override
    public Planner plannerFor(Recording side, int seat, BotLevel level) {
        return new WorkerPlanner(
                side, seat, level, bySeat.computeIfAbsent(seat, key -> new BotWorker("versus")), onFailure);
    }

    void stop() {
        bySeat.values().forEach(BotWorker::stop);
    }
}

package tromi.play.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tromi.engine.StartState;
import tromi.replay.Recording;
import tromi.versus.BotLevel;
import tromi.versus.Plan;
import tromi.versus.Planner;

/** Has a worker think for one seat of one round. It asks every question in turn, so the bot chooses as on the JVM. */
public final class WorkerPlanner implements Planner {
    /** A worker that falls further behind skips the oldest, which nobody waits for any more. */
    private static final int MOST_WAITING = 3;

    private record Question(int frames, int startFrame, Consumer<Plan> then) {}

    private final Recording side;
    private final JobAsker worker;
    private final Consumer<String> onFailure;
    private final List<Question> waiting = new ArrayList<>();
    private int framesSent;
    private boolean busy;

    /** After a failure, whose reason is written for the player, it answers no more. */
    public WorkerPlanner(Recording side, int seat, BotLevel level, JobAsker worker, Consumer<String> onFailure) {
        this.side = side;
        this.worker = worker;
        this.onFailure = onFailure;
        StartState start = side.setup().startState();
        ask(new SeatJob(side.setup().mode(), start.seed(), start.handling(), seat, level), seated -> {});
    }

    @Override
    public void plan(Recording same, int startFrame, Consumer<Plan> then) {
        if (waiting.size() == MOST_WAITING) {
            waiting.remove(0);
        }
        waiting.add(new Question(side.game().frames(), startFrame, then));
        askNext();
    }

    private void askNext() {
        if (!busy && !waiting.isEmpty()) {
            Question next = waiting.remove(0);
            PlanJob job = PlanJob.of(side.inputLog(), framesSent, next.frames(), next.startFrame());
            framesSent = next.frames();
            ask(job, next.then());
        }
    }

    private <A> void ask(Job<A> job, Consumer<A> then) {
        busy = true;
        worker.ask(job, new JobQueue.Listener<A>() {
            @Override
            public void onAnswer(A answer) {
                busy = false;
                then.accept(answer);
                askNext();
            }

            @Override
            public void onFailure(String reason) {
                onFailure.accept(reason);
            }
        });
    }
}

package tromi.play.jobs;

/** Takes jobs for a worker. */
public interface JobAsker {
    /** Nothing more is heard of an earlier job. */
    <A> void ask(Job<A> job, JobQueue.Listener<A> listener);
}

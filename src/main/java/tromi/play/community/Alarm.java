package tromi.play.community;

/** Runs one action later. */
public interface Alarm {
    /** In the place of any that it was set for. */
    void set(int millis, Runnable action);
}

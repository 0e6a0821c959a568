package tromi.play;

import java.util.function.IntUnaryOperator;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;

/** Runs one game in real time: counted in, played against the clock, perhaps paused, and given time to end. */
public final class PlayLoop {
    public static final int BEATS = 3;
    public static final int FRAMES_PER_BEAT = 30;
    /** Long enough to see what happened, and for fingers to leave the keys before a menu appears. */
    public static final int ENDING_FRAMES = 120;

    /** A sleep ends this many frames before an event, since a timer may be late. */
    private static final int EARLY_FRAMES = 2;

    private final Game game;
    private final IntUnaryOperator step;

    private final Runnable onGameOver;
    private final FrameClock clock = new FrameClock();
    private final SeatInput input = new SeatInput();
    private final InputTimeline timeline = input.timeline();
    private Listener listener = new Listener() {};

    private Phase phase = Phase.COUNTING_IN;
    private int framesInPhase;

    /** Where the game stands. */
    public enum Phase {
        COUNTING_IN,
        PLAYING,
        PAUSED,
        ENDING,
        OVER
    }

    /** Told of what happens, as it happens. */
    public interface Listener {
        /** A beat of the count-in, from {@link #BEATS} down; 0 as play begins. */
        default void onBeat(int beat) {}

        /** A frame of play or of the ending has passed, with these {@link Events}. */
        default void onFrame(int events) {}
    }

    /** Plays the game's frames through {@code step}. {@code onGameOver} runs once, as soon as the result is final. */
    public PlayLoop(Game game, IntUnaryOperator step, Runnable onGameOver) {
        this.step = step;
        this.onGameOver = onGameOver;
        this.game = game;
    }

    public void listen(Listener next) {
        listener = next;
    }

    public Game game() {
        return game;
    }

    public Phase phase() {
        return phase;
    }

    /** Whether {@link #tick} has anything to do. */
    public boolean isRunning() {
        return phase != Phase.PAUSED && phase != Phase.OVER;
    }

    /** Whether the display has lately been too slow to play well on. */
    public boolean isStruggling() {
        return clock.isStruggling();
    }

    /** Cuts the count-in to its last beat, for a player who is ready. */
    public void hurry() {
        framesInPhase = (BEATS - 1) * FRAMES_PER_BEAT;
    }

    /** Whether there is still time to put another game in this one's place, and for the player to see its first piece. */
    public boolean canBeReplaced() {
        return phase == Phase.COUNTING_IN
                && game.frames() == 0
                && BEATS * FRAMES_PER_BEAT - framesInPhase >= FRAMES_PER_BEAT / 2;
    }

    /** Goes on with the count-in of the game that this one replaces. */
    public void countOnFrom(PlayLoop replaced) {
        framesInPhase = replaced.framesInPhase;
    }

    /** The beat of the count-in that has begun and not ended; 0 if there is none. */
    public int beatUnderWay() {
        return phase == Phase.COUNTING_IN && framesInPhase % FRAMES_PER_BEAT > 0
                ? BEATS - framesInPhase / FRAMES_PER_BEAT
                : 0;
    }

    /** Whether two taps of down make a hard drop, in a mode that has one. */
    public void setDoubleTap(boolean on) {
        input.setDoubleTap(on, game);
    }

    /** One of the {@link Buttons} went down or up, at a time on the clock that {@link #tick} gets. */
    public void onButton(int button, boolean down, double time) {
        if (isRunning()) {
            // A little short, since the clock rounds up, and the button's own frame must not pass without it.
            wake(time - 1);
            timeline.add(time, button, down);
        }
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        wake(now);
        playFrames(clock.framesDue(now));
    }

    /**
     * After a tick: sleeps through the frames that have no event, of so many that would look alike. Returns the
     * milliseconds for which no tick is needed, unless a button comes; 0 if it stays awake.
     */
    public int sleep(int framesAlike) {
        int held = timeline.steadyButtons();
        // A double tap of down is made outside the game, so the game cannot foresee it.
        if (framesAlike == 0
                || phase != Phase.PLAYING
                || held < 0
                || Buttons.any(held, Buttons.DOWN)
                || isStruggling()) {
            return 0;
        }
        int frames = IdleFrames.beforeEvent(game, held | input.carried(), framesAlike + EARLY_FRAMES);
        if (frames <= EARLY_FRAMES) {
            return 0;
        }
        // Past the picture's next change, a late tick is a stall.
        clock.sleep(Math.min(frames, framesAlike));
        return (int) ((frames - EARLY_FRAMES + 1) * FrameClock.FRAME);
    }

    /** Ends any sleep, and plays the frames that it passed over up to this time. Ticks must follow as usual. */
    public void wake(double now) {
        playFrames(clock.wake(now));
    }

    private void playFrames(int count) {
        for (int left = count; left > 0 && isRunning(); left--) {
            playFrame(timeline.frameEndingAt(clock.endFrame()));
        }
    }

    /** Says whether it did pause: a game that has ended cannot. */
    public boolean pause() {
        if (phase != Phase.COUNTING_IN && phase != Phase.PLAYING) {
            return false;
        }
        // Releases that happen in a menu or another window never arrive here.
        timeline.releaseAll();
        enter(Phase.PAUSED);
        return true;
    }

    public void resume() {
        if (phase == Phase.PAUSED) {
            clock.stop();
            enter(Phase.COUNTING_IN);
        }
    }

    /** Ends the game as a top-out would, at once. */
    public void giveUp() {
        if (!game.isOver()) {
            game.giveUp();
            onGameOver.run();
        }
        enter(Phase.OVER);
    }

    private void playFrame(int held) {
        switch (phase) {
            case COUNTING_IN -> countIn();
            case PLAYING -> play(held);
            case ENDING -> playEnding();
            case PAUSED, OVER -> throw new IllegalStateException("No frames pass now");
        }
    }

    private void countIn() {
        if (framesInPhase % FRAMES_PER_BEAT == 0) {
            listener.onBeat(BEATS - framesInPhase / FRAMES_PER_BEAT);
        }
        if (framesInPhase++ == BEATS * FRAMES_PER_BEAT) {
            enter(Phase.PLAYING);
        }
    }

    private void play(int buttons) {
        listener.onFrame(step.applyAsInt(input.forFrame(buttons, game)));
        if (game.isOver()) {
            enter(Phase.ENDING);
            onGameOver.run();
        }
    }

    private void playEnding() {
        listener.onFrame(Events.NONE);
        if (++framesInPhase == ENDING_FRAMES) {
            enter(Phase.OVER);
        }
    }

    private void enter(Phase next) {
        phase = next;
        framesInPhase = 0;
    }
}

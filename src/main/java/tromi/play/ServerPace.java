package tromi.play;

import tromi.engine.Game;

/** Deals out the frames of a round whose clock is a server's, with a person's buttons for each. It never pauses. */
public final class ServerPace {
    /** The frames by which an even pace may trail or lead the server's clock. */
    private static final int SLACK = 3;
    /** With more missed, the page is getting no animation frames. */
    private static final int UNSEEN_FRAMES = 20;
    /** Each reading lets the estimate slip by this many milliseconds, in case this device's clock is fast. */
    private static final double DRIFT = 1;

    private final FrameClock clock = new FrameClock();
    private final SeatInput input = new SeatInput();
    private final Runnable onFrame;
    /** When play began, on this page's clock. It errs on the late side, so a game is never ahead of the server. */
    private double begins;

    private int frames;
    private int held;

    /** So many milliseconds had passed when the server sent what has arrived now. */
    public ServerPace(double now, int elapsed, Runnable onFrame) {
        this.onFrame = onFrame;
        begins = now - elapsed;
        frames = Math.min(0, framesAt(now));
    }

    /** Negative in the count-in. While a frame is dealt out, those before it. */
    public int frames() {
        return frames;
    }

    /** For a game that has been played so far already. */
    public void skipTo(int frame) {
        frames = frame > 0 ? frame : frames;
    }

    public int framesMissed(double now) {
        return framesAt(now) - frames;
    }

    public void onServerTime(double now, int elapsed) {
        begins = Math.min(begins + DRIFT, now - elapsed);
    }

    public void onButton(int button, boolean down, double time) {
        input.timeline().add(time, button, down);
    }

    public void setDoubleTap(boolean on, Game game) {
        input.setDoubleTap(on, game);
    }

    /** For the frame that is being dealt out. */
    public int buttonsFor(Game game) {
        return input.forFrame(held, game);
    }

    public boolean isStruggling() {
        return clock.isStruggling();
    }

    /** Deals out the frames that are due at this animation time. */
    public void tick(double now) {
        int due = clock.framesDue(now);
        if (framesMissed(now) - due > SLACK) {
            playMissed(framesAt(now) - due);
        }
        for (; due > 0; due--) {
            double end = clock.endFrame();
            if (framesMissed(now) > -SLACK) {
                playFrame(end);
            }
        }
    }

    /** Keeps up where {@link #tick} is not called, as in a hidden tab. */
    public void catchUp(double now) {
        if (framesMissed(now) > UNSEEN_FRAMES) {
            playMissed(framesAt(now));
        }
    }

    private void playMissed(int upTo) {
        while (frames < upTo) {
            playFrame(begins + (frames + 1) * FrameClock.FRAME);
        }
    }

    private void playFrame(double end) {
        held = input.timeline().frameEndingAt(end);
        onFrame.run();
        frames++;
    }

    private int framesAt(double now) {
        return (int) Math.floor((now - begins) / FrameClock.FRAME);
    }
}

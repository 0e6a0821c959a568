package tromi.play;

import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.Playback;

/** A replay as a person watches it: run against the clock at some speed, paused, stepped and sought. */
public final class ReplayPlayer {
    /** A seek plays this many frames up to its goal, so that a clear which is under way there looks as it did. */
    private static final int RUN_UP = 2 * Game.FRAMES_PER_SECOND;

    /** Told of what happens, as it happens. */
    public interface Listener {
        /** What was shown so far no longer leads up to this game. */
        void onJump(Game game);

        /** A frame of play or of the ending has passed, with these {@link Events}. */
        void onFrame(Game game, int events);
    }

    private final Playback playback;
    private final Listener listener;
    private final FrameClock clock = new FrameClock();
    private final PlaybackSpeed speed = new PlaybackSpeed();
    private int endingLeft;
    private boolean playing;
    private boolean growing;

    public ReplayPlayer(Playback playback, Listener listener) {
        this.playback = playback;
        this.listener = listener;
    }

    public Playback playback() {
        return playback;
    }

    public int frame() {
        return playback.game().frames();
    }

    /** Whether {@link #tick} has anything to do. */
    public boolean isPlaying() {
        return playing;
    }

    /** While more of the replay is to come, it waits at its end. */
    public void setGrowing(boolean now) {
        growing = now;
    }

    /** Whether it stands at the end, and no more will come. */
    public boolean isAtEnd() {
        return !growing && playback.isAtEnd();
    }

    /** From the end, it starts again. */
    public void play() {
        if (isAtEnd()) {
            seek(0);
        }
        clock.stop();
        playing = true;
    }

    public void pause() {
        playing = false;
    }

    public void changeSpeed(boolean faster) {
        speed.change(faster);
    }

    public String speedText() {
        return speed.text();
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        for (int due = clock.framesDue(now); due > 0 && playing; due--) {
            clock.endFrame();
            if (isAtEnd()) {
                listener.onFrame(playback.game(), Events.NONE);
                playing = --endingLeft > 0;
            } else {
                for (int left = speed.nextFrames(); left > 0; left--) {
                    advance();
                }
            }
        }
    }

    /** Goes to this frame, or the nearer end, and plays on from there if it was playing. */
    public void seek(int frame) {
        int wanted = Math.max(0, Math.min(playback.frames(), frame));
        playback.seek(wanted - RUN_UP);
        listener.onJump(playback.game());
        while (frame() < wanted) {
            advance();
        }
    }

    public void stepFrame(boolean forwards) {
        pause();
        seek(frame() + (forwards ? 1 : -1));
    }

    public void stepPiece(boolean forwards) {
        pause();
        playback.seekPiece(forwards);
        seek(frame());
    }

    private void advance() {
        if (!playback.isAtEnd()) {
            int events = playback.step();
            listener.onFrame(playback.game(), events);
            endingLeft = PlayLoop.ENDING_FRAMES;
        }
    }
}

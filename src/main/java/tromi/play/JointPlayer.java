package tromi.play;

import java.util.ArrayList;
import java.util.List;
import tromi.replay.Playback;

/** Up to four replays on one clock. Each stops at its own end. */
public final class JointPlayer {
    public static final int MOST = 4;

    private record Lane(Playback playback, ReplayPlayer.Listener listener) {}

    private final List<Lane> lanes = new ArrayList<>();
    private final FrameClock clock = new FrameClock();
    private final PlaybackSpeed speed = new PlaybackSpeed();
    private int frame;
    private int endingLeft;
    private boolean playing;

    /** Its listener first hears of it at a seek. */
    public void add(Playback playback, ReplayPlayer.Listener listener) {
        lanes.add(new Lane(playback, listener));
    }

    public int frame() {
        return frame;
    }

    /** Of the longest. */
    public int length() {
        return lanes.stream().mapToInt(lane -> lane.playback().frames()).max().orElse(0);
    }

    public PlaybackSpeed speed() {
        return speed;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** From the end, it starts again. */
    public void play() {
        if (frame == length()) {
            seek(0);
        }
        clock.stop();
        playing = true;
    }

    public void pause() {
        playing = false;
    }

    public void seek(int wanted) {
        frame = Math.max(0, Math.min(length(), wanted));
        endingLeft = PlayLoop.ENDING_FRAMES;
        for (Lane lane : lanes) {
            lane.playback().seek(frame);
            lane.listener().onJump(lane.playback().game());
        }
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        int length = length();
        for (int due = clock.framesDue(now); due > 0 && playing; due--) {
            clock.endFrame();
            if (frame == length) {
                step();
                playing = --endingLeft > 0;
            }
            for (int left = speed.nextFrames(); left > 0 && frame < length; left--) {
                frame++;
                step();
            }
        }
    }

    private void step() {
        for (Lane lane : lanes) {
            int events = lane.playback().step();
            lane.listener().onFrame(lane.playback().game(), events);
        }
    }
}

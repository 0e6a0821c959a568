package tromi.browser.audio;

import tromi.engine.Game;

/** All that the page plays: the music, and effects in tune with it. */
public final class Sound {
    /** Called in every key press, click and touch: browsers allow sound to start, or start again, only then. */
    public void onGesture() {}

    /** Each from 0 to 100. */
    public void setVolumes(int music, int effects) {}

    public void setMuted(boolean muted) {}

    /** Whether each spawn sounds the piece that comes next. */
    public void setNextPieceCue(boolean on) {}

    /** The level that chooses the music; 0 on the title. */
    public void setLevel(int level) {}

    public void setPaused(boolean paused) {}

    /** A beat of the count-in, from 3 down; 0 as play begins. */
    public void onBeat(int beat) {}

    public void onFrame(Game game, int events) {}

    public void onPromotion() {}
}

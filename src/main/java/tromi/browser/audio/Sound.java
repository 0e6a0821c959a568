package tromi.browser.audio;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import tromi.art.music.MatchEffects;
import tromi.browser.dom.Display;
import tromi.browser.dom.Focus;
import tromi.engine.Events;
import tromi.engine.Game;

/** All that the page plays: the music, and effects in tune with it. */
public final class Sound {
    private static final int DEFAULT_VOLUME = 70;
    private static final double PAUSED_GAIN = 0.4;
    /** A piece falls a row in most frames, and that makes no sound. */
    private static final int SILENT_EVENTS = Events.FELL | Events.COLLAPSED;

    private @Nullable AudioOutput output;
    private boolean allowed;
    private boolean unavailable;
    private int musicVolume = DEFAULT_VOLUME;
    private int effectsVolume = DEFAULT_VOLUME;
    private boolean muted;
    private boolean nextPieceCue;
    private int level;
    private boolean paused;

    public Sound() {
        HTMLDocument.current().addEventListener("visibilitychange", (Event event) -> update());
    }

    /** Called in every key press, click and touch: browsers allow sound to start, or start again, only then. */
    public void onGesture() {
        allowed = true;
        if (output == null) {
            update();
        } else {
            output.wake();
        }
    }

    /** Each from 0 to 100. */
    public void setVolumes(int music, int effects) {
        musicVolume = music;
        effectsVolume = effects;
        update();
    }

    public void setMuted(boolean muted) {
        this.muted = muted;
        update();
    }

    /** Whether each spawn sounds the piece that comes next. */
    public void setNextPieceCue(boolean on) {
        nextPieceCue = on;
        update();
    }

    /** The level that chooses the music; 0 on the title. */
    public void setLevel(int level) {
        this.level = level;
        update();
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
        update();
    }

    /** A beat of the count-in, from 3 down; 0 as play begins. */
    public void onBeat(int beat) {
        if (output != null && output.canPlayEffects()) {
            output.effects().onBeat(beat, output.now());
        }
    }

    public void onFrame(Game game, int events) {
        if (Events.any(events, ~SILENT_EVENTS) && output != null && output.canPlayEffects()) {
            output.effects().onFrame(game, events, output.now());
        }
    }

    /** If effects can be heard, the player gets a match's, and the time on their clock. */
    public void playInMatch(BiConsumer<MatchEffects, Double> player) {
        if (output != null && output.canPlayEffects()) {
            player.accept(output.matchEffects(), output.now());
        }
    }

    public void onPromotion() {
        if (output != null && output.canPlayEffects()) {
            output.effects().onPromotion(output.now());
        }
    }

    /** Falls silent while the page is hidden, or is embedded and lacks the keyboard, and sounds again afterwards. */
    public void update() {
        boolean silent = muted || Display.isHidden() || Focus.isAway();
        double music = silent ? 0 : gainOf(musicVolume) * (paused ? PAUSED_GAIN : 1);
        double effects = silent ? 0 : gainOf(effectsVolume);
        if (allowed) {
            overruleSilentSwitch(music + effects > 0);
        }
        if (output == null && allowed && !unavailable && music + effects > 0) {
            output = openOutput();
            unavailable = output == null;
        }
        if (output != null) {
            output.scheduler().setLevel(level);
            output.effects().setNextPieceCue(nextPieceCue);
            output.setGains(music, effects);
        }
    }

    /** iOS silences a page with the ringer unless it plays media. Media stops other apps' sound, so not when muted. */
    private static void overruleSilentSwitch(boolean audible) {
        setSessionType(audible ? "playback" : "auto");
    }

    @JSBody(params = "type", script = "if (navigator.audioSession) navigator.audioSession.type = type;")
    private static native void setSessionType(String type);

    private static @Nullable AudioOutput openOutput() {
        try {
            return new AudioOutput();
        } catch (RuntimeException noAudio) {
            return null;
        }
    }

    /** Loudness grows more slowly than gain, so the slider is curved to feel even. */
    private static double gainOf(int volume) {
        double share = Math.max(0, Math.min(100, volume)) / 100.0;
        return share * Math.sqrt(share);
    }
}

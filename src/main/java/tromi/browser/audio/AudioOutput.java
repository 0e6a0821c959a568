package tromi.browser.audio;

import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.webaudio.AudioContext;
import tromi.art.music.Effects;
import tromi.art.music.MatchEffects;
import tromi.art.music.NoteScheduler;

/** An audio device with the music and the effects on it. It runs only while there is something to hear. */
final class AudioOutput {
    private static final int TIMER_MILLISECONDS = 250;

    private final AudioContext context = new AudioContext();
    private final Mixer mixer = new Mixer(context, this::tick);
    private final NoteScheduler scheduler =
            new NoteScheduler((int) (Math.random() * Integer.MAX_VALUE), mixer::playMusic);
    private final Effects effects = new Effects(scheduler::chordAt, mixer::playEffect);
    private final MatchEffects matchEffects = new MatchEffects(scheduler::chordAt, mixer::playEffect);

    private double musicGain;
    private double effectsGain;
    private int timer;
    private int silentTicks;

    AudioOutput() {
        context.setOnStateChange(event -> wake());
    }

    NoteScheduler scheduler() {
        return scheduler;
    }

    Effects effects() {
        return effects;
    }

    MatchEffects matchEffects() {
        return matchEffects;
    }

    double now() {
        return context.getCurrentTime();
    }

    /** Effects given to a stopped device would all sound together when it started again. */
    boolean canPlayEffects() {
        return effectsGain > 0 && mixer.hasMallets() && isRunning();
    }

    void setGains(double music, double effect) {
        if (music != musicGain || effect != effectsGain) {
            musicGain = music;
            effectsGain = effect;
            mixer.setGains(music, effect);
            wake();
        }
    }

    /** Starts the device if it should be running. The browser may refuse until the next gesture. */
    void wake() {
        if (!isRunning() && isWanted()) {
            ((Switch) context).resume().ignoreFailure(error -> {});
        }
        if (timer == 0 && (isWanted() || isRunning())) {
            timer = Window.setInterval(this::tick, TIMER_MILLISECONDS);
        }
    }

    private void tick() {
        if (musicGain > 0 && mixer.hasPiano() && isRunning()) {
            scheduler.advance(now());
        }
        silentTicks = isWanted() ? 0 : silentTicks + 1;
        // The first silent tick may come before the fade has ended.
        if (silentTicks > 1) {
            Window.clearInterval(timer);
            timer = 0;
            silentTicks = 0;
            ((Switch) context).suspend().ignoreFailure(error -> {});
        }
    }

    private boolean isWanted() {
        return musicGain + effectsGain > 0;
    }

    private boolean isRunning() {
        return context.getState().equals(AudioContext.STATE_RUNNING);
    }

    /** TeaVM's binding drops these promises, and one that failed would be reported as an error in the page. */
    private interface Switch extends JSObject {
        Attempt resume();

        Attempt suspend();
    }

    private interface Attempt extends JSObject {
        @JSMethod("catch")
        void ignoreFailure(EventListener<Event> listener);
    }
}

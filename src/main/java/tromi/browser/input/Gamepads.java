package tromi.browser.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;
import tromi.browser.dom.Display;
import tromi.play.input.FourWay;
import tromi.play.input.PadReader;
import tromi.player.settings.Amount;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;

/** Polls the gamepads, while there are any, and reports their presses as a keyboard would. */
public final class Gamepads {
    /** Twice a frame, so that a quick tap is seen even on a slow display. */
    private static final int POLL_INTERVAL = 8;

    private static final int REPEAT_DELAY = 400;
    private static final int REPEAT_INTERVAL = 100;
    /** To be bound, a stick must be pushed nearly all the way, which drift never does. */
    private static final double FIRM_PUSH = 0.9;

    /** Hears each pad by itself, at every poll. Those that are connected count from 0. */
    public interface PadListener {
        void onPad(int pad, Set<String> held, double time);
    }

    private final InputListener listener;
    private final Settings settings;
    private final Runnable onUse;
    private final Map<String, PadReader> readers = new HashMap<>();
    private final FourWay fourWay = new FourWay();
    private PadListener eachPad = (pad, controls, time) -> {};
    private Set<String> held = new HashSet<>();
    private String repeating = "";
    private double nextRepeat;
    private double lastPoll;
    private int timer;

    Gamepads(InputListener listener, Settings settings, Runnable onUse) {
        this.listener = listener;
        this.settings = settings;
        this.onUse = onUse;
        // Where a page may not use gamepads these never fire, so nothing here asks for them and is refused.
        onPlugging(this::restart);
    }

    /** Runs when a pad is plugged in or out. */
    public void onPlugging(Runnable action) {
        Window.current().addEventListener("gamepadconnected", (Event event) -> action.run());
        onUnplugging(action);
    }

    public void onUnplugging(Runnable action) {
        Window.current().addEventListener("gamepaddisconnected", (Event event) -> action.run());
    }

    /** For two players, who cannot share the presses of all pads together. */
    public void listenToEach(PadListener next) {
        eachPad = next;
    }

    public int connected() {
        return readers.size();
    }

    public boolean anyConnected() {
        return !readers.isEmpty();
    }

    /** Called just before a game's frames too, so that no press waits for the timer. */
    public void poll() {
        if (anyConnected()) {
            read();
        }
    }

    private void restart() {
        Window.clearInterval(timer);
        read();
        if (anyConnected()) {
            timer = Window.setInterval(this::poll, POLL_INTERVAL);
        }
    }

    private void read() {
        Set<String> now = new LinkedHashSet<>();
        Set<String> present = new HashSet<>();
        double changedAt = lastPoll;
        for (Gamepad pad : Navigator.getGamepads()) {
            if (pad != null) {
                String key = pad.getIndex() + pad.getId();
                Set<String> own = readers.computeIfAbsent(
                                key, unused -> new PadReader(pad.getMapping().equals("standard")))
                        .read(buttonsOf(pad), axesOf(pad), threshold());
                now.addAll(own);
                eachPad.onPad(present.size(), own, Math.min(Math.max(lastPoll, pad.getTimestamp()), Performance.now()));
                present.add(key);
                changedAt = Math.max(changedAt, pad.getTimestamp());
            }
        }
        readers.keySet().removeIf(key -> !present.contains(key));
        if (settings.isOn(Toggle.FOUR_WAY)) {
            fourWay.filter(now, settings.bindings(), Performance.now());
        }
        lastPoll = Performance.now();
        report(now, Math.min(changedAt, lastPoll));
    }

    private double threshold() {
        return listener.isCapturing() ? FIRM_PUSH : settings.get(Amount.DEAD_ZONE) / 100.0;
    }

    private void report(Set<String> now, double time) {
        Set<String> before = held;
        held = now;
        for (String control : before) {
            if (!now.contains(control)) {
                listener.onRelease(control, time);
            }
        }
        for (String control : now) {
            // A pad also reaches pages in the background, while its owner plays something else.
            if (!before.contains(control) && Display.hasFocus()) {
                repeating = control;
                nextRepeat = lastPoll + REPEAT_DELAY;
                onUse.run();
                listener.onPress(control, false, time);
            }
        }
        if (!now.contains(repeating)) {
            repeating = "";
        } else if (lastPoll >= nextRepeat) {
            nextRepeat = lastPoll + REPEAT_INTERVAL;
            listener.onPress(repeating, true, time);
        }
    }

    private double[] axesOf(Gamepad pad) {
        return settings.isOn(Toggle.FOUR_WAY) ? FourWay.straighten(pad.getAxes()) : pad.getAxes();
    }

    private static boolean[] buttonsOf(Gamepad pad) {
        GamepadButton[] buttons = pad.getButtons();
        boolean[] pressed = new boolean[buttons.length];
        for (int button = 0; button < buttons.length; button++) {
            pressed[button] = buttons[button].isPressed();
        }
        return pressed;
    }
}

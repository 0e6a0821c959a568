package tromi.browser.screens;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.audio.Sound;
import tromi.browser.backdrop.Backdrop;
import tromi.browser.canvas.GameView;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.play.Round;
import tromi.play.Sitting;

/** Runs a round: feeds it keys and animation frames, and shows it. */
final class PlayScreen extends Screen implements Sitting.Listener {
    private final App app;
    private final Backdrop backdrop;
    private final Sound sound;
    private final GameView view = new GameView();
    private final Hud hud = new Hud();
    private final HTMLElement count = Dom.byId("count");
    private final AnimationFrameCallback onAnimationFrame = this::animate;
    private @Nullable Round round;
    private boolean frameRequested;

    PlayScreen(App app, Backdrop backdrop, Sound sound) {
        super("play");
        this.backdrop = backdrop;
        this.sound = sound;
        this.app = app;
        Dom.onClick("play-pause", this::onBack);
        Display.onLeave(this::onBack);
        Display.onChange(this::fit);
    }

    void begin(Round next) {
        round = next;
        hud.begin(next);
        showLevel(next.game().level());
    }

    /** Shows a line for a few seconds, away from the field. */
    void announce(String text) {
        hud.announce(text);
    }

    @Override
    HTMLElement onShow() {
        fit();
        requestFrame();
        return element();
    }

    @Override
    void onBack() {
        if (round != null && round.sitting().pause()) {
            app.showPause(round);
        }
    }

    @Override
    boolean onKeyDown(String code, boolean repeat, double time) {
        if (code.equals("Escape")) {
            return super.onKeyDown(code, repeat, time);
        }
        int button = buttonFor(code);
        if (round != null && button != Buttons.NONE && !repeat) {
            round.sitting().onButton(button, true, time);
        }
        return button != Buttons.NONE || code.equals("ArrowUp") || code.equals("Space");
    }

    @Override
    void onKeyUp(String code, double time) {
        if (round != null && buttonFor(code) != Buttons.NONE) {
            round.sitting().onButton(buttonFor(code), false, time);
        }
    }

    @Override
    public void onBeat(int beat) {
        count.setTextContent(beat == 0 ? "" : "" + beat);
        Dom.replay(count);
        sound.onBeat(beat);
    }

    @Override
    public void onFrame(int events) {
        view.onFrame(events);
        if (round != null) {
            hud.onFrame(round.game(), events);
            sound.onFrame(round.game(), events);
            if (Events.any(events, Events.LEVEL_CHANGED)) {
                showLevel(round.game().level());
            }
        }
    }

    private void showLevel(int level) {
        backdrop.show(level);
        sound.setLevel(level);
    }

    private static int buttonFor(String code) {
        return switch (code) {
            case "ArrowLeft" -> Buttons.LEFT;
            case "ArrowRight" -> Buttons.RIGHT;
            case "ArrowDown" -> Buttons.DOWN;
            case "KeyZ" -> Buttons.COUNTER_CLOCKWISE_1;
            case "KeyC" -> Buttons.COUNTER_CLOCKWISE_2;
            case "KeyX" -> Buttons.CLOCKWISE_1;
            case "KeyV" -> Buttons.CLOCKWISE_2;
            default -> Buttons.NONE;
        };
    }

    private void fit() {
        Dom.setNumber(Dom.root(), "--density", Display.density());
        if (round != null && !element().isHidden()) {
            view.fit(round.game());
        }
    }

    private void requestFrame() {
        if (!frameRequested) {
            frameRequested = true;
            Window.requestAnimationFrame(onAnimationFrame);
        }
    }

    private void animate(double now) {
        frameRequested = false;
        if (round == null || !round.sitting().isRunning()) {
            return;
        }
        round.sitting().tick(now);
        view.draw(round.game());
        if (round.sitting().isRunning()) {
            requestFrame();
        } else {
            app.showResults(round);
        }
    }
}

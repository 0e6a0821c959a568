package tromi.browser.game;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.board.BoardView;
import tromi.browser.dom.Focus;
import tromi.browser.dom.FrameRequest;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.play.IdleFrames;
import tromi.play.PlayLoop;
import tromi.play.input.Gestures;
import tromi.play.input.HeldControls;
import tromi.player.settings.Action;
import tromi.player.settings.Toggle;
import tromi.rules.config.ModeConfig;

/** Runs a game on a board with the player's controls: it feeds the loop buttons and animation frames, and sounds it. */
public final class LiveBoard implements PlayLoop.Listener {
    /** Keys that would scroll the page, or the page around an iframe. */
    public static final List<String> SCROLLING_KEYS =
            List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "PageUp", "PageDown", "Home", "End");
    /** Chromium holds timers back for about 100 ms after a touch, so one that ends a sleep would be late. */
    private static final int AWAKE_AFTER_TOUCH_MILLIS = 200;

    /** The screen that the board is on. It hears of each beat and frame after the board has. */
    public interface Owner extends PlayLoop.Listener {
        /** The loop has stopped: the game is over, and its ending has been shown. */
        default void onOver() {}

        /** Whether something beside the board changes in frames in which the game does not. */
        default boolean needsEveryFrame() {
            return false;
        }
    }

    private final AppContext context;
    private final BoardView board;
    private final Owner owner;
    private final HeldControls held = new HeldControls(this::onButton);
    private final FrameRequest frames = new FrameRequest(this::animate);

    private ModeConfig config = ModeConfig.TROMI;
    private @Nullable PlayLoop loop;
    private boolean running;
    private int sleepTimer;
    private double awakeUntil;

    /** The screen is where fingers come down. */
    public LiveBoard(AppContext context, HTMLElement screen, BoardView board, Owner owner) {
        this.context = context;
        this.board = board;
        this.owner = owner;
        screen.addEventListener("pointerdown", (Event event) -> {
            awakeUntil = Performance.now() + AWAKE_AFTER_TOUCH_MILLIS;
            frames.request();
        });
    }

    /** Whether the count-in stands at "Click to play". */
    public static boolean waitsForFocus(PlayLoop loop) {
        return loop.phase() == PlayLoop.Phase.COUNTING_IN && Focus.isAway();
    }

    /** Puts a game on the board. Nothing moves until {@link #run}. */
    public void begin(ModeConfig played, PlayLoop next) {
        config = played;
        loop = next;
        next.listen(this);
        board.begin(played, next.game());
    }

    /** Starts from the controls that are already down, so that a player can charge DAS before resuming. */
    public void run() {
        context.touch.gestures().reset();
        running = true;
        loop().setDoubleTap(context.settings.isOn(Toggle.DOUBLE_TAP));
        held.clear();
        context.heldControls().forEach(control -> press(control, 0));
        frames.request();
    }

    /** No more frames are played. The loop is left as it is, so pause it if it is to go on later. */
    public void stop() {
        running = false;
    }

    /** Plays the frames that a sleep has passed over. */
    public void wake() {
        if (running) {
            loop().wake(Performance.now());
            frames.request();
        }
    }

    /** Null if the control does nothing in this game. */
    public @Nullable Action actionOf(String control) {
        Controls controls = loop().game().rules().controls();
        Action gesture = Gestures.actionOf(control);
        return gesture != null && gesture.isIn(controls)
                ? gesture
                : context.settings.bindings().actionIn(controls, control);
    }

    /** Takes the controls that move a piece, and swallows keys that would scroll. Says whether it did either. */
    public boolean onPress(String control, boolean repeat, double time) {
        Action action = actionOf(control);
        if (!repeat) {
            press(control, time);
        }
        return action == null ? SCROLLING_KEYS.contains(control) : action.buttons() != Buttons.NONE;
    }

    public void onRelease(String control, double time) {
        held.release(control, time);
    }

    @Override
    public void onBeat(int beat) {
        board.showCount(beat);
        context.appearance.sound().onBeat(beat);
        owner.onBeat(beat);
    }

    @Override
    public void onFrame(int events) {
        Game game = loop().game();
        boolean newMilestone = board.onFrame(game, events);
        context.appearance.sound().onFrame(game, newMilestone ? events : events & ~Events.LEVEL_CHANGED);
        context.touch.onFrame(game, events);
        owner.onFrame(events);
    }

    private void press(String control, double time) {
        Action action = actionOf(control);
        if (action != null && action.buttons() != Buttons.NONE) {
            held.press(control, action, time);
        }
    }

    private void onButton(int button, boolean down, double time) {
        loop().onButton(button, down, time);
        frames.request();
    }

    private void animate(double now) {
        Window.clearTimeout(sleepTimer);
        context.inputs.gamepads().poll();
        if (!running || !loop().isRunning() || waitsForFocus(loop())) {
            return;
        }
        PlayLoop ticked = loop();
        ticked.tick(now);
        board.draw(ticked.isRunning());
        if (ticked.isStruggling()) {
            context.appearance.freezeLandscape();
        }
        if (ticked.isRunning()) {
            awaitFrame(ticked, now);
        } else {
            owner.onOver();
        }
    }

    private void awaitFrame(PlayLoop ticked, double now) {
        boolean needed = owner.needsEveryFrame() || board.isAnimating() || now < awakeUntil;
        int millis = needed ? 0 : ticked.sleep(IdleFrames.beforeRedraw(ticked.game(), config));
        if (millis == 0) {
            frames.request();
        } else {
            sleepTimer = Window.setTimeout(frames::request, now + millis - Performance.now());
        }
    }

    private PlayLoop loop() {
        return Objects.requireNonNull(loop, "No game has begun");
    }
}

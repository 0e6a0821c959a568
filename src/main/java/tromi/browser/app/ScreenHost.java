package tromi.browser.app;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.input.InputListener;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.play.input.BusyHands;
import tromi.player.settings.Action;
import tromi.player.settings.Toggle;
import tromi.replay.Replay;
import tromi.text.Text;

/** Builds each screen when it is first wanted, shows one at a time, and gives it the controls. */
final class ScreenHost implements InputListener {
    private final AppContext context;
    private final Map<Class<?>, Built<?>> built = new HashMap<>();
    private final Set<String> held = new LinkedHashSet<>();

    /** Controls that went down on this screen. One still held from the screen before must not act here by repeating. */
    private final Set<String> pressedHere = new HashSet<>();

    private final BusyHands hands = new BusyHands();

    private @Nullable PromptScreen prompt;
    private @Nullable LetterBoard letters;
    private @Nullable Screen<?> shown;

    /** Counts changes of screen, so that one which leads on to another as it is entered is not shown itself. */
    private int changes;

    ScreenHost(AppContext context) {
        this.context = context;
        // Releases that happen in another window never arrive.
        Display.onLeave(held::clear);
    }

    List<String> heldControls() {
        return List.copyOf(held);
    }

    void show(Visit visit) {
        Routes.Row<?> row = Routes.rowOf(visit.route());
        if (row == null) {
            context.router.showMissing(Text.of("missing.address"));
            return;
        }
        hide();
        int change = ++changes;
        Built<?> next = built.computeIfAbsent(row.type(), type -> new Built<>(row, context));
        GameRef subject = next.isReadyFor(visit) ? null : visit.route().subject();
        if (subject == null) {
            enter(next, visit, null);
            return;
        }
        subject.load(context.players.replays(), replay -> {
            if (change == changes) {
                enter(next, visit, replay);
            }
        });
    }

    private void enter(Built<?> next, Visit visit, @Nullable Replay subject) {
        int change = changes;
        next.enter(visit, subject);
        if (change != changes) {
            next.forgetVisit();
            return;
        }
        display(next.screen);
        HTMLElement focus = visit.focus();
        if (focus != null && MenuFocus.isControlIn(next.screen.root(), focus)) {
            Focus.moveTo(focus);
        }
    }

    void prompt(String heading, String text, PromptScreen.Choice first, PromptScreen.Choice second) {
        prompt = prompt == null ? new PromptScreen(context) : prompt;
        prompt.prepare(heading, text, first, second);
        display(prompt);
    }

    /** Shows a screen, whatever the route is. */
    void display(Screen<?> screen) {
        hide();
        changes++;
        shown = screen;
        pressedHere.clear();
        Dom.root().setAttribute("data-screen", screen.root().getId());
        context.onScreenChange(screen);
        screen.show();
        // Only now, as the screen may have found damage in what it read.
        context.notices.onScreenChange();
    }

    void onSavesChanged() {
        if (shown != null) {
            shown.onSavesChanged();
        }
    }

    @Override
    public boolean onPress(String control, boolean repeat, double time) {
        held.add(control);
        if (repeat && !pressedHere.contains(control)) {
            return true;
        }
        pressedHere.add(control);
        if (goesToLetters(control, repeat)) {
            return true;
        }
        if (shown != null && shown.playsWith(control)) {
            hands.onPlayed(control, time);
        } else if (shown != null && shown.interruptsPlay() && hands.carriesOn(control, time)) {
            return true;
        }
        if (shown != null && shown.onPress(control, repeat, time)) {
            return true;
        }
        boolean mutes =
                !repeat && !Dom.isTyping() && context.settings.bindings().actionOf(control) == Action.MUTE;
        if (mutes) {
            context.settings.flip(Toggle.MUTED);
        }
        return mutes;
    }

    @Override
    public void onRelease(String control, double time) {
        held.remove(control);
        if (shown != null) {
            shown.onRelease(control, time);
        }
    }

    @Override
    public boolean isCapturing() {
        return shown != null && shown.isCapturing();
    }

    @Override
    public boolean playsWith(String control) {
        return shown != null && shown.playsWith(control);
    }

    private boolean goesToLetters(String control, boolean repeat) {
        if (letters != null && letters.onPress(control, repeat)) {
            return true;
        }
        if (repeat || !LetterBoard.opensWith(control)) {
            return false;
        }
        letters = letters == null ? new LetterBoard() : letters;
        letters.open();
        return true;
    }

    private void hide() {
        if (letters != null) {
            letters.close();
        }
        Screen<?> leaving = shown;
        shown = null;
        if (leaving != null) {
            leaving.root().setHidden(true);
            leaving.onHide();
        }
    }

    /** A screen, and the visit that it is set up for. */
    private static final class Built<R extends Route> {
        private final Class<R> type;
        private final Screen<R> screen;
        private @Nullable Visit entered;

        Built(Routes.Row<R> row, AppContext context) {
            type = row.type();
            screen = row.screen().apply(context);
        }

        boolean isReadyFor(Visit visit) {
            return visit.equals(entered) && !screen.isStale();
        }

        void enter(Visit visit, @Nullable Replay subject) {
            if (!isReadyFor(visit)) {
                entered = visit;
                screen.enter(type.cast(visit.route()), subject);
            }
        }

        void forgetVisit() {
            entered = null;
        }
    }
}

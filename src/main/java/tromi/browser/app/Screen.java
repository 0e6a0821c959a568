package tromi.browser.app;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.play.input.MenuCommand;
import tromi.player.settings.Device;
import tromi.replay.Replay;
import tromi.text.Text;

/** The screen for one kind of route. Unless it says otherwise, it is a menu that keys and gamepads move through. */
public abstract class Screen<R extends Route> extends Component {
    protected final AppContext context;

    private HTMLElement firstControl = root();
    private @Nullable Replay subject;

    /** Builds it from {@code web/screens/NAME.html}. A button whose {@code data-ref} is {@code back} goes back. */
    protected Screen(AppContext context, String name) {
        super(new Elements(Page.instantiate(name)));
        this.context = context;
        Page.element("screens").appendChild(root());
        Dom.all(root(), "[data-ref=back]").forEach(button -> Dom.onClick(button, this::onBack));
    }

    public final HTMLElement root() {
        return elements.root();
    }

    public final boolean isShowing() {
        return !root().isHidden();
    }

    /** For {@link #onEnter}: the replay of the route's {@link Route#subject}, or null if it is gone. */
    protected final @Nullable Replay subject() {
        return subject;
    }

    /** The player comes in, and the screen is still hidden. This may lead on elsewhere, through the router. */
    protected void onEnter(R route) {}

    /** It appears, also when the player comes back to it. Returns what should have the focus. */
    protected HTMLElement onShow() {
        return MenuFocus.controlsIn(root()).get(0);
    }

    /** Another screen takes its place, so any work in the background should stop. */
    protected void onHide() {}

    /** Its Back button, Escape or a gamepad's second button was pressed. */
    protected void onBack() {
        context.router.back();
    }

    /** This tab or another has saved something while it is showing. */
    protected void onSavesChanged() {}

    /** Whether it must be entered again when the player comes back, as its subject has changed meanwhile. */
    protected boolean isStale() {
        return false;
    }

    /** For the browser's tab and history. */
    protected String title() {
        return Text.of("common.pageTitle", "screen", root().querySelector("h1").getTextContent());
    }

    /** Whether the next press will be bound to an action. */
    protected boolean isCapturing() {
        return false;
    }

    /** Whether a game here takes the control, even one that the browser has a use for. */
    protected boolean playsWith(String control) {
        return false;
    }

    /** Whether it can appear while the player is still pressing a game's controls, which it then ignores. */
    protected boolean interruptsPlay() {
        return false;
    }

    protected MenuCommand commandFor(String control) {
        return MenuCommand.of(control);
    }

    /** Says whether the control was used. */
    protected boolean onPress(String control, boolean repeat, double time) {
        MenuCommand command = commandFor(control);
        return switch (command) {
            case UP, DOWN -> MenuFocus.moveUpOrDown(root(), command == MenuCommand.UP ? -1 : 1);
            case LEFT, RIGHT ->
                MenuFocus.moveSideways(root(), command == MenuCommand.LEFT ? -1 : 1, Device.of(control));
            case CONFIRM, START, BACK -> {
                if (!repeat) {
                    onChoice(command);
                }
                yield true;
            }
            case NONE -> false;
        };
    }

    protected void onRelease(String control, double time) {}

    /** A click on the background takes the focus from the menu. Enter then does what it would have at first. */
    protected void onChoice(MenuCommand command) {
        if (command == MenuCommand.BACK) {
            onBack();
            return;
        }
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        (MenuFocus.isControlIn(root(), focused) ? focused : firstControl).click();
    }

    /** Makes a button lead to another screen, and returns it. */
    protected final HTMLElement link(String ref, Route route) {
        return elements.onClick(ref, () -> context.router.go(route));
    }

    /** Call this if the heading changes while the screen is showing. */
    protected final void updateTitle() {
        HTMLDocument.current().setTitle(title());
    }

    final void enter(R route, @Nullable Replay replay) {
        subject = replay;
        onEnter(route);
    }

    final void show() {
        root().setHidden(false);
        root().setScrollTop(0);
        firstControl = onShow();
        updateTitle();
        Focus.moveTo(firstControl);
    }
}

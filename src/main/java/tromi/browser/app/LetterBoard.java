package tromi.browser.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.play.input.MenuCommand;
import tromi.player.settings.Device;

/** Letters to pick with a gamepad, which has no other way to write. It serves every text box. */
final class LetterBoard extends Component {
    private static final String CHARACTERS = "abcdefghijklmnopqrstuvwxyz.-_'!:/0123456789?";

    private final HTMLElement root = elements.root();
    private final HTMLElement typed = elements.get("typed");
    private final List<HTMLElement> keys = new ArrayList<>();
    private @Nullable HTMLInputElement box;
    private boolean capitals;

    LetterBoard() {
        super(new Elements(Page.instantiate("letters")));
        Page.element("screens").appendChild(root);
        for (int place = 0; place < CHARACTERS.length(); place++) {
            HTMLElement key = Dom.add(elements.get("characters"), "button", "");
            Dom.onClick(key, () -> write(text() + key.getTextContent()));
            keys.add(key);
        }
        elements.onClick("case", () -> showCase(!capitals));
        elements.onClick("space", () -> write(text() + " "));
        elements.onClick("erase", this::erase);
        elements.onClick("done", this::close);
    }

    /** Whether this press asks for it. */
    static boolean opensWith(String control) {
        return Device.of(control) == Device.PAD
                && MenuCommand.of(control) == MenuCommand.CONFIRM
                && Dom.root().querySelector("[type=text]:focus:not([readonly])") != null;
    }

    /** For the text box that has the focus. */
    void open() {
        box = (HTMLInputElement) HTMLDocument.current().getActiveElement();
        root.setHidden(false);
        showText();
        Focus.moveTo(keys.get(0));
    }

    /** Says whether it used the control. Start, and any other device, close it and go on to the screen. */
    boolean onPress(String control, boolean repeat) {
        if (box == null) {
            return false;
        }
        MenuCommand command = MenuCommand.of(control);
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        if (Device.of(control) != Device.PAD || command == MenuCommand.START || !MenuFocus.isControlIn(root, focused)) {
            close();
            return false;
        }
        switch (command) {
            case UP, DOWN -> MenuFocus.moveUpOrDown(root, command == MenuCommand.UP ? -1 : 1);
            case LEFT, RIGHT -> MenuFocus.moveSideways(root, command == MenuCommand.LEFT ? -1 : 1, Device.PAD);
            case CONFIRM -> {
                if (!repeat) {
                    focused.click();
                }
            }
            case BACK -> {
                if (!text().isEmpty()) {
                    erase();
                } else if (!repeat) {
                    close();
                }
            }
            case START, NONE -> {}
        }
        return true;
    }

    void close() {
        HTMLInputElement written = box;
        if (written == null) {
            return;
        }
        box = null;
        // Not if a click has taken the focus elsewhere.
        if (root.querySelector(":focus") != null) {
            Focus.moveTo(written);
        }
        root.setHidden(true);
        send(written, "change");
    }

    private String text() {
        return Objects.requireNonNull(box).getValue();
    }

    private void erase() {
        String text = text();
        write(text.isEmpty() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1)));
    }

    private void write(String text) {
        HTMLInputElement written = Objects.requireNonNull(box);
        written.setValue(text);
        showText();
        send(written, "input");
    }

    private void showText() {
        String text = text();
        String rule = Objects.requireNonNull(box).getAttribute("autocapitalize");
        typed.setTextContent(text);
        showCase("characters".equals(rule) || (!"off".equals(rule) && (text.isEmpty() || text.endsWith(" "))));
    }

    private void showCase(boolean upper) {
        capitals = upper;
        String shown = upper ? CHARACTERS.toUpperCase(Locale.ROOT) : CHARACTERS;
        for (int place = 0; place < keys.size(); place++) {
            keys.get(place).setTextContent(shown.substring(place, place + 1));
        }
    }

    @JSBody(
            params = {"box", "type"},
            script = "box.dispatchEvent(new Event(type, {bubbles: true}));")
    private static native void send(HTMLElement box, String type);
}

package tromi.browser.online;

import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.player.LetterBoard;
import tromi.play.input.MenuCommand;
import tromi.player.settings.Device;

/** A text box with its button, its line for problems, and letters for a gamepad. A sandbox allows no form. */
final class EntryBox extends Component {
    private final HTMLInputElement input = elements.input("input");
    private final StatusLine hint = new StatusLine(elements.get("hint"));
    private final HTMLElement letters = elements.get("letters");
    private final HTMLElement erase = LetterBoard.build(letters, input, () -> showProblem(""));
    private final HTMLElement go;

    EntryBox(HTMLElement root, Consumer<String> onSubmit) {
        super(new Elements(root));
        go = elements.onClick("go", () -> onSubmit.accept(input.getValue()));
        Dom.onInput(input, () -> showProblem(""));
    }

    HTMLInputElement input() {
        return input;
    }

    /** Empty for none. */
    void showProblem(String sentence) {
        hint.warn(sentence);
        input.setAttribute("aria-invalid", String.valueOf(!sentence.isEmpty()));
    }

    /** Says whether the command was the box's. */
    boolean onChoice(MenuCommand command, Device device) {
        if (elements.root().querySelector(":focus") == null) {
            return false;
        }
        boolean empty = input.getValue().isEmpty();
        boolean confirmsBox = command == MenuCommand.CONFIRM && Dom.isTyping();
        if (command == MenuCommand.BACK && device == Device.PAD && !empty) {
            erase.click();
        } else if (confirmsBox && device == Device.PAD && empty) {
            Focus.moveTo(letters.querySelector("button"));
        } else if (confirmsBox || command == MenuCommand.START) {
            go.click();
        } else {
            return false;
        }
        return true;
    }
}

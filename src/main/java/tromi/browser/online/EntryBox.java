package tromi.browser.online;

import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.StatusLine;
import tromi.play.input.MenuCommand;

/** A text box with its button and its line for problems. A sandbox allows no form. */
final class EntryBox extends Component {
    private final HTMLInputElement input = elements.input("input");
    private final StatusLine hint = new StatusLine(elements.get("hint"));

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
    boolean onChoice(MenuCommand command) {
        boolean submits = elements.root().querySelector(":focus") != null && command.submits(Dom.isTyping());
        if (submits) {
            go.click();
        }
        return submits;
    }
}

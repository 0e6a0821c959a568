package tromi.browser.player;

import java.util.Locale;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.dom.Dom;
import tromi.text.Text;

/** Letters to pick with a gamepad, which has no other way to write a name. */
public final class LetterBoard {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

    private LetterBoard() {}

    /** Returns the button that erases. */
    public static HTMLElement build(HTMLElement board, HTMLInputElement input, Runnable onEdit) {
        Consumer<String> write = text -> {
            input.setValue(text);
            onEdit.run();
        };
        for (int i = 0; i < LETTERS.length(); i++) {
            String letter = LETTERS.substring(i, i + 1);
            Dom.onClick(Dom.add(board, "button", letter), () -> {
                String typed = input.getValue();
                boolean startsWord = typed.isEmpty() || typed.endsWith(" ");
                write.accept(typed + (startsWord ? letter : letter.toLowerCase(Locale.ROOT)));
            });
        }
        Dom.onClick(Dom.add(board, "button", Text.of("key.space")), () -> write.accept(input.getValue() + " "));
        HTMLElement erase = Dom.add(board, "button", Text.of("name.erase"));
        Dom.onClick(erase, () -> {
            String typed = input.getValue();
            write.accept(typed.isEmpty() ? "" : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1)));
        });
        return erase;
    }
}

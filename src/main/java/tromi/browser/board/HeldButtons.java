package tromi.browser.board;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.text.Text;

/** A lamp for each of a mode's buttons. */
public final class HeldButtons {
    private final HTMLElement row;
    private final List<Action> actions = new ArrayList<>();
    private final List<HTMLElement> lamps = new ArrayList<>();
    private int shown = -1;

    public HeldButtons(HTMLElement row, Controls controls) {
        this.row = row.clear();
        for (Action action : Action.values()) {
            if (Buttons.any(action.buttons(), controls.buttons())) {
                actions.add(action);
                lamps.add(Dom.add(row, "span", "")
                        .withAttr("data-icon", action.id())
                        .withAttr("title", Labels.of(action)));
            }
        }
    }

    public void show(int held) {
        if (held == shown) {
            return;
        }
        shown = held;
        List<String> names = new ArrayList<>();
        for (int place = 0; place < actions.size(); place++) {
            boolean down = Buttons.any(held, actions.get(place).buttons());
            Dom.setClass(lamps.get(place), "held", down);
            if (down) {
                names.add(Labels.of(actions.get(place)));
            }
        }
        row.setAttribute(
                "aria-label",
                names.isEmpty() ? Text.of("viewer.noneHeld") : Text.of("viewer.buttonsHeld", "buttons", names));
    }
}

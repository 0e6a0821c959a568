package tromi.browser.versus;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Handling;
import tromi.play.words.Figures;
import tromi.play.words.Labels;
import tromi.player.Names;
import tromi.player.settings.Action;
import tromi.player.settings.Amount;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.text.Message;
import tromi.text.Text;

/** One of two players' name, controls and handling, to change. */
final class PlayerColumn extends Component {
    private static final List<Amount> AMOUNTS = List.of(Amount.DAS, Amount.ARR, Amount.SOFT_DROP);

    private final AppContext context;
    private final TwoPlayersScreen screen;
    private final int seat;
    private final HTMLInputElement name = elements.input("name");
    private final HTMLElement pad = elements.get("pad");
    private final List<HTMLElement> bindings = new ArrayList<>();

    PlayerColumn(AppContext context, TwoPlayersScreen screen, HTMLElement parent, int seat) {
        super(new Elements(Page.instantiate("two-players-column")));
        this.context = context;
        this.screen = screen;
        this.seat = seat;
        parent.appendChild(elements.root());
        elements.root().setAttribute("data-seat", "" + seat);
        elements.get("side").setTextContent(Text.of(seat == 0 ? "twoPlayers.leftName" : "twoPlayers.rightName"));
        name.setAttribute("placeholder", Text.of("versus.unnamed", "number", seat + 1));
        Dom.onInput(name, this::rename);
        for (Action action : TwoPlayers.ACTIONS) {
            HTMLElement button = Dom.add(elements.get("bindings"), "button", Labels.of(action));
            Dom.onClick(button, () -> screen.capture(new TwoPlayers.Use(seat, action)));
            bindings.add(Dom.add(button, "kbd", ""));
        }
        AMOUNTS.forEach(this::connectSlider);
        elements.onClick(
                "copy",
                () -> screen.change(
                        players -> players.setHandling(seat, context.settings.handling()),
                        Text.of("twoPlayers.copied")));
    }

    void showName(TwoPlayers players) {
        name.setValue(players.name(seat));
    }

    /** The use is the one that waits for a press, if any does. */
    void show(TwoPlayers players, Device device, TwoPlayers.@Nullable Use waiting) {
        for (int place = 0; place < bindings.size(); place++) {
            TwoPlayers.Use use = new TwoPlayers.Use(seat, TwoPlayers.ACTIONS.get(place));
            List<String> names = players.controlsFor(use, device).stream()
                    .map(context.inputs.names()::of)
                    .toList();
            bindings.get(place)
                    .setTextContent(use.equals(waiting) ? Text.of("controls.waiting") : String.join(" ", names));
            Dom.setClass(bindings.get(place), "waiting", use.equals(waiting));
        }
        int number = players.padOf(seat) + 1;
        pad.setHidden(device != Device.PAD);
        pad.setTextContent(Text.of(
                number <= context.inputs.gamepads().connected() ? "twoPlayers.pad" : "twoPlayers.noPad",
                "number",
                number));
        Handling handling = players.handling(seat);
        showAmount(Amount.DAS, handling.das());
        showAmount(Amount.ARR, handling.arr());
        showAmount(Amount.SOFT_DROP, handling.softDrop());
    }

    private void rename() {
        String typed = Names.tidy(name.getValue());
        Message problem = typed.isEmpty() ? null : context.players.names().problemWith(typed);
        if (problem == null) {
            screen.change(players -> players.setName(seat, typed), "");
        } else {
            screen.status().warn(Text.of(problem));
        }
    }

    private void connectSlider(Amount amount) {
        HTMLInputElement slider = elements.input(amount.id());
        // Whole frames, where the settings have room for finer steps.
        slider.setAttribute("min", "" + (amount == Amount.DAS ? Handling.FRAME : amount.least()));
        slider.setAttribute("max", "" + amount.most());
        Dom.onInput(slider, () -> {
            int value = Integer.parseInt(slider.getValue());
            screen.change(players -> players.setHandling(seat, with(players.handling(seat), amount, value)), "");
        });
    }

    private void showAmount(Amount amount, int value) {
        HTMLInputElement slider = elements.input(amount.id());
        slider.setValue("" + value);
        slider.setAttribute("aria-valuetext", Figures.amount(amount, value));
        ((HTMLElement) slider.getParentNode()).setAttribute("data-value", Figures.amount(amount, value));
    }

    private static Handling with(Handling old, Amount amount, int value) {
        return new Handling(
                amount == Amount.DAS ? value : old.das(),
                amount == Amount.ARR ? value : old.arr(),
                amount == Amount.SOFT_DROP ? value : old.softDrop(),
                old.dasCut(),
                old.softDropFirst(),
                old.softDropPerPiece(),
                old.dropGuard());
    }
}

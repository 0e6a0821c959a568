package tromi.browser.versus;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.input.Inputs;
import tromi.play.versus.MatchText;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.versus.MatchSetup;

/** Both players' controls, side by side. */
final class SharedKeyTable {
    private SharedKeyTable() {}

    static void fill(HTMLElement table, MatchSetup setup, TwoPlayers two, Inputs inputs) {
        Device device = inputs.device() == Device.PAD ? Device.PAD : Device.KEYBOARD;
        List<String> names = MatchText.names(setup);
        HTMLElement head = Dom.add(table.clear(), "tr", "");
        Dom.add(head, "th", names.get(0)).setAttribute("translate", "no");
        Dom.add(head, "td", "");
        Dom.add(head, "th", names.get(1)).setAttribute("translate", "no");
        for (Action action : TwoPlayers.ACTIONS) {
            if (action.isIn(setup.mode().rules().controls())) {
                HTMLElement row = Dom.add(table, "tr", "");
                addKeys(row, two.controlsFor(new TwoPlayers.Use(0, action), device), inputs);
                Dom.add(row, "th", Labels.of(action)).setAttribute("scope", "row");
                addKeys(row, two.controlsFor(new TwoPlayers.Use(1, action), device), inputs);
            }
        }
    }

    private static void addKeys(HTMLElement row, List<String> controls, Inputs inputs) {
        HTMLElement cell = Dom.add(row, "td", "");
        controls.stream()
                .limit(1)
                .forEach(control -> Dom.add(cell, "kbd", inputs.names().of(control)));
    }
}

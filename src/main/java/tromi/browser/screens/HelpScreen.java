package tromi.browser.screens;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** Explains efficiency, IRS and grades. Its words are in the HTML. */
final class HelpScreen extends Screen {
    private Runnable back = () -> {};

    HelpScreen() {
        super("help");
        Dom.onClick("help-back", this::onBack);
    }

    void returnBy(Runnable way) {
        back = way;
    }

    @Override
    HTMLElement onShow() {
        return Dom.byId("help-back");
    }

    @Override
    void onBack() {
        back.run();
    }
}

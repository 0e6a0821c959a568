package tromi.browser.screens;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** A screen that is visited from several others, and goes back to the one that it came from. */
class SideScreen extends Screen {
    private final HTMLElement backButton;
    private Runnable back = () -> {};

    SideScreen(String id) {
        super(id);
        backButton = Dom.byId(id + "-back");
        Dom.onClick(backButton, this::onBack);
    }

    /** For this visit. If it is one within another, the earlier way holds again afterwards. */
    final void returnBy(Runnable way) {
        Runnable earlier = back;
        back = () -> {
            back = earlier;
            way.run();
        };
    }

    @Override
    HTMLElement onShow() {
        return backButton;
    }

    @Override
    void onBack() {
        goBack();
    }

    final void goBack() {
        back.run();
    }
}

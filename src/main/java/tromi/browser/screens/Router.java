package tromi.browser.screens;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.browser.dom.Dom;

/** Shows one screen at a time, and gives it the keys. */
public final class Router {
    private @Nullable Screen shown;
    /** Keys that went down on this screen. One still held from the screen before must not act here by repeating. */
    private final Set<String> ownKeys = new HashSet<>();

    void show(Screen screen) {
        if (shown != null) {
            shown.element().setHidden(true);
        }
        shown = screen;
        ownKeys.clear();
        Dom.root().setAttribute("data-screen", screen.element().getId());
        screen.element().setHidden(false);
        screen.element().setScrollTop(0);
        screen.onShow().focus();
    }

    void onSavesChanged() {
        if (shown != null) {
            shown.onSavesChanged();
        }
    }

    /** Says whether the key was used. */
    public boolean onKeyDown(String code, boolean repeat, double time) {
        if (repeat && !ownKeys.contains(code)) {
            return true;
        }
        ownKeys.add(code);
        return shown != null && shown.onKeyDown(code, repeat, time);
    }

    public void onKeyUp(String code, double time) {
        if (shown != null) {
            shown.onKeyUp(code, time);
        }
    }
}

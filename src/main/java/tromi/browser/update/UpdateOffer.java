package tromi.browser.update;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;

/** The button that brings in a new release. It shows only in a menu that is marked {@code data-between-games}. */
public final class UpdateOffer {
    private final HTMLElement button = Page.instantiate("update");
    private final BooleanSupplier hasUnsavedData;
    private final @Nullable ReleaseWatcher releases;
    private @Nullable HTMLElement menu;
    private boolean accepted;
    private boolean demanded;

    public UpdateOffer(BooleanSupplier hasUnsavedData) {
        this.hasUnsavedData = hasUnsavedData;
        releases = Focus.isFramed() ? null : ReleaseWatcher.start(this::refresh);
        Dom.onClick(button, this::accept);
    }

    /** For each screen that is shown. A player who has gone on since pressing the button is not interrupted. */
    public void moveTo(HTMLElement screen) {
        menu = screen.querySelector("[data-between-games]");
        accepted = false;
        demanded = false;
        refresh();
    }

    /** For a page that its server refuses. With no new release in hand, a reload looks for one. */
    public void updateNow() {
        if (releases == null || !releases.hasNewRelease()) {
            Window.current().getLocation().reload();
        } else {
            demanded = true;
            accept();
        }
    }

    private void accept() {
        accepted = true;
        Objects.requireNonNull(releases).activateNewest();
        refresh();
    }

    private void refresh() {
        if (demanded && releases != null && releases.isNewestActive()) {
            Window.current().getLocation().reload();
            return;
        }
        // A reload would lose what is only in memory.
        if (menu == null || releases == null || !releases.hasNewRelease() || hasUnsavedData.getAsBoolean()) {
            button.setHidden(true);
        } else if (accepted && releases.isNewestActive()) {
            Window.current().getLocation().reload();
        } else {
            button.setHidden(false);
            if (button.getParentNode() != menu) {
                menu.appendChild(button);
            }
        }
    }
}

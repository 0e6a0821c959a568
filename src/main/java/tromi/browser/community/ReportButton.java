package tromi.browser.community;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.play.community.AdminCheck;
import tromi.text.Text;

/** Leads to the screen that reports something. For an admin it says "Moderate". */
public final class ReportButton {
    private final AppContext context;
    private final HTMLElement button;
    private final AdminCheck adminCheck = new AdminCheck();
    private @Nullable ReportRoute route;

    public ReportButton(AppContext context, HTMLElement button) {
        this.context = context;
        this.button = button;
        button.setHidden(true);
        Dom.onClick(button, () -> context.router.go(Objects.requireNonNull(route)));
    }

    /** With null there is nothing to report. */
    public void show(@Nullable ReportRoute about) {
        route = about;
        button.setHidden(about == null);
        if (about != null && context.server != null) {
            adminCheck.ask(
                    context.server.api(),
                    admin -> Dom.updateText(button, Text.of(admin ? "moderation.moderate" : "moderation.report")));
        }
    }
}

package tromi.browser.community;

import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.leaderboard.api.Membership;
import tromi.play.community.AdminCheck;
import tromi.play.community.ServerApi;
import tromi.text.Text;

/** The row that leads between a community's main screens. */
final class SectionTabs {
    private final AppContext context;
    private final Elements tabs = new Elements(Page.instantiate("live-sections"));
    private final AdminCheck adminCheck = new AdminCheck();
    private final HTMLElement current;
    private final HTMLElement moderation = tabs.get("to-moderation");
    private final HTMLElement ownPage = tabs.get("to-own-page");
    private final boolean inModeration;

    /** It goes into the element {@code sections}. The ref is that of the screen's own tab. */
    SectionTabs(AppContext context, Elements screen, String ref) {
        this.context = context;
        screen.get("sections").appendChild(tabs.root());
        current = tabs.get(ref);
        current.setAttribute("aria-current", "page");
        inModeration = ref.equals("to-moderation");
        Map.<String, Route>of(
                        "to-boards",
                        BoardRoute.FIRST,
                        "to-gallery",
                        new GalleryRoute(),
                        "to-contests",
                        new ContestsRoute(),
                        "to-moderation",
                        new ModerationRoute(false))
                .forEach((other, route) -> {
                    if (!other.equals(ref)) {
                        tabs.onClick(other, () -> context.router.replace(route));
                    }
                });
        Dom.onClick(ownPage, () -> JoinPrompt.require(context, this::openOwnPage));
    }

    HTMLElement current() {
        return current;
    }

    /** The name is empty if the player has not joined. */
    void show(ServerApi api, String name) {
        ownPage.setTextContent(Text.of(name.isEmpty() ? "live.join" : "live.ownPage"));
        adminCheck.ask(api, admin -> moderation.setHidden(!admin && !inModeration));
    }

    private void openOwnPage() {
        Membership membership = context.server == null ? null : context.server.membership();
        if (membership != null) {
            context.router.go(new PlayerRoute(membership.name()));
        }
    }
}

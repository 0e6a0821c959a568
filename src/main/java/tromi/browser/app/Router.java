package tromi.browser.app;

import com.eclipsesource.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import tromi.browser.dom.Focus;
import tromi.browser.route.Address;
import tromi.browser.route.BrowserHistory;
import tromi.browser.route.Route;
import tromi.play.share.LinkFormat;
import tromi.text.Text;

/** The trail of screens that led to the one on show, and the ways along it. In a frame it is only in memory. */
public final class Router implements BrowserHistory.Listener {
    /** Browsers keep 50 entries. Past this many, a new screen takes the place of the last. */
    private static final int LONGEST_TRAIL = 40;

    private final AppContext context;
    private final ScreenHost screens;
    private final List<Visit> trail = new ArrayList<>();
    private @Nullable BrowserHistory history;

    Router(AppContext context, ScreenHost screens) {
        this.context = context;
        this.screens = screens;
    }

    /** Shows where a reload or the address leads, and says whether that was anywhere in particular. */
    boolean start() {
        List<Address> restored = List.of();
        if (Focus.isFramed()) {
            Window.current().addEventListener("hashchange", (Event event) -> onNewFragment(fragment()));
        } else {
            history =
                    new BrowserHistory(() -> trail.stream().map(Visit::address).toList(), this);
            restored = history.read();
        }
        restored.forEach(address -> trail.add(new Visit(Routes.read(address))));
        if (trail.isEmpty()) {
            trail.add(new Visit(Routes.read(new Address(fragment(), Json.object()))));
        }
        boolean particular = !restored.isEmpty() || Routes.isOurs(fragment());
        show();
        return particular;
    }

    public Route current() {
        return last().route();
    }

    /** Whether the screen on show, or one on the way back from it, is such a one. */
    public boolean trailHas(Predicate<Route> wanted) {
        return trail.stream().map(Visit::route).anyMatch(wanted);
    }

    public boolean backLeadsToTitle() {
        return trail.size() == 1 || trail.get(trail.size() - 2).route() instanceof Route.Title;
    }

    /** Goes on to another screen. Back returns to this one. */
    public void go(Route route) {
        push(route);
        show();
    }

    /** Goes to another screen in this one's place. */
    public void replace(Route route) {
        trail.set(trail.size() - 1, new Visit(route));
        show();
    }

    /** Goes back to the latest screen of this kind, which must be on the trail, and replaces that. */
    public void replaceLatest(Class<? extends Route> kind, Route route) {
        dropUpTo(kind);
        replace(route);
    }

    /** Goes back to the latest screen of this kind, which must be on the trail. */
    public void backTo(Class<? extends Route> kind) {
        dropUpTo(kind);
        show();
    }

    /** Changes what a reload would show, and leaves the screen as it is. */
    public void setAddress(Route route) {
        last().setRoute(route);
        updateHistory();
    }

    /** One screen back, or to the title if there is none. */
    public void back() {
        if (trail.size() == 1) {
            home();
        } else {
            trail.remove(trail.size() - 1);
            show();
        }
    }

    /** To the title, with no way back. */
    public void home() {
        trail.clear();
        trail.add(new Visit(new Route.Title()));
        show();
    }

    /** For a screen whose subject is gone: says so in its place, and offers the way on. */
    public void showMissing(String explanation) {
        screens.prompt(
                Text.of("missing.heading"),
                explanation,
                new PromptScreen.Choice(Text.of("missing.menu"), this::home),
                new PromptScreen.Choice(Text.of("missing.records"), () -> replace(new Route.Records(""))));
    }

    /** For a link, a dropped file or a typed address. A game is paused, and a link or a file asks before it opens. */
    public void openFromOutside(Route route) {
        context.games.pause();
        boolean bringsSomething = route instanceof Route.OpenFile open
                ? !open.text().isEmpty()
                : route instanceof Route.Wizard && !route.ownFragment().isEmpty();
        if (route instanceof Route.Title) {
            home();
        } else if (bringsSomething && context.games.isUnderWay()) {
            push(route);
            updateHistory();
            screens.prompt(
                    Text.of(
                            route instanceof Route.Wizard
                                    ? "link.openMode"
                                    : route.ownFragment().startsWith(LinkFormat.REPLAY.mark())
                                            ? "link.openReplay"
                                            : "link.openFile"),
                    Text.of("link.gamePaused"),
                    new PromptScreen.Choice(Text.of("link.stay"), this::back),
                    new PromptScreen.Choice(Text.of("link.open"), this::show));
        } else {
            go(route);
        }
    }

    @Override
    public boolean onMove(List<Address> addresses) {
        if (context.games.pause()) {
            return false;
        }
        // Screens that stay on the trail keep their state.
        int shared = 0;
        while (shared < Math.min(trail.size(), addresses.size())
                && trail.get(shared).address().equals(addresses.get(shared))) {
            shared++;
        }
        trail.subList(shared, trail.size()).clear();
        addresses.subList(shared, addresses.size()).forEach(address -> trail.add(new Visit(Routes.read(address))));
        show();
        return true;
    }

    @Override
    public void onNewFragment(String fragment) {
        if (Routes.isOurs(fragment)) {
            openFromOutside(Routes.read(new Address(fragment, Json.object())));
        }
    }

    private void dropUpTo(Class<? extends Route> kind) {
        while (!kind.isInstance(current())) {
            trail.remove(trail.size() - 1);
        }
    }

    private void push(Route route) {
        last().rememberFocus();
        if (trail.size() == LONGEST_TRAIL) {
            trail.remove(trail.size() - 1);
        }
        trail.add(new Visit(route));
    }

    private void show() {
        updateHistory();
        screens.show(last());
    }

    private void updateHistory() {
        if (history != null) {
            history.update();
        } else if (!fragment().isEmpty() && (current() instanceof Route.Title || current() instanceof Route.InGame)) {
            // Or the host could not open the same link a second time.
            BrowserHistory.clearFragment();
        }
    }

    private Visit last() {
        return trail.get(trail.size() - 1);
    }

    private static String fragment() {
        return Window.current().getLocation().getHash();
    }
}

package tromi.browser.community;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.route.Route;
import tromi.leaderboard.api.Membership;
import tromi.play.community.Failure;
import tromi.play.community.ServerApi;
import tromi.rules.json.JsonReader;
import tromi.text.Text;

/**
 * A screen whose content comes from the server. Its markup has an element {@code state}, which stands in for whatever is
 * marked {@code data-loaded} while that is loading or has failed.
 */
abstract class ServerScreen<R extends Route> extends Screen<R> {
    private final Elements state = new Elements(Page.instantiate("live-state"));
    private final Elements news = new Elements(Page.instantiate("live-news"));
    private final HTMLElement message = state.get("message");
    private final HTMLInputElement copyBox = news.input("copy-box");
    final StatusLine status = new StatusLine(news.get("status"));
    final HTMLElement back = elements.get("back");

    /** Counts requests, so that a slow answer cannot replace what came after it. */
    private int requests;

    ServerScreen(AppContext context, String name) {
        super(context, name);
        elements.get("state").appendChild(state.root());
        root().querySelector(".card").appendChild(news.root());
        state.onClick("retry", () -> {
            Focus.moveTo(firstControl());
            showLoading();
            load();
        });
        copyBox.addEventListener("focus", (Event event) -> copyBox.select());
    }

    /** The player comes in, and there is a server. */
    abstract void begin(R route);

    /** Asks for what it shows: when it appears, when the player comes back to it, and after a failure. */
    abstract void load();

    /** One that is there in every state. */
    HTMLElement firstControl() {
        return back;
    }

    @Override
    protected final void onEnter(R route) {
        if (context.server == null) {
            context.router.showMissing(Text.of("live.needsServer"));
            return;
        }
        status.clear();
        showLoading();
        begin(route);
    }

    @Override
    protected final HTMLElement onShow() {
        copyBox.setHidden(true);
        load();
        return firstControl();
    }

    @Override
    protected void onHide() {
        requests++;
    }

    final ServerApi api() {
        return Objects.requireNonNull(context.server).api();
    }

    /** Empty if the player has not joined. */
    final String ownName() {
        Membership membership = Objects.requireNonNull(context.server).membership();
        return membership == null ? "" : membership.name();
    }

    /** Asks for the screen's content. Only the latest request is heard of, and only while the screen is showing. */
    final <T> void get(String path, Function<JsonReader, T> reader, Consumer<T> onAnswer) {
        int request = ++requests;
        Dom.setClass(root(), "asking", true);
        api().get(
                        path,
                        reader,
                        answer -> {
                            if (request == requests) {
                                showLoaded(() -> onAnswer.accept(answer));
                            }
                        },
                        failure -> {
                            if (request == requests) {
                                showFailure(failure);
                            }
                        });
    }

    final void showLoaded(Runnable fill) {
        keepingFocus(() -> {
            setState("loaded", "");
            fill.run();
        });
    }

    final void showFailure(Failure failure) {
        keepingFocus(() -> setState("failed", explain(failure)));
    }

    final boolean isLoaded() {
        return "loaded".equals(root().getAttribute("data-state"));
    }

    String explain(Failure failure) {
        return failure.sentence();
    }

    /** For an action that failed, which leaves the content as it is. */
    final void warn(Failure failure) {
        status.warn(failure.sentence());
    }

    /** Gives the focus to what has just arrived, unless the player has moved it meanwhile. */
    final void lead(HTMLElement control) {
        if (!Dom.all(root(), "[data-ref=back]:focus").isEmpty() && control.getOffsetWidth() > 0) {
            Focus.moveTo(control);
        }
    }

    final void copy(String text, String success) {
        copyBox.setValue(text);
        Clipboard.copy(copyBox, success, status::say);
    }

    /** Copies an address below the server's root. */
    final void copyLink(String path) {
        copy(api().address() + path, Text.of("viewer.linkCopied"));
    }

    private void showLoading() {
        setState("loading", Text.of("live.loading"));
    }

    private void setState(String name, String text) {
        root().setAttribute("data-state", name);
        Dom.setClass(root(), "asking", false);
        Dom.updateText(message, text);
    }

    private void keepingFocus(Runnable change) {
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        change.run();
        if (isShowing() && focused.getOffsetWidth() == 0) {
            Focus.moveTo(firstControl());
        }
    }
}

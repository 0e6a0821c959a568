package tromi.browser.community;

import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.Route;
import tromi.play.input.MenuCommand;
import tromi.player.Player;
import tromi.text.Text;

/** A screen that sends one typed line to the server, and then shows the outcome in the place of its form. */
abstract class EntryScreen<R extends Route> extends Screen<R> {
    final HTMLInputElement input = elements.input("input");
    private final HTMLElement form = elements.get("form");
    private final HTMLElement outcome = elements.get("outcome");
    private final StatusLine hint = new StatusLine(elements.get("hint"));
    private final HTMLElement go = elements.onClick("go", this::submit);
    private final HTMLElement proceed = elements.onClick("continue", this::proceed);

    private JoinRoute after = JoinRoute.sending("", "");
    private boolean waiting;

    EntryScreen(AppContext context, String name) {
        super(context, name);
        Dom.onInput(input, () -> showProblem(""));
    }

    /** Calls {@link #showProblem}; or {@link #await}, and later {@link #fail} or {@link #succeed}. */
    abstract void send(String typed);

    final ServerLink server() {
        return Objects.requireNonNull(context.server);
    }

    final JoinRoute after() {
        return after;
    }

    /** Says whether there is a server. */
    final boolean begin(JoinRoute then, String text) {
        if (context.server == null) {
            context.router.showMissing(Text.of("join.noServer"));
            return false;
        }
        after = then;
        form.setHidden(false);
        outcome.setHidden(true);
        input.setValue(text);
        showProblem("");
        return true;
    }

    @Override
    protected HTMLElement onShow() {
        return form.isHidden() ? proceed : input;
    }

    /** There is no form element: a sandbox without allow-forms never fires its submit. */
    @Override
    protected void onChoice(MenuCommand command) {
        if (!form.isHidden() && command.submits(Dom.isTyping())) {
            submit();
        } else {
            super.onChoice(command);
        }
    }

    final void submit() {
        if (!waiting) {
            send(input.getValue());
        }
    }

    final void await() {
        setWaiting(true);
        hint.say(Text.of("join.asking"));
    }

    final void showProblem(String sentence) {
        hint.warn(sentence);
        input.setAttribute("aria-invalid", String.valueOf(!sentence.isEmpty()));
    }

    final void fail(String sentence) {
        setWaiting(false);
        showProblem(sentence);
    }

    final void succeed(Player player) {
        setWaiting(false);
        if (player.games().stream().anyMatch(game -> game.id().equals(after.gameId()))) {
            server().client().outbox.add(player, after.gameId(), null);
        }
        form.setHidden(true);
        outcome.setHidden(false);
        if (isShowing()) {
            Focus.moveTo(proceed);
        }
    }

    private void setWaiting(boolean now) {
        waiting = now;
        Dom.setUsable(go, !now);
    }

    private void proceed() {
        context.router.back();
        if (server().membership() != null) {
            after.next().run();
        }
    }
}

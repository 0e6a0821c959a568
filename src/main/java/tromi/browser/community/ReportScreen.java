package tromi.browser.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Report;
import tromi.play.community.AdminCheck;
import tromi.play.community.ModerationText;
import tromi.play.community.ServerApi;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** Reports a game, a mode, a contest or a name. An admin acts on it instead, and can undo that. */
public final class ReportScreen extends Screen<ReportRoute> {
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final AdminCheck adminCheck = new AdminCheck();
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement back = elements.get("back");
    private final HTMLInputElement reason = elements.input("reason");
    private final HTMLInputElement newName = elements.input("new-name");
    private ReportRoute route = new ReportRoute(ModerationKind.BAN, "", "");
    private boolean admin;
    private boolean sent;
    private @Nullable ModerationEntry done;

    public ReportScreen(AppContext context) {
        super(context, "report");
        reason.setAttribute("maxlength", "" + Report.LONGEST_TEXT);
        elements.onClick("undo", this::undo);
        elements.onClick("send", this::send);
        Dom.onEnterKey(reason, this::send);
        elements.onClick("hide", () -> act(route.kind()));
        elements.onClick("ban", () -> act(ModerationKind.BAN));
        elements.onClick("rename", () -> act(ModerationKind.RENAME));
        Dom.onEnterKey(newName, () -> act(ModerationKind.RENAME));
    }

    @Override
    protected void onEnter(ReportRoute entered) {
        if (context.server == null) {
            context.router.showMissing(Text.of("live.needsServer"));
            return;
        }
        route = entered;
        sent = false;
        done = null;
        reason.setValue("");
        newName.setValue("");
        status.clear();
        elements.get("kind").setTextContent(ModerationText.subject(route.kind()));
        elements.get("label").setTextContent(route.label());
    }

    @Override
    protected HTMLElement onShow() {
        adminCheck.ask(api(), isAdmin -> {
            admin = isAdmin;
            showView();
        });
        return back;
    }

    /** The markup marks each part with its view's name, as {@code data-view}. */
    private void showView() {
        String acting = ModerationText.isOfPlayer(route.kind()) ? "player" : "hide";
        String view = done != null ? "done" : sent ? "sent" : admin ? acting : "report";
        Dom.all(root(), "[data-view]").forEach(part -> part.setHidden(!view.equals(part.getAttribute("data-view"))));
        heading.setTextContent(Text.of(admin ? "moderation.moderate" : "moderation.report"));
        if (isShowing()) {
            updateTitle();
            Focus.moveTo(back);
        }
    }

    private void send() {
        JsonObject body = bodyFor(route.kind()).add("text", PlainText.tidy(reason.getValue()));
        JoinPrompt.require(
                context,
                () -> post("reports", body, json -> json, json -> {
                    sent = true;
                    status.say(Text.of("moderation.sent"));
                }));
    }

    private void act(ModerationKind kind) {
        post("actions", bodyFor(kind).add("name", newName.getValue()), ModerationEntry::read, entry -> {
            done = entry;
            status.say(ModerationText.done(entry));
        });
    }

    private void undo() {
        ModerationEntry entry = Objects.requireNonNull(done);
        api().delete(
                        "actions/" + entry.id(),
                        () -> {
                            if (entry.equals(done)) {
                                done = null;
                                status.say(Text.of("moderation.undone"));
                                showView();
                            }
                        },
                        failure -> status.warn(failure.sentence()));
    }

    private <T> void post(String path, JsonObject body, Function<JsonReader, T> reader, Consumer<T> onAnswer) {
        ReportRoute about = route;
        status.say(Text.of("live.sending"));
        api().post(
                        path,
                        body,
                        reader,
                        answer -> {
                            if (about.equals(route)) {
                                onAnswer.accept(answer);
                                showView();
                            }
                        },
                        failure -> {
                            // The second half of a double click is refused.
                            if (about.equals(route) && done == null) {
                                status.warn(failure.sentence());
                            }
                        });
    }

    private JsonObject bodyFor(ModerationKind kind) {
        return Json.object().add("kind", Ascii.idOf(kind)).add("target", route.target());
    }

    private ServerApi api() {
        return Objects.requireNonNull(context.server).api();
    }
}

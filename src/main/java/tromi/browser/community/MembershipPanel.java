package tromi.browser.community;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.dom.StatusLine;
import tromi.play.community.CommunityClient;
import tromi.play.community.Failure;
import tromi.play.community.MembershipText;
import tromi.play.community.OutboxEntry;
import tromi.play.community.Registration;
import tromi.play.words.Labels;
import tromi.player.Player;
import tromi.text.Text;

/** The part of a profile about the server: the player's name there, their devices, and leaving. */
public final class MembershipPanel extends Component {
    private final AppContext context;
    private final ServerLink server;
    private final CommunityClient client;
    private final HTMLElement summary = elements.get("member-summary");
    private final HTMLElement state = elements.get("member-state");
    private final StatusLine status = new StatusLine(elements.get("member-status"));
    private final HTMLElement buttons = elements.get("member-buttons");
    private final HTMLElement join = elements.onClick("member-join", this::join);
    private final HTMLElement enterCode = elements.onClick("member-enter", this::enterCode);
    private final HTMLElement retry = elements.onClick("member-retry", this::retry);
    private final HTMLElement page = elements.onClick("member-page", this::openPage);
    private final HTMLElement link = elements.onClick("member-link", this::linkDevice);
    private final HTMLElement newCode = elements.onClick("member-recovery", this::askForRecoveryCode);
    private final HTMLElement signOut = elements.onClick("member-sign-out", this::askToSignOut);
    private final HTMLElement leave = elements.onClick("member-leave", this::askToLeave);
    private final HTMLElement linkPart = elements.get("member-link-part");
    private final HTMLElement question = elements.get("member-question");
    private final HTMLElement answers = elements.get("member-answers");
    private final HTMLElement yes = elements.onClick("member-yes", this::confirm);
    private final HTMLElement close = elements.onClick("member-close", this::cancel);
    private final LinkCodeView linkCode = new LinkCodeView(elements);
    private final RecoveryCodeView recovery;
    /** Null if nobody has played here. */
    private @Nullable Player player;
    /** The button whose code or question has taken the buttons' place. */
    private @Nullable HTMLElement opener;

    private Consumer<Player> confirmed = who -> {};
    private double askedAt;

    public MembershipPanel(AppContext context, ServerLink server) {
        super(new Elements(Page.instantiate("membership")));
        this.context = context;
        this.server = server;
        client = server.client();
        recovery = new RecoveryCodeView(context, elements.get("member-recovery-part"));
    }

    public void show(@Nullable Player shown, HTMLElement holder) {
        holder.appendChild(elements.root());
        player = shown;
        open(null);
        if (shown != null && client.memberships.of(shown) != null) {
            client.enrolment.catchUp(shown, () -> {}, failure -> {});
        }
    }

    /** Leaves any code or question as it is. */
    public void update() {
        Registration kept = client.memberships.registrationOf(player);
        List<OutboxEntry> entries = player == null ? List.of() : client.entries.of(player);
        boolean joined = kept != null && !kept.isRevoked();
        Dom.updateText(summary, MembershipText.summary(kept, server.host()));
        Dom.updateText(state, MembershipText.state(kept, entries));
        List.of(join, enterCode).forEach(button -> button.setHidden(joined));
        List.of(page, link, newCode, leave).forEach(button -> button.setHidden(!joined));
        signOut.setHidden(kept == null);
        retry.setHidden(!joined || entries.stream().noneMatch(OutboxEntry::isWaiting));
    }

    /** Says whether a code or a question was open. */
    public boolean cancel() {
        HTMLElement from = opener;
        if (from != null) {
            open(null);
            Focus.moveTo(from.isHidden() ? join : from);
        }
        return from != null;
    }

    private void open(@Nullable HTMLElement from) {
        opener = from;
        List.of(linkPart, question, yes).forEach(part -> part.setHidden(true));
        recovery.hide();
        status.clear();
        buttons.setHidden(from != null);
        answers.setHidden(from == null);
        close.setTextContent(Text.of("join.done"));
        update();
    }

    private void ask(HTMLElement from, String text, String answer, Consumer<Player> action) {
        open(from);
        question.setTextContent(text);
        yes.setTextContent(answer);
        close.setTextContent(Text.of("records.cancel"));
        List.of(question, yes).forEach(part -> part.setHidden(false));
        Focus.moveTo(close);
        confirmed = action;
        askedAt = Performance.now();
    }

    private void confirm() {
        // The second half of a double click is no confirmation.
        if (!ConfirmButton.isTooSoonAfter(askedAt)) {
            askedAt = Performance.now();
            status.say(Text.of("join.asking"));
            confirmed.accept(player());
        }
    }

    private void join() {
        if (player != null && !player.equals(context.players.current())) {
            context.players.signIn(player.name());
        }
        context.router.go(JoinRoute.sending("", ""));
    }

    private void enterCode() {
        context.router.go(LinkRoute.asking());
    }

    private void retry() {
        client.outbox.resume();
    }

    private void openPage() {
        context.router.go(new PlayerRoute(serverName()));
    }

    private void linkDevice() {
        Player asker = player();
        status.say(Text.of("join.asking"));
        client.enrolment.newLinkCode(
                asker,
                code -> {
                    if (asker.equals(player)) {
                        open(link);
                        linkPart.setHidden(false);
                        linkCode.show(code, server.api().address(), this::onLinkCodeExpired);
                        Focus.moveTo(close);
                    }
                },
                this::fail);
    }

    private void onLinkCodeExpired() {
        if (!linkPart.isHidden()) {
            linkPart.setHidden(true);
            status.say(Text.of("join.codeExpired"));
        }
    }

    private void askForRecoveryCode() {
        String name = serverName();
        ask(
                newCode,
                Text.of("join.newCodeQuestion"),
                Text.of("join.makeCode"),
                who -> client.enrolment.newRecoveryCode(
                        who,
                        code -> {
                            open(newCode);
                            Focus.moveTo(recovery.show(name, code));
                        },
                        this::fail));
    }

    private void askToSignOut() {
        int waiting = MembershipText.waiting(client.entries.of(player()));
        ask(signOut, Text.of("join.signOutQuestion", "count", waiting), Text.of("join.confirmSignOut"), who -> {
            client.enrolment.signOut(who);
            finish(Text.of("join.signedOut"));
        });
    }

    private void askToLeave() {
        ask(
                leave,
                Text.of("join.leaveQuestion", "name", Labels.isolated(serverName()), "host", server.host()),
                Text.of("join.confirmLeave"),
                who -> client.enrolment.leave(who, () -> finish(Text.of("join.left")), this::fail));
    }

    private void finish(String news) {
        cancel();
        status.say(news);
    }

    private void fail(Failure failure) {
        status.warn(failure.sentence());
    }

    private String serverName() {
        Registration kept = client.memberships.registrationOf(player);
        return kept == null ? player().name() : kept.name();
    }

    private Player player() {
        return Objects.requireNonNull(player);
    }
}

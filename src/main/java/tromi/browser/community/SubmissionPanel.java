package tromi.browser.community;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.CommunityClient;
import tromi.play.community.Failure;
import tromi.play.community.OutboxEntry;
import tromi.play.community.Registration;
import tromi.play.community.ServerApi;
import tromi.play.community.StandingText;
import tromi.play.words.Labels;
import tromi.player.Guest;
import tromi.text.Text;

/** The part of the results that offers to join the server, and from then on says where the game stands. */
public final class SubmissionPanel extends Component {
    private final AppContext context;
    private final ServerLink server;
    private final CommunityClient client;
    private final HTMLElement headline = elements.get("sent-headline");
    private final StatusLine detail = new StatusLine(elements.get("sent-detail"));
    private final HTMLElement join = elements.onClick("sent-join", this::join);
    private final HTMLElement link = elements.onClick("sent-link", this::link);
    private final HTMLElement retry = elements.onClick("sent-retry", this::submit);
    private final HTMLElement board = elements.onClick("sent-board", this::openBoard);
    private final HTMLElement share = elements.onClick("sent-share", this::share);
    private final HTMLInputElement address = elements.input("sent-address");
    private final RecoveryCodeView recovery;
    private @Nullable GameSession session;
    private boolean joining;

    public SubmissionPanel(AppContext context, ServerLink server, HTMLElement holder) {
        super(new Elements(Page.instantiate("submission")));
        this.context = context;
        this.server = server;
        client = server.client();
        recovery = new RecoveryCodeView(context, elements.root());
        holder.getParentNode().replaceChild(elements.root(), holder);
    }

    public void begin(GameSession ended) {
        session = ended;
        recovery.hide();
        address.setHidden(true);
    }

    public void onShow() {
        TicketPlan.forRetry(session(), client.tickets);
    }

    /** Says whether the game is one that only the Submit button would send. */
    public boolean update() {
        GameSession game = session();
        OutboxEntry entry = client.entries.withId(gameId());
        Registration kept = client.memberships.registrationOf(game.owner());
        boolean sendable = client.hasRecord(game) && game.player().equals(context.players.current());
        elements.root().setHidden(false);
        if (entry != null) {
            showEntry(entry, kept);
        } else if (sendable && kept == null && client.counts(game) && !Guest.is(game.owner())) {
            show(
                    Text.of("join.offer", "name", Labels.isolated(game.name()), "host", server.host()),
                    Text.of("join.whatIsSent"),
                    join);
        } else if (sendable && kept != null && game.isDaily()) {
            show(Text.of("join.notOnDailyBoard"), Text.of("join.staticDaily"));
        } else {
            elements.root().setHidden(true);
        }
        return sendable && elements.root().isHidden();
    }

    /** Sends the game, after offering to join if that is needed. */
    public void submit() {
        if (server.membership() == null) {
            context.router.go(JoinRoute.sending(gameId(), ""));
        } else {
            client.outbox.add(session().player(), gameId(), session().ticket());
            update();
        }
    }

    private void showEntry(OutboxEntry entry, @Nullable Registration kept) {
        Receipt receipt = entry.receipt();
        Failure refusal = entry.refusal();
        if (receipt != null) {
            show(
                    StandingText.headline(receipt, session().mode().config().ranking()),
                    StandingText.detail(receipt, entry.ticket()),
                    board,
                    share);
        } else if (refusal != null) {
            show(Text.of("join.refused"), refusal.sentence(), retry);
        } else if (kept == null || kept.isRevoked()) {
            show(Text.of("join.waiting"), Text.of("join.revoked"), link);
        } else if (kept.banned()) {
            show(Text.of("join.waiting"), Text.of("join.banned", "name", Labels.isolated(kept.name())));
        } else if (client.outbox.isHeldUp()) {
            show(Text.of("join.waiting"), Text.of("join.waitingAbout"), retry);
        } else {
            show(Text.of("join.sending"), "");
        }
    }

    private void show(String first, String second, HTMLElement... buttons) {
        Dom.updateText(headline, first);
        detail.say(second);
        for (HTMLElement button : List.of(join, link, retry, board, share)) {
            button.setHidden(!List.of(buttons).contains(button));
        }
    }

    private void join() {
        if (joining) {
            return;
        }
        GameSession game = session();
        setJoining(true);
        client.enrolment.join(
                game.name(),
                game::player,
                (player, membership) -> {
                    setJoining(false);
                    client.outbox.add(player, game.recording().id(), null);
                    if (isShowing(game)) {
                        onShow();
                        update();
                        Focus.moveTo(recovery.show(membership.name(), membership.recovery()));
                    } else {
                        context.notices.tellOnNextScreen(Text.of("join.joinedUnseen"));
                    }
                },
                failure -> {
                    setJoining(false);
                    boolean ofName = failure.error() == ApiError.NAME_TAKEN || failure.error() == ApiError.BAD_NAME;
                    if (ofName && isShowing(game)) {
                        context.router.go(JoinRoute.sending(gameId(), JoinScreen.sentenceFor(failure)));
                    } else if (isShowing(game)) {
                        detail.warn(failure.sentence());
                    }
                });
    }

    private void setJoining(boolean now) {
        joining = now;
        Dom.setUsable(join, !now);
        join.setTextContent(Text.of(now ? "join.joining" : "join.button"));
    }

    private boolean isShowing(GameSession game) {
        return game.equals(session) && elements.root().getOffsetWidth() > 0;
    }

    private void link() {
        context.router.go(LinkRoute.asking());
    }

    private void openBoard() {
        Receipt receipt = receipt();
        Ticket ticket = session().ticket();
        if (ticket != null && session().isDealtFor(GameCategory.CONTEST)) {
            ContestRetry.openContest(context, ticket.board().subject());
        } else if (receipt != null) {
            context.router.go(
                    new BoardRoute(StandingText.board(receipt, session().mode())));
        }
    }

    private void share() {
        Receipt receipt = receipt();
        if (receipt != null) {
            address.setValue(server.api().address() + "game/" + ServerApi.encode(receipt.id()));
            address.setHidden(false);
            Clipboard.copy(address, Text.of("join.addressCopied"), detail::say);
        }
    }

    private @Nullable Receipt receipt() {
        OutboxEntry entry = client.entries.withId(gameId());
        return entry == null ? null : entry.receipt();
    }

    private String gameId() {
        return session().recording().id();
    }

    private GameSession session() {
        return Objects.requireNonNull(session);
    }
}

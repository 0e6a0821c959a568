package tromi.browser.online;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.QrPicture;
import tromi.browser.files.Clipboard;
import tromi.browser.route.OnlineRoute;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomText;
import tromi.text.Text;
import tromi.versus.Handicap;
import tromi.versus.MatchSetup;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;

/** A room between its matches. */
final class RoomLobby extends ScreenPart {
    private final Consumer<PageMessage> server;
    private final MemberList members;
    private final HostPanel hostPanel;
    private final OutcomePanel outcome = new OutcomePanel(
            elements.get("outcome"),
            id -> context.router.go(new OnlineRoute.Replay(id)),
            id -> copy("match/" + id, Text.of("viewer.linkCopied")));
    private final QrPicture picture = new QrPicture(elements.any("qr"));
    private final HTMLInputElement copyBox = elements.input("copy-box");
    private final HTMLElement link = elements.get("link");
    private final HTMLElement summary = elements.get("summary");
    private final HTMLElement rule = elements.get("rule");
    private final HTMLElement awaited = elements.get("awaited");
    private final HTMLElement closed = elements.get("closed");
    private final HTMLElement handicapNote = elements.get("handicap-note");
    private final HTMLElement invite =
            elements.onClick("invite", () -> copy("room/" + this.code, Text.of("online.inviteCopied")));
    private final HTMLElement start = elements.onClick("start", () -> send(new HostOrder.Start()));
    private final HTMLElement oneMore = elements.onClick("one-more", () -> send(new PageMessage.Say(Phrase.ONE_MORE)));
    private final HTMLElement searchAgain =
            elements.onClick("search-again", () -> context.router.replace(new OnlineRoute.QuickMatch()));
    private final HTMLElement sit = elements.onClick("sit", () -> send(new PageMessage.Sit(!this.plays)));
    private String code = "";
    private boolean plays;

    RoomLobby(AppContext context, HTMLElement root, Consumer<PageMessage> server) {
        super(context, new Elements(root));
        this.server = server;
        members = new MemberList(elements, server);
        hostPanel = new HostPanel(context, elements, this::send);
        PhraseButtons.fill(elements.get("phrases"), phrase -> send(new PageMessage.Say(phrase)));
        elements.onClick("stream", () -> copy("#/room/" + code + "/stream", Text.of("online.streamCopied")));
    }

    /** For each room that is entered. */
    void begin(String id) {
        code = id;
        String address = address() + "room/" + id;
        picture.draw(List.of());
        Objects.requireNonNull(context.server).api().getQr(address, rows -> {
            if (id.equals(code)) {
                picture.draw(rows);
            }
        });
        link.setTextContent(address.substring(address.indexOf("//") + 2));
        hostPanel.reset();
        onAppearing();
    }

    void onAppearing() {
        status.clear();
        copyBox.setHidden(true);
        members.dropPhrases();
    }

    void show(RoomState room, RoomClient client) {
        RoomMember self = room.member(client.member());
        RoomOptions options = room.options();
        boolean quick = RoomCode.isOfQuickMatch(code);
        int players = room.players().size();
        plays = self != null && self.plays();
        Dom.setClass(elements.root(), "hosting", client.isHost());
        Dom.setClass(elements.root(), "quick", quick);
        outcome.show(room.last());
        members.show(room, client);
        hostPanel.show(room, client.isHost());
        Dom.updateText(summary, RoomText.summary(options));
        Dom.updateText(rule, RoomText.rule(options.mode(), players));
        Dom.updateText(awaited, RoomText.awaited(room, client.member()));
        Dom.updateText(start, Text.of(room.last() == null ? "online.start" : "versus.rematch"));
        Dom.updateText(sit, Text.of(plays ? "online.justWatch" : "online.takeSeat"));
        start.setHidden(!client.isHost() || players < 2);
        oneMore.setHidden(client.isHost() || quick || !plays || room.last() == null);
        searchAgain.setHidden(!quick || room.last() == null);
        sit.setHidden(quick || (!plays && players == MatchSetup.MOST_SEATS));
        closed.setHidden(options.open());
        handicapNote.setHidden(RoomText.isRace(options.mode())
                || room.players().stream().allMatch(player -> player.handicap() == Handicap.NONE));
        Dom.setClass(invite, "primary", client.isHost() && players < 2);
    }

    /** What is most likely wanted next. Null if there is only waiting to do. */
    @Nullable
    HTMLElement firstControl() {
        return Stream.of(start, oneMore, searchAgain, invite)
                .filter(button -> button.getOffsetWidth() > 0)
                .findFirst()
                .orElse(null);
    }

    void showPhrase(int member, Phrase phrase) {
        members.showPhrase(member, phrase);
    }

    void warn(String sentence) {
        status.warn(sentence);
    }

    private void send(PageMessage message) {
        status.clear();
        server.accept(message);
    }

    /** An address below the server's root. */
    private void copy(String path, String success) {
        copyBox.setValue(address() + path);
        Clipboard.copy(copyBox, success, status::say);
    }

    private String address() {
        return Objects.requireNonNull(context.server).api().address();
    }
}

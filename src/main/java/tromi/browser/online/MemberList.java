package tromi.browser.online;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.community.ItemList;
import tromi.browser.community.NameBadge;
import tromi.browser.dom.Component;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomText;
import tromi.text.Text;
import tromi.versus.Handicap;
import tromi.versus.MatchSetup;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomState;

/** Who plays in a room and who watches, with what its host can do about each. */
final class MemberList extends Component {
    private final Consumer<PageMessage> server;
    private final HTMLElement playersHeading = elements.get("players-heading");
    private final HTMLElement watching = elements.get("watching");
    private final ItemList<Item> players = listIn("players");
    private final ItemList<Item> watchers = listIn("watchers");

    /** A member, as one page sees them. */
    private record Item(RoomMember member, RoomState room, int viewer, int ping) {}

    MemberList(Elements elements, Consumer<PageMessage> server) {
        super(elements);
        this.server = server;
    }

    void show(RoomState room, RoomClient client) {
        Function<RoomMember, Item> item = member -> new Item(member, room, client.member(), client.pingOf(member.id()));
        List<Item> others = room.members().stream()
                .filter(member -> !member.plays() && !member.name().isEmpty())
                .map(item)
                .toList();
        players.show(room.players().stream().map(item).toList());
        watchers.show(others);
        watching.setHidden(others.isEmpty());
        Dom.updateText(
                playersHeading,
                Text.of("online.players", "count", room.players().size(), "most", MatchSetup.MOST_SEATS));
    }

    void showPhrase(int member, Phrase phrase) {
        for (HTMLElement bubble : Dom.all(elements.root(), "[data-member='" + member + "'] [data-ref=phrase]")) {
            bubble.setTextContent(RoomText.of(phrase));
            Dom.restartAnimation(bubble);
        }
    }

    /** Or each would be said again when the list is next shown. */
    void dropPhrases() {
        Dom.all(elements.root(), "[data-ref=phrase]").forEach(Dom::stopAnimation);
    }

    private ItemList<Item> listIn(String ref) {
        return new ItemList<>(elements.get(ref), item -> "" + item.member().id(), Row::new);
    }

    private final class Row implements ItemList.View<Item> {
        private final Elements parts = new Elements(Page.instantiate("room-member"));
        private final HTMLElement handicap = parts.onClick("handicap", this::changeHandicap);
        private final HTMLElement remove = parts.onClick("remove", this::remove);
        private final ConfirmButton removal = new ConfirmButton(remove, Text.of("online.reallyRemove"));
        private @Nullable RoomMember shown;

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(Item item) {
            RoomMember member = item.member();
            shown = member;
            String name = RoomText.name(member);
            boolean hosting = item.room().host() == item.viewer();
            boolean attacks =
                    member.plays() && !RoomText.isRace(item.room().options().mode());
            List<String> notes = Stream.of(
                            member.id() == item.viewer() ? Text.of("versus.you") : "",
                            member.id() == item.room().host() ? Text.of("online.host") : "",
                            attacks && !hosting && member.handicap() != Handicap.NONE
                                    ? RoomText.of(member.handicap())
                                    : "",
                            RoomText.ping(item.ping()))
                    .filter(note -> !note.isEmpty())
                    .toList();
            Dom.updateAttribute(root(), "data-member", "" + member.id());
            NameBadge.show(parts.get("badge"), name);
            SignalBars.show(parts.get("signal"), item.ping());
            Dom.updateText(parts.get("name"), name);
            Dom.updateText(parts.get("notes"), String.join(" · ", notes));
            Dom.updateText(handicap, RoomText.of(member.handicap()));
            Dom.setClass(handicap, "taken", member.handicap() != Handicap.NONE);
            Dom.updateAttribute(
                    handicap,
                    "aria-label",
                    Text.of("online.handicapOf", "handicap", RoomText.of(member.handicap()), "name", name));
            Dom.updateAttribute(remove, "aria-label", Text.of("online.remove", "name", name));
            handicap.setHidden(!hosting || !attacks);
            remove.setHidden(!hosting || member.id() == item.viewer());
            Dom.setClass(root(), "own", member.id() == item.viewer());
        }

        private void changeHandicap() {
            RoomMember member = Objects.requireNonNull(shown);
            Handicap[] all = Handicap.values();
            server.accept(new HostOrder.SetHandicap(
                    member.id(), all[(member.handicap().ordinal() + 1) % all.length]));
        }

        private void remove() {
            RoomMember member = Objects.requireNonNull(shown);
            if (member.bot() != null || removal.press()) {
                server.accept(new HostOrder.Remove(member.id()));
            }
        }
    }
}

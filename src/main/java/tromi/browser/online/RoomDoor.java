package tromi.browser.online;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.route.OnlineRoute;
import tromi.play.input.MenuCommand;
import tromi.play.online.Remedy;
import tromi.play.online.RoomText;
import tromi.player.Names;
import tromi.text.Message;
import tromi.text.Text;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;

/** The way into a room: it asks for a name if there is none, and says why the page was refused and what to do. */
final class RoomDoor extends Component {
    private final AppContext context;
    private final RoomIdentity identity;
    private final Consumer<Hello> onReady;
    private final HTMLElement naming = elements.get("naming");
    private final HTMLElement news = elements.get("news");
    private final HTMLElement message = elements.get("message");
    private final HTMLElement remedyButton = elements.onClick("remedy", this::applyRemedy);
    private final EntryBox name = new EntryBox(naming, this::submitName);
    private OnlineRoute.Room place = OnlineRoute.Room.NEW;
    private Remedy remedy = Remedy.NONE;

    /** The listener is to connect with that hello. */
    RoomDoor(AppContext context, HTMLElement root, Consumer<Hello> onReady) {
        super(new Elements(root));
        this.context = context;
        this.onReady = onReady;
        identity = new RoomIdentity(context);
    }

    /** The room's id; empty if there is none yet. */
    String code() {
        return place.code();
    }

    boolean isForStream() {
        return place.entry() == OnlineRoute.Entry.STREAM;
    }

    void begin(OnlineRoute.Room route) {
        place = new OnlineRoute.Room(Objects.requireNonNullElse(RoomCode.in(route.code()), ""), route.entry());
        // Coming back to this screen must neither create a room nor start a search.
        context.router.setAddress(isForStream() ? route : new OnlineRoute.Room(route.code(), OnlineRoute.Entry.JOIN));
        identity.reset();
        if (code().isEmpty() && place.entry() != OnlineRoute.Entry.CREATE) {
            refuse(RoomError.NO_ROOM);
        } else if (identity.name().isEmpty() && !isForStream()) {
            askName("");
        } else {
            connect();
        }
    }

    void onAdmission(String id, Hello hello) {
        if (place.entry() == OnlineRoute.Entry.CREATE) {
            place = new OnlineRoute.Room(id, OnlineRoute.Entry.JOIN);
            context.router.setAddress(place);
        }
        identity.keepKey(place, hello);
    }

    /** Whether this error, before any match, means only that the search for an opponent must go on. */
    boolean resumesSearch(RoomError error) {
        return place.entry() == OnlineRoute.Entry.PAIRED && Remedy.of(error, code()) == Remedy.QUICK_MATCH;
    }

    void refuse(RoomError error) {
        Remedy usual = Remedy.of(error, code());
        if (usual == Remedy.OTHER_NAME) {
            askName(RoomText.of(error));
        } else {
            say(RoomText.of(error), isForStream() && usual != Remedy.UPDATE ? Remedy.TRY_AGAIN : usual);
        }
    }

    /** Null while there is only waiting to do. */
    @Nullable
    HTMLElement firstControl() {
        return !naming.isHidden() ? name.input() : remedy == Remedy.NONE ? null : remedyButton;
    }

    /** Says whether the command was the name box's. */
    boolean onChoice(MenuCommand command) {
        return name.onChoice(command);
    }

    private void askName(String problem) {
        naming.setHidden(false);
        news.setHidden(true);
        name.input().setValue(identity.name());
        name.showProblem(problem);
    }

    private void submitName(String typed) {
        Message problem = context.players.names().problemWith(typed);
        if (problem == null) {
            identity.rename(Names.tidy(typed));
            connect();
        } else {
            name.showProblem(Text.of(problem));
            Focus.moveTo(name.input());
        }
    }

    private void connect() {
        say(Text.of("online.connecting"), Remedy.NONE);
        onReady.accept(identity.hello(place));
    }

    private void say(String sentence, Remedy offered) {
        remedy = offered;
        naming.setHidden(true);
        news.setHidden(false);
        message.setTextContent(sentence);
        remedyButton.setHidden(offered == Remedy.NONE);
        remedyButton.setTextContent(RoomText.of(offered));
    }

    private void applyRemedy() {
        switch (remedy) {
            case UPDATE -> context.updateOffer.updateNow();
            case NEW_ROOM -> context.router.replace(OnlineRoute.Room.NEW);
            case QUICK_MATCH -> context.router.replace(new OnlineRoute.QuickMatch());
            case TRY_AGAIN, OTHER_NAME, NONE -> context.router.replace(place);
        }
    }
}

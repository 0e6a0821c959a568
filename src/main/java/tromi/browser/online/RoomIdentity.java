package tromi.browser.online;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.browser.app.AppContext;
import tromi.browser.community.ServerLink;
import tromi.browser.dom.Page;
import tromi.browser.route.OnlineRoute;
import tromi.engine.Handling;
import tromi.leaderboard.api.Membership;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.versus.room.Hello;

/** Who this tab is in a server's rooms: its name or token, and the key by which each room knows it again. */
final class RoomIdentity {
    private final AppContext context;
    private final TabMemory memory = new TabMemory();

    /** Whether a player who has joined the server has given another name, for this entry. */
    private boolean asGuest;

    RoomIdentity(AppContext context) {
        this.context = context;
    }

    /** For each room that is entered. */
    void reset() {
        asGuest = false;
    }

    /** Empty if it must be asked for. */
    String name() {
        Membership membership = membership();
        if (membership != null) {
            return membership.name();
        }
        String typed = memory.get(nameSlot());
        return typed.isEmpty() ? playerName() : typed;
    }

    void rename(String name) {
        asGuest = true;
        memory.put(nameSlot(), name);
    }

    /** With the key that this tab has used in that room, or a new one. */
    Hello hello(OnlineRoute.Room room) {
        String known = room.entry() == OnlineRoute.Entry.CREATE ? "" : memory.get(keySlot(room));
        String key = known.isEmpty() ? context.platform.newId() + context.platform.newId() : known;
        Handling handling = context.settings.handling();
        if (room.entry() == OnlineRoute.Entry.STREAM) {
            return new Hello(Page.release(), key, "", "", handling, false, false);
        }
        Membership membership = membership();
        String token = membership == null ? "" : membership.token();
        return new Hello(Page.release(), key, name(), token, handling, true, room.entry() == OnlineRoute.Entry.CREATE);
    }

    void keepKey(OnlineRoute.Room room, Hello hello) {
        memory.put(keySlot(room), hello.key());
    }

    private @Nullable Membership membership() {
        return asGuest ? null : server().membership();
    }

    private String playerName() {
        Player player = context.players.current();
        return player == null || Guest.is(player) ? "" : player.name();
    }

    private String nameSlot() {
        return "tromi-room-name " + server().api().address() + " " + playerName();
    }

    /** A stream's view has a key of its own, or it would take the place of the player who opens it. */
    private String keySlot(OnlineRoute.Room room) {
        return "tromi-room-key " + server().api().address() + " " + String.join("/", room.arguments());
    }

    private ServerLink server() {
        return Objects.requireNonNull(context.server);
    }
}

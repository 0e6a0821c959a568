package tromi.server.http;

import io.javalin.config.JavalinConfig;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonReader;
import tromi.server.rooms.PageLine;
import tromi.server.rooms.Room;
import tromi.server.rooms.RoomRefusal;
import tromi.server.rooms.Rooms;
import tromi.versus.room.Hello;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;

/** Takes WebSockets to rooms. The room's id is in the path, for a proxy to choose the instance by. */
final class RoomSockets {
    static final String PATH = ApiRouter.API + "/rooms/{id}";

    private static final int MOST = 4000;
    private static final int MOST_FOR_AN_ADDRESS = 200;
    /** A page answers the clock every second. */
    private static final Duration IDLE = Duration.ofSeconds(30);

    private final Rooms rooms;
    private final RateLimits limits;
    private final ClientAddresses addresses;
    private final String release;
    private final Map<String, RoomSocket> open = new ConcurrentHashMap<>();

    RoomSockets(Rooms rooms, RateLimits limits, ClientAddresses addresses, String release) {
        this.rooms = rooms;
        this.limits = limits;
        this.addresses = addresses;
        this.release = release;
    }

    void add(JavalinConfig config) {
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setIdleTimeout(IDLE);
            factory.setMaxTextMessageSize(PageMessage.MOST_BYTES);
            factory.setMaxBinaryMessageSize(1);
        });
        config.routes.wsBeforeUpgrade(PATH, http -> http.attribute("address", addresses.of(http)));
        config.routes.ws(PATH, socket -> {
            socket.onConnect(this::onOpen);
            socket.onMessage(context -> {
                RoomSocket known = open.get(context.sessionId());
                if (known != null) {
                    known.onText(context.message());
                }
            });
            socket.onClose(this::onClose);
            socket.onError(this::onClose);
        });
    }

    int count() {
        return open.size();
    }

    private void onOpen(WsContext context) {
        String address = Objects.requireNonNull(context.attribute("address"));
        String id = RoomCode.in(context.pathParam("id"));
        RoomSocket socket = new RoomSocket(context.session, address, (line, hello) -> enter(id, line, hello));
        if (open.size() >= MOST
                || open.values().stream()
                                .filter(other -> other.address().equals(address))
                                .count()
                        >= MOST_FOR_AN_ADDRESS) {
            socket.refuse(RoomError.BUSY);
        } else {
            open.put(context.sessionId(), socket);
        }
    }

    private void onClose(WsContext context) {
        RoomSocket known = open.remove(context.sessionId());
        if (known != null) {
            known.onClose();
        }
    }

    private Room enter(@Nullable String id, PageLine line, JsonReader json) {
        String address = line.address();
        limits.count(RateLimits.Limit.SOCKETS, address);
        if (!Hello.releaseIn(json).equals(release)) {
            throw new RoomRefusal(RoomError.OUTDATED);
        }
        if (id == null) {
            throw new RoomRefusal(RoomError.NO_ROOM);
        }
        Hello hello = Hello.read(json);
        if (hello.creates()) {
            limits.count(RateLimits.Limit.NEW_ROOMS, address);
        }
        return rooms.enter(id, line, hello);
    }
}

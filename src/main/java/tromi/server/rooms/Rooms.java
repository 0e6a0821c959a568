package tromi.server.rooms;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;

/** The rooms of one instance. */
public final class Rooms {
    public static final int MOST = 2000;
    public static final int TICK_MILLIS = 50;

    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    private final RoomServices services;
    private final VisitorLookup visitors;
    private final Map<String, Room> rooms = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    public Rooms(RoomServices services, VisitorLookup visitors) {
        this.services = services;
        this.visitors = visitors;
    }

    /** The room has answered the hello, unless this throws a {@link RoomRefusal}. */
    public Room enter(String id, PageLine line, Hello hello) {
        Room known = rooms.get(id);
        if (known != null && known.resume(line, hello)) {
            return known;
        }
        if (known != null && hello.creates()) {
            throw new RoomRefusal(RoomError.CODE_TAKEN);
        }
        if (known == null && !hello.creates() && !RoomCode.isOfQuickMatch(id)) {
            throw new RoomRefusal(RoomError.NO_ROOM);
        }
        Visitor visitor = visitors.identify(hello);
        Room room = known != null ? known : rooms.computeIfAbsent(id, key -> create(id, visitor));
        room.enter(line, hello, visitor);
        return room;
    }

    /** Every {@link #TICK_MILLIS}. A fault in one room closes that one alone. */
    public void tick() {
        rooms.values().removeIf(room -> {
            try {
                if (stopping) {
                    room.stop();
                }
                return !room.tick();
            } catch (RuntimeException e) {
                LOG.error("A fault in a room", e);
                room.close(RoomError.NO_ROOM);
                return true;
            }
        });
    }

    /** No room is made from now on, and each closes once its round is over. */
    public void stop() {
        stopping = true;
    }

    public void closeAll() {
        rooms.values().forEach(room -> room.close(RoomError.STOPPING));
        rooms.clear();
    }

    public int count() {
        return rooms.size();
    }

    public long matches() {
        return rooms.values().stream().filter(Room::isPlaying).count();
    }

    private Room create(String id, Visitor visitor) {
        if (stopping || rooms.size() >= MOST) {
            throw new RoomRefusal(stopping ? RoomError.STOPPING : RoomError.BUSY);
        }
        List<String> paired = RoomCode.isOfQuickMatch(id) ? visitors.claimPair(id, visitor) : List.of();
        if (RoomCode.isOfQuickMatch(id) && paired.isEmpty()) {
            throw new RoomRefusal(RoomError.NO_ROOM);
        }
        return new Room(services, paired);
    }
}

package tromi.server.http;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.server.Refusal;
import tromi.server.rooms.PageLine;
import tromi.server.rooms.Room;
import tromi.server.rooms.RoomRefusal;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomError;

/** One page's WebSocket to a room, within limits of rate and of what may wait to be read. */
final class RoomSocket implements PageLine {
    /** Minutes of a full room's messages. */
    static final int MOST_UNREAD_CHARACTERS = 500_000;

    /** A page sends about 11 a second, and after a stall all of those at once. */
    private static final int MESSAGES_PER_SECOND = 40;

    private static final int MESSAGES_AT_ONCE = 600;
    private static final int CHARACTERS_PER_SECOND = 10_000;
    private static final int CHARACTERS_AT_ONCE = 5 * PageMessage.MOST_BYTES;
    /** Those that make the room tell everyone. More are ignored. */
    private static final int REQUESTS_PER_SECOND = 4;

    private static final int REQUESTS_AT_ONCE = 30;
    private static final int PHRASES_AT_ONCE = 3;

    /** Lets a hello in. */
    interface Entrance {
        Room enter(PageLine line, JsonReader hello);
    }

    private final Session session;
    private final String address;
    private final Entrance entrance;
    private final AtomicInteger unread = new AtomicInteger();
    private final Bucket messages = bucket(MESSAGES_AT_ONCE, MESSAGES_PER_SECOND, 1);
    private final Bucket characters = bucket(CHARACTERS_AT_ONCE, CHARACTERS_PER_SECOND, 1);
    private final Bucket requests = bucket(REQUESTS_AT_ONCE, REQUESTS_PER_SECOND, 1);
    private final Bucket phrases = bucket(PHRASES_AT_ONCE, 1, 2);
    private volatile @Nullable Room room;
    private volatile boolean closed;

    RoomSocket(Session session, String address, Entrance entrance) {
        this.address = address;
        this.session = session;
        this.entrance = entrance;
    }

    void onText(String text) {
        if (closed) {
            return;
        }
        if (!messages.tryConsume(1) || !characters.tryConsume(text.length() + 1L)) {
            refuse(RoomError.TOO_MANY_MESSAGES);
            return;
        }
        try {
            take(new JsonReader(JsonReader.parse(text)));
        } catch (RoomRefusal refusal) {
            refuse(refusal.error());
        } catch (FormatException e) {
            refuse(RoomError.BAD_MESSAGE);
        } catch (JdbiException | Refusal e) {
            refuse(RoomError.BUSY);
        }
    }

    /** It may be told so while its room is sending, so the room finds out when it next asks. */
    void onClose() {
        closed = true;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public void send(String text) {
        if (closed) {
            return;
        }
        if (unread.getAndAdd(text.length()) > MOST_UNREAD_CHARACTERS) {
            closed = true;
            session.disconnect();
            return;
        }
        session.sendText(text, Callback.from(() -> unread.addAndGet(-text.length()), failure -> closed = true));
    }

    @Override
    public void close() {
        closed = true;
        session.close();
    }

    private void take(JsonReader json) {
        Room entered = room;
        if (entered == null) {
            room = entrance.enter(this, json);
            return;
        }
        PageMessage message = PageMessage.read(json);
        if (isWithinLimit(message)) {
            entered.onMessage(this, message);
        }
    }

    private boolean isWithinLimit(PageMessage message) {
        if (message instanceof PageMessage.Say) {
            return phrases.tryConsume(1);
        }
        return !(message instanceof HostOrder || message instanceof PageMessage.Sit) || requests.tryConsume(1);
    }

    private static Bucket bucket(int capacity, int refill, int seconds) {
        return Bucket.builder()
                .addLimit(rule -> rule.capacity(capacity).refillGreedy(refill, Duration.ofSeconds(seconds)))
                .build();
    }
}

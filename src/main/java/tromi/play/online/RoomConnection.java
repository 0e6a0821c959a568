package tromi.play.online;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.versus.room.Hello;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomError;
import tromi.versus.room.ServerMessage;

/** A page's line to a room, which it opens again whenever it drops or falls silent. */
final class RoomConnection {
    /** The server speaks every second. */
    private static final int SILENCE_MILLIS = 4000;

    private static final int RETRY_MILLIS = 1000;
    private static final int FIRST_TRIES = 4;
    private static final int LATER_TRIES = 40;

    /** Hears of it. */
    interface Listener {
        void onMessage(ServerMessage message);

        void onDrop();
    }

    private final Dialer dialer;
    private final DoubleSupplier clock;
    private final Listener listener;
    private String room = "";
    private Hello hello;
    private @Nullable Attempt attempt;
    private double retryAt = Double.POSITIVE_INFINITY;
    private int triesLeft;

    RoomConnection(Dialer dialer, DoubleSupplier clock, Hello hello, Listener listener) {
        this.dialer = dialer;
        this.clock = clock;
        this.hello = hello;
        this.listener = listener;
    }

    void open(String id) {
        room = id;
        triesLeft = FIRST_TRIES;
        dial();
    }

    /** Whether the room has welcomed the page on the present socket. */
    boolean isOpen() {
        return attempt != null && attempt.welcomed;
    }

    /** Whether the room has yet to be created. */
    boolean creates() {
        return hello.creates();
    }

    /** It is lost unless the line is open. */
    void send(PageMessage message) {
        if (attempt != null && attempt.welcomed) {
            attempt.socket.send(message.json().toString());
        }
    }

    void close() {
        retryAt = Double.POSITIVE_INFINITY;
        Attempt closed = attempt;
        attempt = null;
        if (closed != null) {
            closed.socket.close();
        }
    }

    void poll() {
        double now = clock.getAsDouble();
        if (attempt != null && now - attempt.heardAt > SILENCE_MILLIS) {
            drop();
        }
        if (now >= retryAt) {
            dial();
        }
    }

    private void dial() {
        close();
        attempt = new Attempt();
    }

    private void drop() {
        double earliest = attempt == null ? 0 : attempt.dialledAt + RETRY_MILLIS;
        close();
        if (--triesLeft > 0) {
            retryAt = earliest;
            listener.onDrop();
        } else {
            listener.onMessage(new ServerMessage.Refused(RoomError.UNREACHABLE));
        }
    }

    private static ServerMessage read(String text) {
        try {
            return ServerMessage.read(new JsonReader(JsonReader.parse(text)));
        } catch (FormatException unreadable) {
            return new ServerMessage.Refused(RoomError.BAD_MESSAGE);
        }
    }

    /** One socket. Once another has taken its place, it is not listened to. */
    private final class Attempt implements Dialer.Listener {
        private final double dialledAt = clock.getAsDouble();
        private final Dialer.Socket socket = dialer.open(room, this);
        private double heardAt = dialledAt;
        private boolean welcomed;

        @Override
        public void onOpen() {
            if (attempt == this) {
                heardAt = clock.getAsDouble();
                socket.send(hello.json().toString());
            }
        }

        @Override
        public void onText(String text) {
            if (attempt != this) {
                return;
            }
            heardAt = clock.getAsDouble();
            ServerMessage message = read(text);
            if (message instanceof ServerMessage.Welcome) {
                welcomed = true;
                triesLeft = LATER_TRIES;
                hello = hello.again();
            }
            listener.onMessage(message);
        }

        @Override
        public void onClose() {
            if (attempt == this) {
                drop();
            }
        }
    }
}

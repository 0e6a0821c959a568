package tromi.server.rooms;

import com.eclipsesource.json.Json;
import java.net.Socket;
import java.util.function.UnaryOperator;
import tromi.play.online.Dialer;
import tromi.rules.json.JsonReader;
import tromi.versus.room.Hello;
import tromi.versus.room.PageMessage;

/** One page's way to a simulated server. As with TCP, each direction of a socket keeps its order. */
final class SimulatedNetwork implements Dialer {
    /** One way, in milliseconds. */
    double delay = 20;

    double jitter;
    String address = "home";
    /** A changed page alters what it hears and says. Null drops a message. */
    UnaryOperator<String> hearing = text -> text;

    UnaryOperator<String> saying = text -> text;

    private final SimulatedServer server;
    private double stalledUntil;
    private double downUntil;
    private Line latest;

    SimulatedNetwork(SimulatedServer server) {
        this.server = server;
    }

    /** All is held up, and then arrives. */
    void stall(double millis) {
        stalledUntil = server.time() + millis;
    }

    /** What is on its way is lost, and no socket opens for so long. Each end may or may not be told. */
    void cut(double millis, boolean noticed) {
        downUntil = server.time() + millis;
        Line line = latest;
        line.dead = true;
        line.open &= !noticed;
        if (noticed) {
            line.page.onClose();
        }
    }

    @Override
    public Socket open(String room, Listener listener) {
        Line line = new Line(room, listener);
        latest = line;
        line.dead = server.time() < downUntil;
        // The handshakes of TCP, TLS and the WebSocket.
        line.downAt = server.time() + 6 * delay;
        line.down(listener::onOpen);
        return new Socket() {
            @Override
            public void send(String text) {
                String said = saying.apply(text);
                line.up(() -> line.receive(said));
            }

            @Override
            public void close() {
                line.up(() -> line.open = false);
            }
        };
    }

    private double arrivalAfter(double earlier) {
        return Math.max(earlier, Math.max(stalledUntil, server.time()) + delay + server.random.nextDouble() * jitter);
    }

    private final class Line implements PageLine {
        private final String id;
        private final Listener page;
        private boolean dead;
        private boolean open = true;
        private double upAt;
        private double downAt;
        private Room room;

        Line(String id, Listener page) {
            this.id = id;
            this.page = page;
        }

        @Override
        public String address() {
            return address;
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void send(String text) {
            String heard = hearing.apply(text);
            if (open && heard != null) {
                down(() -> page.onText(heard));
            }
        }

        @Override
        public void close() {
            open = false;
            down(page::onClose);
        }

        private void receive(String text) {
            JsonReader json = new JsonReader(Json.parse(text));
            try {
                if (open && room == null) {
                    room = server.rooms.enter(id, this, Hello.read(json));
                } else if (open) {
                    room.onMessage(this, PageMessage.read(json));
                }
            } catch (RoomRefusal refusal) {
                refuse(refusal.error());
            }
        }

        private void up(Runnable arrival) {
            upAt = arrivalAfter(upAt);
            carry(upAt, arrival);
        }

        private void down(Runnable arrival) {
            downAt = arrivalAfter(downAt);
            carry(downAt, arrival);
        }

        private void carry(double time, Runnable arrival) {
            server.at(time, () -> {
                if (!dead) {
                    arrival.run();
                }
            });
        }
    }
}

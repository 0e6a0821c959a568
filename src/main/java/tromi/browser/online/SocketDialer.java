package tromi.browser.online;

import java.net.Socket;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.websocket.WebSocket;
import tromi.play.community.ServerApi;
import tromi.play.online.Dialer;

/** Opens the browser's WebSockets to one server's rooms. */
record SocketDialer(ServerApi server) implements Dialer {
    @Override
    public Socket open(String room, Listener listener) {
        WebSocket socket = connect("ws" + server.addressOf("rooms/" + room).substring("http".length()));
        if (socket == null) {
            // It stays silent, and so is given up on like any other.
            return new Line(null);
        }
        socket.addEventListener("open", (Event event) -> listener.onOpen());
        socket.addEventListener("message", (MessageEvent event) -> listener.onText(event.getDataAsString()));
        socket.addEventListener("close", (Event event) -> listener.onClose());
        return new Line(socket);
    }

    /** Null if the browser refuses, as it does a plain server to a secure page. */
    private static @Nullable WebSocket connect(String address) {
        try {
            return new WebSocket(address);
        } catch (RuntimeException refused) {
            return null;
        }
    }

    private record Line(@Nullable WebSocket socket) implements Socket {
        private static final int OPEN = 1;

        @Override
        public void send(String text) {
            if (socket != null && socket.getReadyState() == OPEN) {
                socket.send(text);
            }
        }

        @Override
        public void close() {
            if (socket != null) {
                socket.close();
            }
        }
    }
}

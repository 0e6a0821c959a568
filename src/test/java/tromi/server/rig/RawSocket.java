package tromi.server.rig;

import com.eclipsesource.json.Json;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import tromi.browser.rig.Patience;

/** A WebSocket to a room that says whatever it is told to, and reads only when asked. */
public final class RawSocket implements WebSocket.Listener, AutoCloseable {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final WebSocket socket;
    private volatile String ending;

    public RawSocket(String server, String room) {
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(RemotePage.addressOf(server, room), this)
                .join();
    }

    /** Says whether it went out. */
    public boolean send(Object message) {
        return socket.sendText(message.toString(), true)
                .handle((sent, failure) -> failure == null)
                .join();
    }

    /** Reads until the server has closed it, and returns the last that it said: an error's id, or else the status. */
    public String readToEnd() {
        socket.request(Long.MAX_VALUE);
        Patience.await("the socket to close", () -> ending != null);
        String last = heard.isEmpty() ? "" : heard.get(heard.size() - 1);
        return last.contains("refused") ? Json.parse(last).asObject().getString("error", "") : ending;
    }

    public List<String> heard() {
        return heard;
    }

    @Override
    public void onOpen(WebSocket opened) {}

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        heard.add(text.toString());
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        ending = String.valueOf(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        ending = "1006";
    }

    @Override
    public void close() {
        socket.abort();
    }
}

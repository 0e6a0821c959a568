package tromi.browser.online;

import java.util.Objects;
import java.util.function.Supplier;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import tromi.browser.app.AppContext;
import tromi.play.online.Dialer;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomListener;
import tromi.versus.Round;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomCode;

/** A client of a room, on the browser's sockets, clock and timer. */
final class RoomStay {
    final RoomClient client;
    final Hello hello;
    private final int timer;

    /** The listener first hears of it after this has returned. */
    RoomStay(AppContext context, Hello hello, String code, RoomListener listener) {
        this.hello = hello;
        Supplier<String> codes = () -> hello.creates() ? RoomCode.random(context.platform::entropy) : code;
        Dialer dialer = new SocketDialer(Objects.requireNonNull(context.server).api());
        client = new RoomClient(dialer, Performance::now, hello, codes, listener);
        client.enter();
        timer = Window.setInterval(client::poll, RoomClient.POLL_MILLIS);
    }

    /** Whether the page has a seat in a match that is under way. */
    boolean isSeated() {
        OnlineRound round = client.round();
        return round != null && round.ownSeat() != Round.NOBODY;
    }

    /** Unless it is for good, the room keeps the page's place for a while. */
    void end(boolean forGood) {
        Window.clearInterval(timer);
        if (forGood) {
            client.leave();
        } else {
            client.disconnect();
        }
    }
}

package tromi.server.rig;

import java.net.http.HttpClient;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tromi.engine.Handling;
import tromi.play.online.RoomClient;
import tromi.server.Secrets;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomCode;

/** Pages that reach rooms over real WebSockets. All run on one thread, as a page does. */
public final class RemotePages implements AutoCloseable {
    final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    final HttpClient http = HttpClient.newBuilder().executor(Runnable::run).build();
    final String release;
    private final List<RemotePage> pages = new CopyOnWriteArrayList<>();
    private final Random random = new Random();

    public RemotePages(String release) {
        this.release = release;
        thread.scheduleAtFixedRate(() -> pages.forEach(RemotePage::tick), 0, 16_667, TimeUnit.MICROSECONDS);
    }

    /** Returns once the room has answered. */
    public RemotePage create(String server, String name) {
        return enter(server, hello(name, "", true), () -> RoomCode.random(random::nextInt));
    }

    public RemotePage join(String server, String room, String name, String token) {
        return enter(server, hello(name, token, false), () -> room);
    }

    public RemotePage enter(String server, Hello hello, Supplier<String> codes) {
        RemotePage page = new RemotePage(this, server, pages.size(), hello, codes);
        page.act(RoomClient::enter);
        pages.add(page);
        page.await("the room", client -> client.room() != null || client.error() != null);
        return page;
    }

    public Hello hello(String name, String token, boolean creates) {
        return new Hello(release, Secrets.token(), name, token, Handling.USUAL, true, creates);
    }

    @Override
    public void close() {
        pages.forEach(page -> page.act(RoomClient::leave));
        thread.shutdown();
    }
}

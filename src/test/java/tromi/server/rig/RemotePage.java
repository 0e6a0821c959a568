package tromi.server.rig;

import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tromi.browser.rig.Patience;
import tromi.engine.Game;
import tromi.play.online.Dialer;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomListener;
import tromi.versus.BotLevel;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.Hello;
import tromi.versus.room.MatchOutcome;

/** One of {@link RemotePages}, from an address of its own behind a proxy. */
public final class RemotePage implements Dialer, RoomListener {
    /** Null for one who presses nothing, or presses at random. */
    public volatile BotLevel skill;

    public volatile boolean pressesAtRandom;

    /** They see each message as it leaves and as it arrives. */
    public volatile Consumer<String> onSent = text -> {};

    public volatile Consumer<String> onHeard = text -> {};
    public final List<ForfeitReason> forfeits = new CopyOnWriteArrayList<>();

    private final RemotePages pages;
    private final String server;
    private final int number;
    private final RoomClient client;
    private OnlineRound handsRound;
    private Consumer<Game> hands;

    RemotePage(RemotePages pages, String server, int number, Hello hello, Supplier<String> codes) {
        this.pages = pages;
        this.server = server;
        this.number = number;
        client = new RoomClient(this, RemotePage::now, hello, codes, this);
    }

    public static URI addressOf(String server, String room) {
        return URI.create(server.replace("http:", "ws:") + "api/v1/rooms/" + room);
    }

    public <T> T ask(Function<RoomClient, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(client), pages.thread)
                .join();
    }

    public void act(Consumer<RoomClient> action) {
        CompletableFuture.runAsync(() -> action.accept(client), pages.thread).join();
    }

    public void await(String what, Predicate<RoomClient> condition) {
        Patience.await(what, () -> ask(condition::test));
    }

    /** Once the latest match has been stored. */
    public MatchOutcome awaitOutcome() {
        await(
                "the replay",
                in -> in.room().last() != null && !in.room().last().replay().isEmpty());
        return ask(in -> in.room().last());
    }

    void tick() {
        client.poll();
        if (client.round() != null) {
            client.round().tick(now());
        }
    }

    @Override
    public void onRound(OnlineRound round) {
        if ((skill != null || pressesAtRandom) && round != handsRound) {
            handsRound = round;
            hands = skill != null
                    ? new BotHands(round, skill, 22)::onFrame
                    : new RandomHands(round, 100 * number + round.number())::onFrame;
        }
    }

    @Override
    public void onFrame(int seat, Game game, int events) {
        if (hands != null && seat == handsRound.ownSeat()) {
            hands.accept(game);
        }
    }

    @Override
    public void onOut(int seat, ForfeitReason reason) {
        forfeits.add(reason);
    }

    @Override
    public Socket open(String room, Listener listener) {
        CompletableFuture<WebSocket> opening = pages.http
                .newWebSocketBuilder()
                .header("X-Forwarded-For", "10.255." + (number >> 8) + "." + (number & 255))
                .buildAsync(addressOf(server, room), new Receiver(listener));
        opening.whenCompleteAsync(
                (socket, failure) ->
                        (failure == null ? (Runnable) listener::onOpen : (Runnable) listener::onClose).run(),
                pages.thread);
        return new Socket() {
            /** One send must be over before the next begins. */
            private CompletableFuture<WebSocket> sent = opening;

            @Override
            public void send(String text) {
                onSent.accept(text);
                sent = sent.thenCompose(socket -> socket.sendText(text, true));
            }

            @Override
            public void close() {
                sent = sent.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
            }
        };
    }

    private static double now() {
        return System.nanoTime() / 1e6;
    }

    private final class Receiver implements WebSocket.Listener {
        private final Dialer.Listener page;
        private final StringBuilder parts = new StringBuilder();

        Receiver(Dialer.Listener page) {
            this.page = page;
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                String text = parts.toString();
                parts.setLength(0);
                onHeard.accept(text);
                pages.thread.execute(() -> page.onText(text));
            }
            socket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            pages.thread.execute(page::onClose);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            pages.thread.execute(page::onClose);
        }
    }
}

package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.Patience;
import tromi.play.online.RoomClient;
import tromi.rules.Modes;
import tromi.server.rig.RemotePage;
import tromi.server.rig.RemotePages;
import tromi.server.rig.ServerProcess;
import tromi.versus.BotLevel;
import tromi.versus.MatchSetup;
import tromi.versus.room.HostOrder;
import tromi.versus.room.RoomOptions;

/**
 * 250 matches at once on the jar. Its 500 pages run on one thread of this process, which has time for the bot in only
 * some of them; the rest press buttons at random.
 */
class RoomBenchmark {
    private static final int MATCHES = 250;
    private static final int MATCHES_PER_BOT_MATCH = 25;
    private static final int WARM_UP_SECONDS = 20;
    private static final int SECONDS = 60;
    /** A page in play sends ten times a second. Far fewer means that the pages fell behind, and the load was too low. */
    private static final int LEAST_RELAYS_PER_SECOND = 8;
    /** A WebSocket frame's header, with its mask. */
    private static final int HEADER_BYTES = 6;

    private static final Pattern AT = Pattern.compile("\"at\":(\\d+)");

    private final Queue<Long> delays = new ConcurrentLinkedQueue<>();
    private final AtomicLong sentBytes = new AtomicLong();
    private final AtomicLong heardBytes = new AtomicLong();

    @Test
    void twoHundredAndFiftyMatches(@TempDir Path data) throws IOException {
        try (ServerProcess server = new ServerProcess("--data", data.toString()).start();
                RemotePages pages = new RemotePages(server.release())) {
            List<RemotePage> hosts = IntStream.range(0, MATCHES)
                    .mapToObj(match -> begin(server.address(), pages, match % MATCHES_PER_BOT_MATCH == 0))
                    .toList();
            Patience.rest(WARM_UP_SECONDS * 1000L);
            delays.clear();
            sentBytes.set(0);
            heardBytes.set(0);
            Duration before = server.processorTime();
            Patience.rest(SECONDS * 1000L);
            long[] sorted = delays.stream().mapToLong(Long::longValue).sorted().toArray();
            double playerSeconds = 2.0 * MATCHES * SECONDS;
            System.out.printf(
                    "%d matches: %,d relays, median %.2f ms, 99th percentile %.2f ms, worst %.0f ms; %.0f bytes up and %.0f down a second"
                            + " for each player; the server took %.2f cores%n",
                    MATCHES,
                    sorted.length,
                    sorted[sorted.length / 2] / 1e6,
                    sorted[sorted.length / 100 * 99] / 1e6,
                    sorted[sorted.length - 1] / 1e6,
                    sentBytes.get() / playerSeconds,
                    heardBytes.get() / playerSeconds,
                    server.processorTime().minus(before).toMillis() / 1000.0 / SECONDS);
            assertThat(sorted.length / playerSeconds).isGreaterThan(LEAST_RELAYS_PER_SECOND);
            for (RemotePage host : hosts) {
                assertThat(host.<Boolean>ask(
                                client -> client.isConnected() && client.room().playing()))
                        .isTrue();
                assertThat(host.forfeits).isEmpty();
            }
        }
    }

    private RemotePage begin(String server, RemotePages pages, boolean byBots) {
        RemotePage host = pages.create(server, "Host");
        RemotePage guest = pages.join(server, host.ask(RoomClient::code), "Friend", "");
        for (RemotePage page : List.of(host, guest)) {
            page.skill = byBots ? BotLevel.BEGINNER : null;
            page.pressesAtRandom = !byBots;
        }
        measure(host, guest);
        measure(guest, host);
        host.act(client ->
                client.send(new HostOrder.SetOptions(new RoomOptions(Modes.VERSUS, MatchSetup.MOST_TO_WIN, true))));
        host.act(client -> client.send(new HostOrder.Start()));
        return host;
    }

    /** From one page's sending of some frames until they have reached the other, so with both ends' sockets. */
    private void measure(RemotePage from, RemotePage to) {
        Map<String, Long> sentAt = new ConcurrentHashMap<>();
        from.onSent = text -> {
            sentBytes.addAndGet(text.length() + HEADER_BYTES);
            Matcher at = AT.matcher(text);
            if (at.find()) {
                sentAt.put(at.group(1), System.nanoTime());
            }
        };
        to.onHeard = text -> {
            heardBytes.addAndGet(text.length() + HEADER_BYTES);
            Matcher at = AT.matcher(text);
            Long sent = at.find() ? sentAt.remove(at.group(1)) : null;
            if (sent != null) {
                delays.add(System.nanoTime() - sent);
            }
        };
    }
}

package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.Patience;
import tromi.leaderboard.api.Pairing;
import tromi.play.online.RoomClient;
import tromi.rules.Modes;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Nginx;
import tromi.server.rig.Postgres;
import tromi.server.rig.RemotePage;
import tromi.server.rig.RemotePages;
import tromi.server.rig.ServerProcess;
import tromi.versus.MatchFile;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.HostOrder;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomOptions;

/** Two instances of the jar behind nginx, on one PostgreSQL. */
class ClusterSoak {
    private static final int ROOMS = 16;

    private record Pair(RemotePage host, RemotePage guest) {}

    @Test
    void roomsMeetAndQuickMatchesPairAndAnInstancesEndHarmsOnlyItsOwn(@TempDir Path folder)
            throws IOException, SQLException {
        try (Postgres postgres = new Postgres()) {
            String url = postgres.newDatabase();
            try (ServerProcess one = new ServerProcess("--database", url).start();
                    ServerProcess other = new ServerProcess("--database", url).start();
                    Nginx nginx = new Nginx(folder, List.of(one, other));
                    RemotePages pages = new RemotePages(one.release())) {
                pairAcross(one, other, nginx.address(), pages);
                List<Pair> pairs = Stream.generate(() -> begin(nginx.address(), pages))
                        .limit(ROOMS)
                        .toList();
                List<Pair> doomed =
                        pairs.stream().filter(pair -> isOn(one, pair, pages)).toList();
                List<Pair> spared =
                        pairs.stream().filter(pair -> isOn(other, pair, pages)).toList();
                assertThat(doomed).hasSize(ROOMS - spared.size()).hasSizeBetween(1, ROOMS - 1);
                pairs.forEach(pair ->
                        pair.guest().await("play", client -> client.round().frames() > 120));

                one.kill();
                doomed.forEach(pair ->
                        pair.host().await("the loss of the room", client -> client.error() == RoomError.NO_ROOM));
                List<Pair> newer = Stream.generate(() -> begin(nginx.address(), pages))
                        .limit(4)
                        .toList();
                newer.forEach(pair -> pair.guest().act(RoomClient::leave));
                newer.forEach(pair -> pair.host().awaitOutcome());

                other.askToStop();
                Patience.rest(3000);
                assertThat(other.isRunning()).isTrue();
                assertThat(pages.create(nginx.address(), "Late").<RoomError>ask(RoomClient::error))
                        .isEqualTo(RoomError.STOPPING);
                spared.forEach(pair -> pair.guest().act(client -> client.round().giveUp()));
                Patience.await("the stop", () -> !other.isRunning());
                spared.forEach(pair -> assertThat(pair.host().forfeits).containsExactly(ForfeitReason.GAVE_UP));
                assertThat(Jdbi.create(url)
                                .<List<String>, RuntimeException>withHandle(
                                        handle -> handle.select("SELECT file FROM matches")
                                                .mapTo(String.class)
                                                .list()))
                        .hasSize(1 + newer.size() + spared.size())
                        .allMatch(file -> MatchFile.parse(file).verified().winner() == 0);
                System.out.printf(
                        "%d rooms: %d lost with the killed instance, %d played on and were stored%n",
                        ROOMS, doomed.size(), spared.size());
            }
        }
    }

    private static void pairAcross(ServerProcess one, ServerProcess other, String proxy, RemotePages pages) {
        List<ApiClient> players = List.of(
                new ApiClient(List.of(one.address())).join("Ana"), new ApiClient(List.of(other.address())).join("Bo"));
        JsonObject body = Json.object().add("release", one.release());
        players.get(0).post("quick-match", body).ok();
        String room =
                Pairing.read(players.get(1).post("quick-match", body).ok()).room();
        assertThat(Pairing.read(players.get(0).post("quick-match", body).ok()).room())
                .isEqualTo(room);
        RemotePage ana = pages.join(proxy, room, "", players.get(0).membership().token());
        pages.join(proxy, room, "", players.get(1).membership().token()).act(RoomClient::leave);
        assertThat(ana.awaitOutcome().ratingChanges()).containsExactly(162, -162);
    }

    private static Pair begin(String proxy, RemotePages pages) {
        RemotePage host = pages.create(proxy, "Host");
        RemotePage guest = pages.join(proxy, host.ask(RoomClient::code), "Friend", "");
        host.act(client -> client.send(new HostOrder.SetOptions(new RoomOptions(Modes.VERSUS, 1, true))));
        host.act(client -> client.send(new HostOrder.Start()));
        guest.await("the round", client -> client.round() != null);
        return new Pair(host, guest);
    }

    private static boolean isOn(ServerProcess instance, Pair pair, RemotePages pages) {
        return pages.join(instance.address(), pair.host().ask(RoomClient::code), "Watcher", "")
                        .ask(RoomClient::error)
                == null;
    }
}

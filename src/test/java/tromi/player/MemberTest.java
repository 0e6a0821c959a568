package tromi.player;

import com.eclipsesource.json.Json;
import java.net.BindException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tromi.leaderboard.api.ModerationEntry;
import tromi.play.community.TicketOrder;
import tromi.rules.Modes;
import tromi.server.rig.LocalServer;

/** A test of the page's side of a community, against a real server. Its tests share that, so each uses names of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class MemberTest {
    LocalServer server;

    @BeforeAll
    void start(@TempDir Path folder) throws BindException {
        server = new LocalServer(folder);
    }

    @AfterAll
    void stop() {
        server.close();
    }

    MemberTab joined(String name) {
        return MemberTab.joined(server, name);
    }

    MemberTab withTickets(String name) {
        MemberTab tab = joined(name);
        tab.fetchTickets(TicketOrder.of(Modes.TROMI));
        return tab;
    }

    ModerationEntry moderate(String kind, String name, String newName) {
        return ModerationEntry.read(server.admin()
                .post(
                        "actions",
                        Json.object().add("kind", kind).add("target", name).add("name", newName))
                .ok());
    }
}

package tromi.play.community;

import com.eclipsesource.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.Membership;
import tromi.player.Player;
import tromi.player.Saves;

/** Which of this browser's players have joined one server. A token is kept under its server's address, and used for no other. */
public final class Memberships {
    public static final String MEMBERSHIP = "membership.";

    private final Saves saves;
    private final String server;

    public Memberships(Saves saves, String server) {
        this.saves = saves;
        this.server = server;
    }

    /** Null if they have not joined. */
    public @Nullable Membership of(@Nullable Player player) {
        for (String accountId :
                player == null ? List.<String>of() : saves.players().accountIds(player)) {
            Membership membership = saves.documents()
                    .read(nameOf(accountId), json -> json.text("server").equals(server) ? Membership.read(json) : null);
            if (membership != null) {
                return membership;
            }
        }
        return null;
    }

    public void save(Player player, Membership membership) {
        String accountId = saves.players().accountIdToSave(player);
        saves.documents()
                .write(
                        nameOf(accountId),
                        Json.object()
                                .add("server", server)
                                .add("account", accountId)
                                .merge(membership.json()));
    }

    public void forget(Player player) {
        saves.players()
                .accountIds(player)
                .forEach(accountId -> saves.documents().remove(nameOf(accountId)));
    }

    private String nameOf(String accountId) {
        return MEMBERSHIP + accountId + "." + ServerApi.encode(server);
    }
}

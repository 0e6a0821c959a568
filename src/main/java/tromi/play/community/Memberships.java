package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.Membership;
import tromi.player.Player;
import tromi.player.Saves;
import tromi.player.ServerDocuments;
import tromi.rules.json.JsonReader;

/** Which of this browser's players have joined one server. A token is kept under its server's address, and used for no other. */
public final class Memberships {
    private final Saves saves;
    private final String server;

    public Memberships(Saves saves, String server) {
        this.saves = saves;
        this.server = server;
    }

    /** Null if they have not joined, or the server no longer knows this device. */
    public @Nullable Membership of(@Nullable Player player) {
        Registration kept = registrationOf(player);
        return kept == null || kept.isRevoked() ? null : new Membership(kept.token(), kept.name(), "");
    }

    /** Null if they have not joined. */
    public @Nullable Registration registrationOf(@Nullable Player player) {
        for (String name : documentsOf(player)) {
            Registration kept = saves.documents()
                    .read(name, json -> json.text("server").equals(server) ? Registration.read(json) : null);
            if (kept != null) {
                return kept;
            }
        }
        return null;
    }

    /** The recovery code is not kept: it is for when this device is lost. */
    public void save(Player player, Membership membership) {
        String accountId = saves.players().accountIdToSave(player);
        forget(player);
        saves.documents()
                .replace(
                        nameOf(accountId),
                        Json.object()
                                .add("server", server)
                                .add("account", accountId)
                                .add("name", membership.name())
                                .add("token", membership.token()),
                        Registration::read);
    }

    /** Sets these members of their document, if they have one. */
    void update(Player player, JsonObject members) {
        for (String name : documentsOf(player)) {
            JsonObject document = saves.documents().read(name, JsonReader::json);
            if (document != null) {
                saves.documents().write(name, new JsonObject(document).merge(members));
            }
        }
    }

    void forget(Player player) {
        documentsOf(player).forEach(saves.documents()::remove);
    }

    private List<String> documentsOf(@Nullable Player player) {
        return player == null
                ? List.of()
                : saves.players().accountIds(player).stream().map(this::nameOf).toList();
    }

    private String nameOf(String accountId) {
        return ServerDocuments.MEMBERSHIP + accountId + "." + ServerApi.encode(server);
    }
}

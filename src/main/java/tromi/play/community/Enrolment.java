package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tromi.leaderboard.api.LinkCode;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.PlayerPage;
import tromi.play.words.Labels;
import tromi.player.Player;
import tromi.player.Saves;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;
import tromi.text.Text;

/** Joining a server, linking devices to a name there, and leaving. */
public final class Enrolment {
    private final Saves saves;
    private final MemberCalls calls;
    private final Memberships memberships;
    private final OutboxStore entries;
    private final Runnable onToken;

    /** Kept until a join is answered, so that a lost answer does not leave the name taken. */
    private String attempt = "";

    /** {@code onToken} runs when a player has got one. */
    Enrolment(Saves saves, MemberCalls calls, OutboxStore entries, Runnable onToken) {
        this.saves = saves;
        this.calls = calls;
        this.entries = entries;
        this.onToken = onToken;
        memberships = calls.memberships();
    }

    /** The player is asked for only when the server has given the name, so a guest does not take one that is refused. */
    public void join(
            String name,
            Supplier<Player> player,
            BiConsumer<Player, Membership> onJoined,
            Consumer<Failure> onFailure) {
        if (attempt.isEmpty()) {
            attempt = saves.platform().newId() + saves.platform().newId();
        }
        calls.anonymous()
                .post(
                        "players",
                        Json.object().add("name", name).add("attempt", attempt),
                        Membership::read,
                        membership -> {
                            attempt = "";
                            Player joiner = player.get();
                            memberships.save(joiner, membership);
                            onToken.run();
                            onJoined.accept(joiner, membership);
                        },
                        onFailure);
    }

    /** With a link code or a recovery code. Its owner becomes the current player, who may be new here. */
    public void link(String code, Consumer<Player> onLinked, Consumer<Failure> onFailure) {
        calls.anonymous()
                .post(
                        "devices",
                        Json.object().add("code", code),
                        this::readWithUsableName,
                        membership -> {
                            Player player = saves.players().signIn(localNameOf(membership.name()));
                            memberships.save(player, membership);
                            onToken.run();
                            onLinked.accept(player);
                        },
                        onFailure);
    }

    /** Takes in a new name that a moderator gave them, and the games of their other devices. */
    public void catchUp(Player player, Runnable onDone, Consumer<Failure> onFailure) {
        String token = calls.tokenOf(player);
        calls.get(
                player,
                "players/me",
                PlayerPage::read,
                page -> {
                    Registration kept = memberships.registrationOf(player);
                    if (kept == null || !kept.token().equals(token)) {
                        return;
                    }
                    if (!kept.name().equals(page.name())) {
                        memberships.update(player, Json.object().add("name", page.name()));
                        calls.listener()
                                .onNews(Text.of(
                                        "join.renamed",
                                        "before",
                                        Labels.isolated(kept.name()),
                                        "name",
                                        Labels.isolated(page.name())));
                        calls.listener().onChange();
                    }
                    if (page.games() == kept.mergedGames()) {
                        onDone.run();
                    } else {
                        new GameMerge(saves.players(), calls, player)
                                .start(Math.min(page.games(), kept.mergedGames()), onDone, onFailure);
                    }
                },
                onFailure);
    }

    /** Its picture leads to the server's own copy of the game, which a phone can reach wherever this page came from. */
    public void newLinkCode(Player player, Consumer<LinkCode> onCode, Consumer<Failure> onFailure) {
        JsonObject body = Json.object().add("address", calls.anonymous().address() + TypedCode.LINK);
        calls.post(player, "players/me/link-code", body, LinkCode::read, onCode, onFailure);
    }

    public void newRecoveryCode(Player player, Consumer<String> onCode, Consumer<Failure> onFailure) {
        calls.post(player, "players/me/recovery-code", Json.object(), json -> json.text("recovery"), onCode, onFailure);
    }

    /** It does not wait for the server, so that a shared computer can always be left clean. */
    public void signOut(Player player) {
        String token = calls.tokenOf(player);
        forget(player);
        if (!token.isEmpty()) {
            calls.anonymous().withToken(token).delete("devices/me", () -> {}, failure -> {});
        }
    }

    /** Deletes their name and games on the server. This device keeps its own. */
    public void leave(Player player, Runnable onLeft, Consumer<Failure> onFailure) {
        calls.anonymous()
                .withToken(calls.tokenOf(player))
                .delete(
                        "players/me",
                        () -> {
                            forget(player);
                            onLeft.run();
                        },
                        onFailure);
    }

    private void forget(Player player) {
        entries.of(player).forEach(entries::remove);
        memberships.forget(player);
    }

    /** A player here may have another name on the server. */
    private String localNameOf(String serverName) {
        for (Player player : saves.players().players()) {
            Registration kept = memberships.registrationOf(player);
            if (kept != null && kept.name().equals(serverName)) {
                return player.name();
            }
        }
        return serverName;
    }

    private Membership readWithUsableName(JsonReader json) {
        Membership membership = Membership.read(json);
        Message problem = saves.players().names().problemWith(membership.name());
        if (problem != null) {
            throw new FormatException(problem);
        }
        return membership;
    }
}

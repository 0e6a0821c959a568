package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.Membership;
import tromi.play.words.Labels;
import tromi.player.Player;
import tromi.rules.json.JsonReader;
import tromi.text.Text;

/** Calls a server as one of this browser's players, and keeps what the answers say of their token and of a ban. */
record MemberCalls(ServerApi anonymous, Memberships memberships, CommunityListener listener) {
    private static final Failure NOT_JOINED = new Failure(ApiError.UNKNOWN_TOKEN, "", 0);

    <T> void get(
            Player player,
            String path,
            Function<JsonReader, T> reader,
            Consumer<T> onAnswer,
            Consumer<Failure> onFailure) {
        call(player, onFailure, (api, failed) -> api.get(path, reader, onAnswer, failed));
    }

    <T> void post(
            Player player,
            String path,
            JsonObject body,
            Function<JsonReader, T> reader,
            Consumer<T> onAnswer,
            Consumer<Failure> onFailure) {
        call(player, onFailure, (api, failed) -> api.post(path, body, reader, onAnswer, failed));
    }

    /** For a call that a banned player may not make, so that its success shows a ban to have been lifted. */
    <T> void postUnlessBanned(
            Player player,
            String path,
            JsonObject body,
            Function<JsonReader, T> reader,
            Consumer<T> onAnswer,
            Consumer<Failure> onFailure) {
        post(
                player,
                path,
                body,
                reader,
                answer -> {
                    setBanned(player, false);
                    onAnswer.accept(answer);
                },
                onFailure);
    }

    /** Empty if they have none. */
    String tokenOf(@Nullable Player player) {
        Membership membership = memberships.of(player);
        return membership == null ? "" : membership.token();
    }

    private void call(Player player, Consumer<Failure> onFailure, BiConsumer<ServerApi, Consumer<Failure>> request) {
        String token = tokenOf(player);
        if (token.isEmpty()) {
            onFailure.accept(NOT_JOINED);
            return;
        }
        request.accept(anonymous.withToken(token), failure -> {
            // They may have signed out or linked anew while the call was under way.
            if (token.equals(tokenOf(player))) {
                note(player, failure);
            }
            onFailure.accept(failure);
        });
    }

    private void note(Player player, Failure failure) {
        if (failure.error() == ApiError.BANNED) {
            setBanned(player, true);
        } else if (failure.error() == ApiError.UNKNOWN_TOKEN) {
            memberships.update(player, Json.object().add("token", ""));
            listener.onNews(Text.of("join.revokedNews", "name", Labels.isolated(player.name())));
            listener.onChange();
        }
    }

    private void setBanned(Player player, boolean banned) {
        Registration kept = memberships.registrationOf(player);
        if (kept != null && kept.banned() != banned) {
            memberships.update(player, Json.object().add("banned", banned));
            listener.onNews(Text.of(banned ? "join.banned" : "join.unbanned", "name", Labels.isolated(kept.name())));
            listener.onChange();
        }
    }
}

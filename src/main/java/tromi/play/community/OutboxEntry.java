package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.player.GameRecordJson;
import tromi.rules.json.JsonReader;

/**
 * A finished game on its way to a server, or what the server said of it. Its replay stays in the replay store.
 *
 * @param time when it was queued
 * @param notBefore the end of a wait that the server asked for; or 0
 * @param refusal final, unless the player sends the game again
 */
public record OutboxEntry(
        String gameId,
        String accountId,
        long time,
        @Nullable Ticket ticket,
        long notBefore,
        @Nullable Receipt receipt,
        @Nullable Failure refusal) {
    public boolean isWaiting() {
        return receipt == null && refusal == null;
    }

    OutboxEntry delayedTo(long end) {
        return new OutboxEntry(gameId, accountId, time, ticket, end, null, null);
    }

    OutboxEntry accepted(Receipt answer) {
        return new OutboxEntry(gameId, accountId, time, ticket, 0, answer, null);
    }

    OutboxEntry refused(Failure reason) {
        return new OutboxEntry(gameId, accountId, time, ticket, 0, null, reason);
    }

    static OutboxEntry read(JsonReader json) {
        return new OutboxEntry(
                json.text("game"),
                json.text("account"),
                GameRecordJson.timeIn(json, "time"),
                json.has("ticket") ? Ticket.read(json.object("ticket")) : null,
                json.has("notBefore") ? GameRecordJson.timeIn(json, "notBefore") : 0,
                json.has("receipt") ? Receipt.read(json.object("receipt")) : null,
                json.has("refusal") ? Failure.read(json.object("refusal"), 0) : null);
    }

    JsonObject json() {
        JsonObject json =
                Json.object().add("game", gameId).add("account", accountId).add("time", time);
        if (ticket != null) {
            json.add("ticket", ticket.json());
        }
        if (notBefore != 0) {
            json.add("notBefore", notBefore);
        }
        if (receipt != null) {
            json.add("receipt", receipt.json());
        }
        return refusal == null ? json : json.add("refusal", refusal.json());
    }
}

package tromi.play.community;

import com.eclipsesource.json.Json;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.boards.DailyGames;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.Saves;

/** All that this browser's players do as members of one server. It makes no request until one of them has joined. */
public final class CommunityClient {
    public final Memberships memberships;
    public final OutboxStore entries;
    public final Outbox outbox;
    public final TicketStock tickets;
    public final Enrolment enrolment;
    private final Saves saves;
    private final MemberCalls calls;

    /** {@code isInUse} says whether the page is in sight. */
    public CommunityClient(
            Saves saves,
            ServerApi anonymous,
            Supplier<Alarm> alarms,
            BooleanSupplier isInUse,
            CommunityListener listener) {
        this.saves = saves;
        memberships = new Memberships(saves, anonymous.address());
        calls = new MemberCalls(anonymous, memberships, listener);
        entries = new OutboxStore(saves, anonymous.address());
        outbox = new Outbox(saves, entries, calls, alarms.get());
        tickets = new TicketStock(calls, saves.platform(), alarms.get(), isInUse);
        enrolment = new Enrolment(saves, calls, entries, this::resume);
    }

    /** For when the server may be within reach again. */
    public void resume() {
        outbox.resume();
        tickets.refill();
    }

    /** Whether a game is sent without being asked for: it is ranked or the server dealt it, and it has a record. */
    public boolean counts(GameSession session) {
        return hasRecord(session) && (session.isRanked() || session.ticket() != null);
    }

    public boolean hasRecord(GameSession session) {
        return session.isKept()
                && saves.players().gameWithId(session.recording().id()) != null;
    }

    /** A game is queued even while the server does not know this device, to be sent when it has been linked again. */
    public void onGameOver(GameSession session) {
        if (counts(session) && memberships.registrationOf(session.player()) != null) {
            outbox.add(session.player(), session.recording().id(), session.ticket());
        }
    }

    /** Each ticket is a try, so none is kept in hand. */
    public void takeTry(Player player, String contestId, Consumer<Ticket> onTicket, Consumer<Failure> onFailure) {
        calls.postUnlessBanned(
                player, "tickets", Json.object().add("contest", contestId), Ticket::read, onTicket, onFailure);
    }

    /** At the server's challenge if they have joined, else at the static one. Best first. */
    public List<GameRecord> dailyTries(@Nullable Player player, int day) {
        Registration kept = memberships.registrationOf(player);
        if (player == null || kept == null || kept.isRevoked() || kept.dailyDay() != day) {
            return DailyGames.of(player, day);
        }
        return player.games().stream()
                .filter(game -> game.seed() == kept.dailySeed() && game.mode().equals(Daily.MODE.id()))
                .filter(game -> !game.details().ranked())
                .sorted(Comparator.comparingInt(GameRecord::score).reversed())
                .toList();
    }
}

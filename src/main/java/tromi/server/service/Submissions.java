package tromi.server.service;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tromi.engine.Game;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardPosition;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.server.Refusal;
import tromi.server.Secrets;
import tromi.server.db.Entry;
import tromi.server.db.Member;
import tromi.server.db.SqlDatabase;
import tromi.server.db.Tables;
import tromi.server.db.TicketTable;

/** Stores verified games, and decides which board each goes on. */
public final class Submissions {
    /** Whether this call stored the game, and the answer to give. */
    public record Outcome(boolean isNew, Receipt receipt) {}

    private final SqlDatabase database;

    public Submissions(SqlDatabase database) {
        this.database = database;
    }

    /** The ticket's id may be empty. {@code now} is when the game arrived, before any wait for its verification. */
    public Outcome submit(Member member, Verifier.Verified game, String ticketId, long now) {
        record Stored(Entry entry, boolean isNew) {}
        Stored stored = database.write(tables -> {
            Members.lockUnlessBanned(tables, member);
            tables.modes().lock(game.replay().setup().mode());
            Optional<Entry> earlier = tables.games().withFingerprint(game.fingerprint());
            if (earlier.isPresent() && !earlier.get().playerId().equals(member.id())) {
                throw new Refusal(ApiError.COPY);
            }
            return new Stored(earlier.orElseGet(() -> add(tables, member, game, ticketId, now)), earlier.isEmpty());
        });
        return new Outcome(stored.isNew(), database.read(tables -> receiptFor(stored.entry(), tables)));
    }

    private static Entry add(Tables tables, Member member, Verifier.Verified game, String ticketId, long now) {
        Replay replay = game.replay();
        Mode mode = replay.setup().mode();
        BoardId board = BoardId.of(GameCategory.unvouched(replay.setup()), mode.id());
        if (!ticketId.isEmpty()) {
            TicketTable.Row ticket =
                    tables.tickets().of(member.id(), ticketId).orElseThrow(() -> new Refusal(ApiError.UNKNOWN_TICKET));
            check(replay, ticket, now);
            tables.tickets().spend(ticketId);
            board = boardFor(replay, ticket, tables, now);
            replay = dealtAs(replay, ticket.ticket().board().category());
        }
        Entry entry = new Entry(
                Secrets.id(), member.id(), board, Entry.meritOf(mode.config().ranking(), replay.claim()), now);
        tables.games().add(entry, game.fingerprint(), replay);
        tables.modes().countGames(mode.id(), 1);
        tables.bests().offer(entry);
        return entry;
    }

    private static void check(Replay replay, TicketTable.Row ticket, long now) {
        Setup setup = replay.setup();
        if (ticket.spent()) {
            throw new Refusal(ApiError.TICKET_SPENT);
        }
        if (!setup.isPlain()
                || !setup.mode().id().equals(ticket.modeId())
                || setup.startState().seed() != ticket.ticket().seed()) {
            throw new Refusal(ApiError.TICKET_MISMATCH);
        }
        long early = ticket.issued() + millisOf(replay) - now;
        if (early > 0) {
            throw new Refusal(ApiError.TOO_SOON, (int) Duration.ofMillis(early).toSeconds() + 1);
        }
    }

    /** A late game on a seed that others had too cannot stand with the games that were dealt at random. */
    private static BoardId boardFor(Replay replay, TicketTable.Row ticket, Tables tables, long now) {
        BoardId board = ticket.ticket().board();
        boolean late = now > ticket.issued() + millisOf(replay) + Ticket.GRACE_MILLIS;
        boolean closed = board.category() == GameCategory.CONTEST
                && tables.contests()
                        .withId(board.subject())
                        .filter(contest -> contest.rules().isOpen(now))
                        .isEmpty();
        if (!late && !closed) {
            return board;
        }
        return BoardId.of(
                board.category() == GameCategory.RANKED ? GameCategory.OFFLINE : GameCategory.CHOSEN_SEED,
                ticket.modeId());
    }

    /** The server knows where the seed came from, whatever the file says. */
    private static Replay dealtAs(Replay replay, GameCategory category) {
        Setup given = replay.setup();
        SeedSource source = category == GameCategory.RANKED ? SeedSource.RANDOM : SeedSource.CHOSEN;
        Setup setup = new Setup(given.mode(), given.startState(), source, given.assists());
        return new Replay(replay.id(), replay.name(), replay.time(), setup, replay.inputLog(), replay.claim());
    }

    private static long millisOf(Replay replay) {
        return replay.claim().frames() * 1000L / Game.FRAMES_PER_SECOND;
    }

    private static Receipt receiptFor(Entry entry, Tables tables) {
        List<BoardId> boards = entry.boards();
        BoardPosition own =
                tables.boards().position(boards.get(0), entry.playerId()).orElse(null);
        BoardPosition week = boards.size() > 1
                ? tables.boards().position(boards.get(1), entry.playerId()).orElse(null)
                : null;
        return new Receipt(
                entry.gameId(),
                entry.board().category(),
                own == null ? 0 : own.best().place(),
                own,
                week);
    }
}

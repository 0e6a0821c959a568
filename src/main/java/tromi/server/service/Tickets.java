package tromi.server.service;

import java.util.Objects;
import java.util.function.Function;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.player.Platform;
import tromi.rules.Mode;
import tromi.server.Refusal;
import tromi.server.Secrets;
import tromi.server.db.ContestTable;
import tromi.server.db.Member;
import tromi.server.db.SqlDatabase;
import tromi.server.db.Tables;

/** Deals the seeds of ranked games, daily challenges and contests. */
public final class Tickets {
    private final SqlDatabase database;
    private final Platform platform;

    public Tickets(SqlDatabase database, Platform platform) {
        this.database = database;
        this.platform = platform;
    }

    public Ticket forMode(Member member, Mode mode) {
        return issue(member, tables -> new Deal(mode, BoardId.of(GameCategory.RANKED, mode.id()), Secrets.seed()));
    }

    public Ticket forDaily(Member member) {
        int day = Daily.dayOf(platform.now());
        BoardId board = new BoardId(GameCategory.DAILY, Daily.MODE.id(), day);
        return issue(
                member, tables -> new Deal(Daily.MODE, board, tables.tickets().dailySeed(day)));
    }

    /** Each is a try, whether or not its game is sent. */
    public Ticket forContest(Member member, String contestId) {
        return issue(member, tables -> {
            ContestTable.Row contest = Refusal.ifMissing(tables.contests().withId(contestId));
            ContestRules rules = contest.rules();
            if (!rules.isOpen(platform.now())) {
                throw new Refusal(ApiError.CONTEST_CLOSED);
            }
            if (rules.tries() > 0 && tables.tickets().countFor(member.id(), contest.board()) >= rules.tries()) {
                throw new Refusal(ApiError.NO_TRIES_LEFT);
            }
            return new Deal(
                    rules.mode(), contest.board(), Objects.requireNonNullElseGet(contest.seed(), Secrets::seed));
        });
    }

    private record Deal(Mode mode, BoardId board, int seed) {}

    private Ticket issue(Member member, Function<Tables, Deal> dealer) {
        return database.write(tables -> {
            Members.lockUnlessBanned(tables, member);
            Deal deal = dealer.apply(tables);
            Ticket ticket = new Ticket(Secrets.id(), deal.seed(), deal.board());
            tables.tickets().add(ticket, member.id(), deal.mode().id(), platform.now());
            return ticket;
        });
    }
}

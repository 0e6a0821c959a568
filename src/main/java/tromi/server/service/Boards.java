package tromi.server.service;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Category;
import tromi.leaderboard.Division;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.Submission;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.LiveRow;
import tromi.leaderboard.api.ModeBoards;
import tromi.leaderboard.api.PlayerBest;
import tromi.leaderboard.api.PlayerPage;
import tromi.player.Platform;
import tromi.player.grade.Standing;
import tromi.server.Refusal;
import tromi.server.db.BoardReader;
import tromi.server.db.Member;
import tromi.server.db.ModeTable;
import tromi.server.db.SqlDatabase;

/** Boards and players' pages, as anyone may read them. */
public final class Boards {
    private static final int RECENT_GAMES = 20;
    private static final int STATIC_ROWS = 200;
    private static final int STATIC_TABLES = 40;
    private static final List<GameCategory> OF_A_MODE = List.of(
            GameCategory.RANKED,
            GameCategory.OFFLINE,
            GameCategory.CHOSEN_SEED,
            GameCategory.ASSISTED,
            GameCategory.BOT);

    private final SqlDatabase database;
    private final Platform platform;
    private final Members members;

    public Boards(SqlDatabase database, Platform platform, Members members) {
        this.database = database;
        this.platform = platform;
        this.members = members;
    }

    public List<ModeBoards> list() {
        return database.read(tables -> tables.modes().played().stream()
                .map(mode -> new ModeBoards(
                        mode.id(),
                        mode.name(),
                        mode.games(),
                        OF_A_MODE.stream()
                                .map(category -> BoardId.of(category, mode.id()))
                                .filter(tables.boards()::hasRows)
                                .map(BoardId::toString)
                                .toList()))
                .toList());
    }

    /** The search and the name to look around may be empty. */
    public BoardSlice slice(BoardId asked, int offset, int most, String search, String around) {
        BoardId board = asked.at(platform.now());
        String key = members.keyOf(search);
        return database.read(tables -> {
            ModeTable.Row mode = Refusal.ifMissing(
                    board.category() == GameCategory.CONTEST
                            ? tables.contests()
                                    .withId(board.subject())
                                    .map(contest ->
                                            ModeTable.rowOf(contest.rules().mode()))
                            : tables.modes().withId(board.subject()));
            BoardReader reader = tables.boards();
            List<LiveRow> near = around.isEmpty()
                    ? List.of()
                    : tables.players()
                            .withKey(members.keyOf(around))
                            .map(member -> reader.around(board, member.id()))
                            .orElse(List.of());
            return new BoardSlice(
                    board,
                    mode.id(),
                    mode.name(),
                    mode.ranking(),
                    reader.total(board),
                    key.isEmpty() ? offset : 0,
                    key.isEmpty() ? reader.rows(board, offset, most) : reader.search(board, key, most),
                    near);
        });
    }

    public PlayerPage pageOf(Member member) {
        return database.read(tables -> {
            Standing standing = tables.games().standing(member.id());
            List<PlayerBest> bests = new ArrayList<>();
            for (BoardId board : tables.boards().boardsOf(member.id())) {
                if (board.category() == GameCategory.RANKED) {
                    tables.modes()
                            .withId(board.subject())
                            .ifPresent(mode -> tables.boards()
                                    .position(board, member.id())
                                    .ifPresent(own -> bests.add(
                                            new PlayerBest(mode.id(), mode.name(), mode.ranking(), own.best()))));
                }
            }
            return new PlayerPage(
                    member.name(),
                    member.joined(),
                    standing.grade().index(),
                    standing.meter(),
                    tables.games().count(member.id()),
                    members.isAdmin(member),
                    bests,
                    tables.games().latest(member.id(), RECENT_GAMES));
        });
    }

    /** The ranked boards in the static format. Its readers would refuse the other categories, or the server's dailies. */
    public Leaderboard asStatic(String title, Function<String, String> pathOfReplay) {
        List<BoardTable> all = database.read(tables -> tables.modes().played().stream()
                .limit(STATIC_TABLES)
                .map(mode -> new BoardTable(
                        new Division(mode.id(), mode.name(), mode.ranking(), Category.RANKED, 0),
                        tables.boards().rows(BoardId.of(GameCategory.RANKED, mode.id()), 0, STATIC_ROWS).stream()
                                .map(row -> new BoardRow(
                                        row.name(),
                                        row.time(),
                                        row.score(),
                                        row.lines(),
                                        row.frames(),
                                        pathOfReplay.apply(row.game())))
                                .toList()))
                .filter(table -> !table.rows().isEmpty())
                .toList());
        return new Leaderboard(title, new Submission("", ""), all);
    }
}

package tromi.play.community;

import java.util.ArrayList;
import java.util.List;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.ModeBoards;
import tromi.player.Names;
import tromi.rules.Mode;
import tromi.rules.Modes;

/**
 * The part of a board that a player has asked for.
 *
 * @param search part of a name, or empty
 */
public record BoardQuery(BoardId board, int offset, String search) {
    /** The boards that most players have no need of. */
    public static final List<GameCategory> OTHERS =
            List.of(GameCategory.OFFLINE, GameCategory.CHOSEN_SEED, GameCategory.ASSISTED, GameCategory.BOT);

    public BoardQuery(BoardId board) {
        this(board, 0, "");
    }

    /** With the places around this name, unless it is empty. */
    public String path(String ownName) {
        return "boards/" + board + "?offset=" + offset + "&search=" + ServerApi.encode(search) + "&around="
                + ServerApi.encode(ownName);
    }

    public BoardQuery from(int first) {
        return new BoardQuery(board, first, search);
    }

    public BoardQuery searching(String typed) {
        return new BoardQuery(board, 0, Names.tidy(typed));
    }

    /** The search stays, to follow a friend from board to board. */
    public BoardQuery on(BoardId other) {
        return new BoardQuery(other, 0, search);
    }

    /** The same kind of board in another mode. Only one mode has a daily challenge. */
    public BoardQuery inMode(String mode) {
        return on(
                board.category() == GameCategory.DAILY
                        ? BoardId.of(GameCategory.RANKED, mode)
                        : new BoardId(board.category(), mode, board.period()));
    }

    /** The usual boards of its mode. */
    public List<BoardId> tabs() {
        BoardId allTime = BoardId.of(GameCategory.RANKED, board.subject());
        List<BoardId> tabs = new ArrayList<>(List.of(allTime, allTime.in(BoardId.NOW)));
        if (board.subject().equals(Daily.MODE.id())) {
            tabs.add(new BoardId(GameCategory.DAILY, board.subject(), BoardId.NOW));
        }
        return tabs;
    }

    /** Every built-in mode, whether it has been played or not, and then the custom ones that have. */
    public static List<ModeBoards> modes(List<ModeBoards> played) {
        List<ModeBoards> modes = new ArrayList<>();
        for (Mode mode : Modes.ALL) {
            modes.add(played.stream()
                    .filter(each -> each.mode().equals(mode.id()))
                    .findFirst()
                    .orElse(new ModeBoards(mode.id(), mode.name(), 0, List.of())));
        }
        played.stream().filter(each -> Modes.withId(each.mode()) == null).forEach(modes::add);
        return modes;
    }
}

package tromi.browser.community;

import java.util.List;
import tromi.browser.app.AppContext;
import tromi.browser.route.Address;
import tromi.browser.route.Route;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.rules.Mode;
import tromi.rules.Modes;

/** One of the server's leaderboards. */
public record BoardRoute(BoardId board) implements Route.OnServer {
    public static final BoardRoute FIRST = of(Modes.TROMI);

    public static BoardRoute of(Mode mode) {
        return new BoardRoute(BoardId.of(GameCategory.RANKED, mode.id()));
    }

    public static BoardRoute read(Address address) {
        return address.argument(0).isEmpty() ? FIRST : new BoardRoute(BoardId.parse(address.argument(0)));
    }

    /** Where "Leaderboard" leads: to the server's, unless there is none or the address names a static one. */
    public static Route orStatic(AppContext context) {
        return context.server != null && context.urlOptions.board().isEmpty()
                ? FIRST
                : new Route.Leaderboard(false, null);
    }

    @Override
    public List<String> arguments() {
        return List.of(board.toString());
    }
}

package tromi.browser.community;


import java.util.List;
import tromi.browser.route.Route;
import tromi.leaderboard.api.BoardId;

/** One of the server's leaderboards. */
public record BoardRoute(BoardId board) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(board.toString());
    }
}

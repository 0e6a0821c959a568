package tromi.browser.leaderboard;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.BoardRoute;
import tromi.browser.community.ServerLink;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.boards.BoardText;
import tromi.play.boards.DailyGames;
import tromi.play.community.TicketOrder;
import tromi.player.GameRecord;
import tromi.player.SavedGames;
import tromi.text.Text;

/** The daily challenge: today's game, and the player's best at it. A server deals its own to those who have joined. */
public final class DailyScreen extends Screen<Route.Daily> {
    private static final int REFRESH_MILLIS = 20_000;
    private static final BoardId SERVERS_BOARD = new BoardId(GameCategory.DAILY, Daily.MODE.id(), BoardId.NOW);

    private final HTMLElement date = elements.get("date");
    private final HTMLElement best = elements.get("best");
    private final HTMLElement tryCount = elements.get("tries");
    private final HTMLElement timeLeft = elements.get("left");
    private final HTMLElement dealer = elements.get("dealer");
    private final HTMLElement unfinishedNote = elements.get("unfinished");
    private final HTMLElement play = elements.onClick("play", this::play);
    private final HTMLElement watch = elements.onClick("watch", () -> openBest(Route.Watch::new));
    private final HTMLElement submit =
            elements.onClick("submit", () -> openBest(game -> new Route.Leaderboard(false, game)));

    /** Best first. */
    private List<GameRecord> tries = List.of();

    private int timer;

    public DailyScreen(AppContext context) {
        super(context, "daily");
        elements.onClick("board", this::openBoard);
        elements.onClick("continue", context.starter::resumeLatest);
    }

    @Override
    protected HTMLElement onShow() {
        showToday();
        timer = Window.setInterval(this::showToday, REFRESH_MILLIS);
        return play;
    }

    @Override
    protected void onHide() {
        Window.clearInterval(timer);
    }

    @Override
    protected void onSavesChanged() {
        showToday();
    }

    private void showToday() {
        long now = context.platform.now();
        tries = context.dailyTries(context.players.current(), Daily.dayOf(now));
        date.setTextContent(BoardText.day(Daily.dayOf(now)));
        best.setTextContent(tries.isEmpty() ? "–" : Text.number(tries.get(0).score()));
        tryCount.setTextContent(Text.number(tries.size()));
        timeLeft.setTextContent(DailyGames.timeLeft(now));
        SavedGames.Saved saved = context.players.savedGames().ofCurrentPlayer();
        unfinishedNote.setHidden(saved == null || !isTodays(saved, now));
        watch.setHidden(tries.isEmpty());
        ServerLink server = joinedServer();
        submit.setHidden(tries.isEmpty() || server != null);
        dealer.setHidden(server == null);
        if (server != null) {
            boolean cannotDeal = server.client().tickets.cannotGet(TicketOrder.DAILY);
            new StatusLine(dealer)
                    .show(
                            Text.of(cannotDeal ? "join.dailyUndealt" : "join.dailyDealt", "host", server.host()),
                            cannotDeal);
        }
    }

    private static boolean isTodays(SavedGames.Saved saved, long now) {
        Ticket ticket = GameSession.ticketIn(saved.startedAs());
        return ticket == null
                ? DailyGames.isTodays(saved.replay().setup(), now)
                : ticket.board().equals(SERVERS_BOARD.at(now));
    }

    private @Nullable ServerLink joinedServer() {
        return context.server != null && context.server.membership() != null ? context.server : null;
    }

    private void openBoard() {
        context.router.go(joinedServer() == null ? new Route.Leaderboard(true, null) : new BoardRoute(SERVERS_BOARD));
    }

    private void play() {
        context.starter.playDaily();
    }

    private void openBest(Function<GameRef, Route> screen) {
        context.router.go(screen.apply(GameRef.stored(tries.get(0).id())));
    }
}

package tromi.browser.community;

import java.util.List;
import java.util.stream.Stream;
import tromi.browser.app.AppContext;
import tromi.browser.game.ActiveGame;
import tromi.browser.route.Route;
import tromi.leaderboard.api.GameCategory;
import tromi.play.GameSession;
import tromi.play.community.TicketOrder;
import tromi.play.community.TicketStock;
import tromi.player.Player;
import tromi.player.store.SavedItems;
import tromi.rules.Mode;
import tromi.rules.Modes;

/** Which games can be started from which screen, and so need a ticket in hand. Any other gets one during its count-in. */
final class TicketPlan {
    private static final int MOST_OWN_MODES = 8;

    private TicketPlan() {}

    static void follow(AppContext context, TicketStock tickets) {
        Route route = context.router.current();
        ActiveGame game = context.games.current();
        Player player = context.players.current();
        if (route instanceof Route.InGame && game != null) {
            forRetry(game.session(), tickets);
        } else if (route instanceof Route.Daily
                || (route instanceof BoardRoute shown && shown.board().category() == GameCategory.DAILY)) {
            tickets.keep(player, List.of(TicketOrder.DAILY));
        } else if (!(route instanceof Route.Results)) {
            tickets.keep(player, modesAt(route, context).map(TicketOrder::of).toList());
        }
    }

    static void forRetry(GameSession session, TicketStock tickets) {
        TicketOrder order = session.isDealtFor(GameCategory.DAILY)
                ? TicketOrder.DAILY
                : TicketOrder.of(session.recording().setup());
        if (order != null && session.owner() != null) {
            tickets.keepSpares(session.owner(), order);
        }
    }

    private static Stream<Mode> modesAt(Route route, AppContext context) {
        if (route instanceof Route.ModeList) {
            List<SavedItems.Entry<Mode>> own =
                    SavedItems.ofModes(context.documents, context.platform).entries();
            return Stream.concat(
                    Modes.ALL.stream(),
                    own.subList(Math.max(0, own.size() - MOST_OWN_MODES), own.size()).stream()
                            .map(SavedItems.Entry::item));
        }
        Mode ofBoard =
                route instanceof BoardRoute shown ? Modes.withId(shown.board().subject()) : null;
        return Stream.of(ofBoard == null ? context.urlOptions.mode() : ofBoard);
    }
}

package tromi.browser.community;

import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.leaderboard.api.BoardId;
import tromi.play.community.ListedGame;
import tromi.text.Text;

/** A table of a server's games. A line opens its replay, and the name in it the player's page or the mode's board. */
final class LiveTable {
    private final AppContext context;
    private final Elements table = new Elements(Page.instantiate("game-table"));
    private final ItemList<ListedGame> lines = new ItemList<>(table.get("rows"), ListedGame::key, Line::new);
    private String ownName = "";

    /** The table goes into the holder. The heading names it, and must have an id. */
    LiveTable(AppContext context, HTMLElement holder, HTMLElement heading, String subjectLabel) {
        this.context = context;
        table.root().setAttribute("aria-labelledby", heading.getId());
        table.get("subject").setTextContent(subjectLabel);
        holder.appendChild(table.root());
    }

    /** The line of this name stands out. */
    void show(List<ListedGame> games, String name) {
        ownName = name;
        table.root().setHidden(games.isEmpty());
        table.get("place").setHidden(!games.isEmpty() && games.get(0).place() == 0);
        lines.show(games);
    }

    private final class Line implements ItemList.View<ListedGame> {
        private final Elements parts = new Elements(Page.instantiate("live-line"));
        private Route subject = BoardRoute.FIRST;
        private String game = "";

        Line() {
            parts.get("subject").addEventListener("click", (Event event) -> {
                event.stopPropagation();
                context.router.go(subject);
            });
            Dom.onClick(parts.root(), () -> context.router.go(new GameRoute(game)));
        }

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(ListedGame item) {
            BoardId board = item.board();
            subject = board == null ? new PlayerRoute(item.subject()) : new BoardRoute(board);
            game = item.game();
            Dom.setClass(root(), "own-game", board == null && item.subject().equals(ownName));
            root().setAttribute("data-place", "" + item.place());
            parts.get("place-cell").setHidden(item.place() == 0);
            parts.get("badge").setHidden(board != null);
            NameBadge.show(parts.get("badge"), item.subject());
            Map.of(
                            "place",
                            Text.number(item.place()),
                            "name",
                            item.subject(),
                            "note",
                            item.note(),
                            "result",
                            item.result(),
                            "lines",
                            item.lines(),
                            "time",
                            item.time(),
                            "when",
                            item.when(),
                            "when-narrow",
                            item.when())
                    .forEach((ref, text) -> Dom.updateText(parts.get(ref), text));
            parts.get("watch")
                    .setAttribute(
                            "aria-label",
                            Text.of(
                                    "records.watchGame",
                                    "name",
                                    item.subject(),
                                    "result",
                                    item.result(),
                                    "date",
                                    item.when()));
        }
    }
}

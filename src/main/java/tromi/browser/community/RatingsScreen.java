package tromi.browser.community;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.route.OnlineRoute;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.RatingBoard;
import tromi.leaderboard.api.RatingRow;
import tromi.text.Text;

/** The board of quick matches. */
public final class RatingsScreen extends ServerScreen<OnlineRoute.Ratings> {
    private final HTMLElement table = elements.get("table");
    private final HTMLElement empty = elements.get("empty");
    private final HTMLElement standing = elements.get("standing");
    private final ItemList<RatingRow> rows = new ItemList<>(elements.get("rows"), RatingRow::name, Line::new);
    private final PageButtons pages = new PageButtons(elements.get("pages"), BoardSlice.ROWS, this::turnTo);
    private int offset;

    public RatingsScreen(AppContext context) {
        super(context, "ratings");
        elements.onClick(
                "quick", () -> JoinPrompt.require(context, () -> context.router.go(new OnlineRoute.QuickMatch())));
    }

    @Override
    void begin(OnlineRoute.Ratings route) {
        offset = 0;
        standing.clear();
    }

    @Override
    void load() {
        get("ratings?offset=" + offset, RatingBoard::read, this::show);
    }

    private void turnTo(int first) {
        offset = first;
        load();
        Focus.reveal(standing);
    }

    /** The player's own row is on every page: above it or below, if not in it. */
    private void show(RatingBoard board) {
        RatingRow own = board.own();
        List<RatingRow> shown = new ArrayList<>(board.rows());
        if (own != null && shown.stream().noneMatch(row -> row.name().equals(own.name()))) {
            shown.add(own.place() <= board.offset() ? 0 : shown.size(), own);
        }
        rows.show(shown);
        table.setHidden(shown.isEmpty());
        empty.setHidden(!shown.isEmpty());
        standing.setHidden(shown.isEmpty());
        pages.show(board.offset(), board.rows().size(), board.total());
        standing.setTextContent(
                own == null
                        ? Text.of("live.players", "count", board.total())
                        : Text.of("live.ownPlace", "place", own.place(), "count", board.total()));
    }

    private final class Line implements ItemList.View<RatingRow> {
        private final Elements parts = new Elements(Page.instantiate("ratings-line"));
        private String name = "";

        Line() {
            Dom.onClick(parts.root(), () -> context.router.go(new PlayerRoute(name)));
        }

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(RatingRow row) {
            name = row.name();
            String rating = String.valueOf(row.rating());
            Dom.setClass(root(), "own-game", name.equals(ownName()));
            root().setAttribute("data-place", "" + row.place());
            NameBadge.show(parts.get("badge"), name);
            parts.get("place").setTextContent(Text.number(row.place()));
            parts.get("name").setTextContent(name);
            parts.get("rating")
                    .setTextContent(row.provisional() ? Text.of("online.provisional", "rating", rating) : rating);
            parts.get("record")
                    .setTextContent(Text.of("versus.record", "won", row.wins(), "lost", row.matches() - row.wins()));
        }
    }
}

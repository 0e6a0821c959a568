package tromi.browser.leaderboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.records.GameTable;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Division;
import tromi.play.boards.BoardPager;
import tromi.play.boards.BoardText;
import tromi.player.Player;
import tromi.text.Text;

/** The choice of a leaderboard's tables, and one page of the chosen one. */
final class TablesView extends ScreenPart {
    private final ChoiceButtons<BoardTable> modes = new ChoiceButtons<>(elements.get("modes"), this::onModeChosen);
    private final HTMLElement categoryRow = elements.get("categories");
    private final ChoiceButtons<BoardTable> categories = new ChoiceButtons<>(categoryRow, this::onCategoryChosen);
    private final HTMLElement dayRow = elements.get("days");
    private final HTMLElement pageRow = elements.get("pages");
    private final HTMLElement caption = elements.get("caption");
    private final HTMLElement range = elements.get("range");
    private final HTMLElement previousPage = elements.onClick("previous", () -> turn(-1));
    private final HTMLElement nextPage = elements.onClick("next", () -> turn(1));
    private final HTMLElement earlierDay = elements.onClick("earlier", () -> open(pager().sibling(1)));
    private final HTMLElement laterDay = elements.onClick("later", () -> open(pager().sibling(-1)));
    private final GameTable<BoardRow> games;
    private @Nullable BoardPager pager;

    TablesView(AppContext context, Elements elements, BiConsumer<BoardTable, BoardRow> onWatch) {
        super(context, elements);
        Consumer<BoardRow> watch = row -> onWatch.accept(pager().table(), row);
        games = new GameTable<>(elements.get("games"), caption, Text.of("column.name"), watch);
    }

    void show(BoardPager next) {
        pager = next;
        modes.show(next.modes(), table -> BoardText.mode(next.board(), table.division()));
        modes.choose(next::isInMode);
        showCategories();
        showPage();
    }

    private void onModeChosen() {
        open(modes.chosen());
        showCategories();
    }

    private void onCategoryChosen() {
        open(categories.chosen());
    }

    private void showCategories() {
        Division division = pager().table().division();
        List<BoardTable> siblings = pager().siblings();
        categoryRow.setHidden(division.isDaily() || siblings.size() == 1);
        dayRow.setHidden(!division.isDaily() || siblings.size() == 1);
        categories.show(siblings, table -> BoardText.category(table.division()));
        categories.choose(table -> table.division().key().equals(division.key()));
    }

    private void open(@Nullable BoardTable table) {
        if (table != null) {
            pager().open(table);
            showPage();
        }
    }

    private void turn(int step) {
        pager().turn(step);
        showPage();
    }

    private void showPage() {
        BoardPager at = pager();
        Player player = context.players.current();
        BoardRow own = player == null ? null : BoardText.rowOf(at.table(), player.name(), context.players.names());
        List<GameTable.Row<BoardRow>> rows = new ArrayList<>();
        // So that nobody has to page through a long table to find themselves.
        if (own != null && !at.rows().contains(own)) {
            rows.add(describe(own, "own-game out-of-order"));
        }
        at.rows().forEach(row -> rows.add(describe(row, row.equals(own) ? "own-game" : "")));
        games.show(rows);
        caption.setTextContent(BoardText.heading(at.board(), at.table().division()));
        pageRow.setHidden(!at.canTurn(-1) && !at.canTurn(1));
        range.setTextContent(at.range());
        Dom.setUsable(previousPage, at.canTurn(-1));
        Dom.setUsable(nextPage, at.canTurn(1));
        Dom.setUsable(earlierDay, at.sibling(1) != null);
        Dom.setUsable(laterDay, at.sibling(-1) != null);
    }

    private GameTable.Row<BoardRow> describe(BoardRow row, String style) {
        String place = Text.number(pager().table().placeOf(row));
        String result = BoardText.result(pager().table().division(), row);
        return new GameTable.Row<>(
                place,
                row.name(),
                result,
                true,
                row.lines(),
                row.frames(),
                BoardText.dateAndSeed(pager().board(), row),
                style,
                row);
    }

    private BoardPager pager() {
        return Objects.requireNonNull(pager);
    }
}

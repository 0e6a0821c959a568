package tromi.browser.community;

import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.LiveRow;
import tromi.play.community.ListedGame;
import tromi.text.Text;

/** A page of a board, with the places around the player's own if that is on another page. */
final class SliceView {
    private final Elements parts = new Elements(Page.instantiate("live-slice"));
    private final HTMLElement empty = parts.get("empty");
    private final HTMLElement aroundSection = parts.get("around-section");
    private final LiveTable rows;
    private final LiveTable around;
    private final PageButtons pages;

    /** It goes into the screen's element {@code slice}. The listener gets the offset of another page. */
    SliceView(AppContext context, Elements screen, IntConsumer onTurn) {
        HTMLElement caption = screen.get("caption");
        HTMLElement aroundHeading = parts.get("around-heading");
        aroundHeading.setId(caption.getId() + "-around");
        String name = Text.of("column.name");
        rows = new LiveTable(context, parts.get("page"), caption, name);
        around = new LiveTable(context, parts.get("around"), aroundHeading, name);
        pages = new PageButtons(parts.get("pages"), BoardSlice.ROWS, offset -> {
            onTurn.accept(offset);
            Focus.reveal(caption);
        });
        screen.get("slice").appendChild(parts.root());
    }

    /** Rows that a search found have no pages. */
    void show(BoardSlice slice, boolean searched, String ownName, String ifEmpty, long now) {
        boolean onThisPage = slice.rows().stream().anyMatch(row -> row.name().equals(ownName));
        rows.show(listed(slice.rows(), slice, now), ownName);
        around.show(listed(slice.around(), slice, now), ownName);
        aroundSection.setHidden(searched || onThisPage || slice.around().isEmpty());
        pages.show(slice.offset(), slice.rows().size(), searched ? 0 : slice.total());
        empty.setHidden(!slice.rows().isEmpty());
        Dom.updateText(empty, ifEmpty);
    }

    private static List<ListedGame> listed(List<LiveRow> rows, BoardSlice slice, long now) {
        return rows.stream()
                .map(row -> ListedGame.of(row, slice.ranking(), now))
                .toList();
    }
}

package tromi.browser.records;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.play.words.ModeText;
import tromi.player.GameRecord;
import tromi.player.ReplayStore;
import tromi.rules.GameClock;
import tromi.rules.goal.Ranking;
import tromi.text.Formats;
import tromi.text.Text;

/** A table of games, each with a button that hands its replay, as a {@code T}, to a listener. */
public final class GameTable<T> {
    /**
     * One game.
     *
     * @param place empty in a table without places
     * @param subject the name of the player or of the mode
     * @param style the row's CSS classes
     * @param replay null if there is none
     */
    public record Row<T>(
            String place,
            String subject,
            String result,
            boolean ranked,
            int lines,
            int frames,
            String day,
            String style,
            @Nullable T replay) {}

    private final Elements table = new Elements(Page.instantiate("game-table"));
    private final HTMLElement placeHeading = table.get("place");
    private final HTMLElement body = table.get("rows");
    private final Consumer<T> onWatch;
    private List<Row<T>> shown = List.of();
    private BiConsumer<Integer, HTMLElement> lastCellExtra = (place, cell) -> {};

    /** The table goes into the holder. The heading names it, and must have an id. */
    public GameTable(HTMLElement holder, HTMLElement heading, String subjectLabel, Consumer<T> onWatch) {
        this.onWatch = onWatch;
        table.root().setAttribute("aria-labelledby", heading.getId());
        table.get("subject").setTextContent(subjectLabel);
        holder.appendChild(table.root());
    }

    /** The listener may add to the last cell of each row, which it gets with the row's place from 0. */
    void onLastCell(BiConsumer<Integer, HTMLElement> listener) {
        lastCellExtra = listener;
    }

    /** The same rows are left as they are, so that the focus can return to their buttons. */
    public void show(List<Row<T>> rows) {
        table.root().setHidden(rows.isEmpty());
        if (!rows.equals(shown)) {
            shown = rows;
            body.clear();
            for (int place = 0; place < rows.size(); place++) {
                lastCellExtra.accept(place, add(rows.get(place)));
            }
        }
    }

    static Row<Route> rowOf(GameRecord game, String place, String subject, String style, ReplayStore replays) {
        Ranking ranking = game.details().ranking();
        return new Row<>(
                place,
                subject,
                ModeText.figure(ranking, ranking.figure(game.state(), game.score(), game.lines(), game.frames())),
                game.details().ranked(),
                game.lines(),
                game.frames(),
                dayOf(game),
                style,
                replays.has(game.id()) ? new Route.Watch(GameRef.stored(game.id())) : null);
    }

    static String dayOf(GameRecord game) {
        return Text.date(game.time(), Formats.DateStyle.LOCAL_DAY);
    }

    /** Returns its last cell. */
    private HTMLElement add(Row<T> row) {
        HTMLElement line = Dom.add(body, "tr", "");
        line.setClassName(row.style());
        placeHeading.setHidden(row.place().isEmpty());
        addCell(line, "place", row.place()).setHidden(row.place().isEmpty());
        HTMLElement heading = Dom.add(line, "th", "");
        heading.setAttribute("scope", "row");
        Dom.add(heading, "bdi", row.subject()).setAttribute("translate", "no");
        Dom.add(heading, "small", row.day());
        HTMLElement result = addCell(line, "result", row.result());
        if (!row.ranked()) {
            Dom.add(result, "small", Text.of("records.unranked"));
        }
        List.of(Text.number(row.lines()), GameClock.plain(row.frames()), row.day())
                .forEach(detail -> addCell(line, "detail", detail));
        T replay = row.replay();
        HTMLElement last = addCell(line, "watch", "");
        if (replay == null) {
            Dom.add(last, "small", Text.of("records.noReplay"));
        } else {
            HTMLElement button = Dom.add(last, "button", Text.of("records.watch"));
            button.setAttribute(
                    "aria-label",
                    Text.of("records.watchGame", "name", row.subject(), "result", row.result(), "date", row.day()));
            Dom.onClick(button, () -> onWatch.accept(replay));
        }
        return last;
    }

    private static HTMLElement addCell(HTMLElement line, String column, String text) {
        HTMLElement cell = Dom.add(line, "td", text);
        cell.setClassName("column-" + column);
        return cell;
    }
}

package tromi.browser.community;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GameCategory;
import tromi.play.community.BoardQuery;
import tromi.play.community.ContestPoller;
import tromi.play.community.Failure;
import tromi.play.community.ListedGame;
import tromi.play.input.MenuCommand;
import tromi.text.Text;

/** The top of a contest's standings on a clear background, with nothing to press. */
public final class StandingsScreen extends Screen<StandingsRoute> implements ContestPoller.Listener {
    private static final int ROWS = 10;

    private final ContestClock clock = new ContestClock(elements, this::showTime);
    private final ItemList<ListedGame> lines = new ItemList<>(elements.get("lines"), ListedGame::key, Line::new);
    private final HTMLElement title = elements.get("title");
    private final HTMLElement note = elements.get("note");
    private String id = "";
    private @Nullable Contest contest;

    public StandingsScreen(AppContext context) {
        super(context, "standings");
    }

    @Override
    protected void onEnter(StandingsRoute route) {
        if (context.server == null) {
            context.router.showMissing(Text.of("live.needsServer"));
        }
        id = route.id();
    }

    @Override
    protected HTMLElement onShow() {
        contest = null;
        root().removeAttribute("data-phase");
        title.setTextContent(Text.of("contest.standings"));
        note.setTextContent(Text.of("live.loading"));
        lines.show(List.of());
        BoardQuery query = new BoardQuery(BoardId.of(GameCategory.CONTEST, id));
        clock.start(new ContestPoller(
                Objects.requireNonNull(context.server).api(), context.platform::now, query, "", this));
        return root();
    }

    @Override
    protected void onHide() {
        clock.stop();
    }

    /** In a frame there is nowhere to go back to. */
    @Override
    protected MenuCommand commandFor(String control) {
        return MenuCommand.of(control) == MenuCommand.BACK && !Focus.isFramed() ? MenuCommand.BACK : MenuCommand.NONE;
    }

    @Override
    public void onStandings(Contest latest, BoardSlice standings) {
        contest = latest;
        Dom.updateText(title, latest.rules().title());
        Dom.updateText(note, Text.of("live.players", "count", standings.total()));
        lines.show(standings.rows().stream()
                .limit(ROWS)
                .map(row -> ListedGame.of(row, standings.ranking(), latest.now()))
                .toList());
        showTime();
    }

    @Override
    public void onFailure(Failure failure) {
        Dom.updateText(note, failure.isPassing() ? Text.of("contest.reconnecting") : failure.sentence());
        if (!failure.isPassing()) {
            lines.show(List.of());
        }
    }

    private void showTime() {
        if (contest != null) {
            clock.show(contest.rules());
        }
    }

    private static final class Line implements ItemList.View<ListedGame> {
        private final HTMLElement item = HTMLDocument.current().createElement("li");
        private final HTMLElement place = Dom.add(item, "span", "");
        private final HTMLElement name = Dom.add(item, "bdi", "");
        private final HTMLElement result = Dom.add(item, "strong", "");

        Line() {
            place.setClassName("live-place");
        }

        @Override
        public HTMLElement root() {
            return item;
        }

        @Override
        public void show(ListedGame game) {
            item.setAttribute("data-place", "" + game.place());
            Dom.updateText(place, Text.number(game.place()));
            Dom.updateText(name, game.subject());
            Dom.updateText(result, game.result());
        }
    }
}

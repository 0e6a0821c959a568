package tromi.browser.community;

import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.route.Route;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.ModeBoards;
import tromi.leaderboard.api.ModerationKind;
import tromi.play.community.BoardQuery;
import tromi.play.community.LiveText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.scenario.Scenario;
import tromi.text.Text;

/** A server's leaderboards. */
public final class BoardsScreen extends ServerScreen<BoardRoute> {
    private static final int TYPING_MILLIS = 250;

    private final SectionTabs sections = new SectionTabs(context, elements, "to-boards");
    private final BoardChooser chooser = new BoardChooser(elements, this::open);
    private final SliceView slice = new SliceView(context, elements, offset -> open(this.query.from(offset)));
    private final ReportButton report = new ReportButton(context, elements.get("report"));
    private final HTMLElement community = elements.get("community");
    private final HTMLElement caption = elements.get("caption");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement about = elements.get("about");
    private final HTMLInputElement search = elements.input("search");
    private BoardQuery query = new BoardQuery(BoardRoute.FIRST.board());
    private int typingTimer;

    public BoardsScreen(AppContext context) {
        super(context, "boards");
        elements.onClick("play", this::play);
        Dom.onEnterKey(search, this::search);
        Dom.onInput(search, () -> {
            Window.clearTimeout(typingTimer);
            typingTimer = Window.setTimeout(this::search, TYPING_MILLIS);
        });
    }

    @Override
    void begin(BoardRoute route) {
        if (route.board().category() == GameCategory.CONTEST) {
            context.router.replace(new ContestRoute(route.board().subject()));
            return;
        }
        query = new BoardQuery(route.board());
        search.setValue("");
        Dom.updateText(standing, "");
    }

    @Override
    void load() {
        sections.show(api(), ownName());
        // Without this answer the built-in modes are still listed.
        api().get(
                        "boards",
                        json -> new Index(
                                json.text("title"),
                                json.objects("modes").stream()
                                        .map(ModeBoards::read)
                                        .toList()),
                        index -> {
                            Dom.updateText(community, index.title());
                            chooser.setPlayed(index.modes());
                        },
                        failure -> {});
        loadSlice();
    }

    @Override
    HTMLElement firstControl() {
        return sections.current();
    }

    @Override
    protected void onHide() {
        super.onHide();
        Window.clearTimeout(typingTimer);
    }

    private record Index(String title, List<ModeBoards> modes) {}

    private void search() {
        Window.clearTimeout(typingTimer);
        open(query.searching(search.getValue()));
    }

    private void open(BoardQuery next) {
        query = next;
        status.clear();
        context.router.setAddress(new BoardRoute(next.board()));
        loadSlice();
    }

    private void loadSlice() {
        Mode builtIn = Modes.withId(query.board().subject());
        if (builtIn != null || !isLoaded()) {
            Dom.updateText(caption, builtIn == null ? Text.of("live.customMode") : ModeText.name(builtIn));
        }
        chooser.show(query, context.platform.now());
        get(query.path(ownName()), BoardSlice::read, this::show);
    }

    private void show(BoardSlice shown) {
        boolean searched = !query.search().isEmpty();
        Dom.updateText(caption, LiveText.mode(shown.mode(), shown.modeName()));
        Dom.updateText(standing, LiveText.standing(shown, ownName()));
        Dom.updateText(about, LiveText.about(shown.board()));
        String ifEmpty = searched
                ? Text.of("live.nobodyFound", "search", Labels.isolated(query.search()))
                : Text.of("boardScreen.empty");
        slice.show(shown, searched, ownName(), ifEmpty, context.platform.now());
        report.show(
                Modes.withId(shown.mode()) == null
                        ? new ReportRoute(ModerationKind.HIDE_MODE, shown.mode(), shown.modeName())
                        : null);
    }

    private void play() {
        BoardId board = query.board();
        Mode builtIn = Modes.withId(board.subject());
        if (board.category() == GameCategory.DAILY) {
            context.router.go(new Route.Daily());
        } else if (builtIn != null) {
            context.starter.play(builtIn);
        } else {
            api().get(
                            "boards/" + board + "/mode",
                            Scenario::modeIn,
                            mode -> {
                                if (isShowing() && board.equals(query.board())) {
                                    context.starter.play(mode);
                                }
                            },
                            this::warn);
        }
    }
}

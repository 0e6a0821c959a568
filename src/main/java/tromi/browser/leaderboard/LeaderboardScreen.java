package tromi.browser.leaderboard;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.dom.WebAddress;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.browser.route.ViewerRoute;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Daily;
import tromi.leaderboard.Division;
import tromi.leaderboard.Leaderboard;
import tromi.play.boards.BoardChoice;
import tromi.play.boards.BoardPager;
import tromi.play.boards.BoardPath;
import tromi.play.boards.BoardText;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** A shared leaderboard: the one beside the game, or one whose address the page was given or the player typed. */
public final class LeaderboardScreen extends Screen<Route.Leaderboard> {
    private final HTMLElement heading = elements.get("title");
    private final HTMLElement sourceNote = elements.get("source");
    private final HTMLElement failure = elements.get("failure");
    private final HTMLElement back = elements.get("back");
    private final HTMLInputElement addressBox = elements.input("address");
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final TablesView tables = new TablesView(context, elements, this::openRow);
    private final SubmitPanel submit = new SubmitPanel(context, elements);
    private final ContestPanel contest = new ContestPanel(context, elements);
    private final BoardChoice choice = new BoardChoice(context.documents);
    private final HTMLElement addressForm = elements.get("address-form");
    private final HTMLElement another = elements.onClick("another", this::askForAddress);
    private final HTMLElement own = elements.onClick("own", () -> loadChosen(""));
    private final HTMLElement retry = elements.onClick("retry", this::retry);
    private final HTMLElement share = elements.onClick("share", this::share);

    private Route.Leaderboard route = new Route.Leaderboard(false, null);

    /** Empty for the board beside the game. */
    private String address = context.urlOptions.board().isEmpty() ? choice.address() : context.urlOptions.board();
    /** Whether the player gave the address. One that came in the page's own is never stored. */
    private boolean chosen;

    private boolean loadIsDue;
    private @Nullable WebAddress source;
    private @Nullable Download boardDownload;
    private @Nullable Download replayDownload;

    public LeaderboardScreen(AppContext context) {
        super(context, "leaderboard");
        elements.onClick("open", this::loadTyped);
        link("local", new Route.Records(""));
        Dom.onEnterKey(addressBox, this::loadTyped);
    }

    @Override
    protected void onEnter(Route.Leaderboard entered) {
        route = entered;
        address = route.board().isEmpty() ? address : route.board();
        chosen = false;
        loadIsDue = true;
        GameRef submitted = route.submitted();
        Replay replay = subject();
        submit.offer(replay);
        share.setHidden(replay == null);
        if (submitted != null && replay == null) {
            context.router.showMissing(Text.of("boardScreen.gameGone"));
        }
    }

    @Override
    protected HTMLElement onShow() {
        if (loadIsDue) {
            loadIsDue = false;
            if (route.file().isEmpty()) {
                load();
            } else {
                showFile(route.file());
            }
        }
        return route.submitted() == null ? back : submit.firstControl();
    }

    @Override
    protected void onHide() {
        loadIsDue |= boardDownload != null && boardDownload.cancel();
        cancelReplay();
    }

    private void loadTyped() {
        String typed = addressBox.getValue();
        loadChosen(typed.equals(address) ? address : BoardPath.ofTyped(typed));
    }

    private void loadChosen(String next) {
        address = next;
        chosen = true;
        // Even if this site has none: it is the only way to forget an address.
        if (address.isEmpty()) {
            choice.remember("");
        }
        Focus.moveTo(back);
        load();
    }

    private void retry() {
        Focus.moveTo(back);
        load();
    }

    private void share() {
        context.router.go(new ViewerRoute.Share(Objects.requireNonNull(route.submitted()), ""));
    }

    private void askForAddress() {
        showAddressForm(true);
        Focus.moveTo(addressBox);
        addressBox.select();
    }

    private void showAddressForm(boolean shown) {
        addressForm.setHidden(!shown);
        another.setHidden(shown);
        own.setHidden(address.isEmpty() || WebAddress.onTheWeb(BoardPath.BESIDE_THE_GAME) == null);
        addressBox.setValue(address);
    }

    private void load() {
        if (boardDownload != null) {
            boardDownload.cancel();
        }
        context.router.setAddress(new Route.Leaderboard(route.daily(), route.submitted(), address, ""));
        showState("loading", Text.of("board.untitled"));
        sourceNote.setTextContent("");
        submit.show(null);
        status.clear();
        boolean beside = address.isEmpty();
        WebAddress file = WebAddress.onTheWeb(beside ? BoardPath.BESIDE_THE_GAME : address);
        if (file == null) {
            String quoted = FormatException.quote(address);
            showFailure(Text.of(beside ? "boardScreen.isFile" : "boardScreen.badAddress", "address", quoted));
            return;
        }
        file.setPathname(BoardPath.ofFile(file.getPathname()));
        source = file;
        sourceNote.setTextContent(beside ? "" : Text.of("boardScreen.from", "host", file.getHost()));
        boardDownload = new Download(BoardFile.KIND, text -> showFetched(text, beside), problem -> {
            sourceNote.setTextContent(beside ? "" : file.getHref());
            if (beside && problem.key().equals("boardScreen.notFound")) {
                showAbsence();
            } else {
                showFailure(Text.of(beside ? "boardScreen.noneHere" : "boardScreen.notOpened", "problem", problem));
                retry.setHidden(false);
            }
        });
        boardDownload.start(file);
    }

    /** Many hosts answer any address that they lack with a page. */
    private void showFetched(String text, boolean beside) {
        if (beside && (text.trim().isEmpty() || text.trim().startsWith("<"))) {
            showAbsence();
        } else {
            show(BoardFile.parse(text));
        }
    }

    private void showAbsence() {
        showFailure(Text.of(route.submitted() == null ? "boardScreen.absent" : "boardScreen.absentForGame"));
        Dom.setClass(root(), "absent", true);
        if (route.submitted() != null && isShowing()) {
            Focus.moveTo(share);
        }
    }

    private void showFile(String file) {
        source = null;
        sourceNote.setTextContent("");
        status.clear();
        try {
            show(BoardFile.parse(file));
        } catch (FormatException e) {
            showFailure(Text.of("boardScreen.notOpened", "problem", e.problem()));
        }
    }

    private void show(Leaderboard board) {
        if (chosen) {
            choice.remember(address);
        }
        submit.show(board);
        showState(board.tables().isEmpty() ? "empty" : "tables", BoardText.title(board));
        contest.show(board.contest());
        if (board.tables().isEmpty()) {
            return;
        }
        Optional<BoardTable> wanted = route.daily() ? first(board, Division::isDaily) : submit.tableIn(board);
        // The mode that the page's address names is the one that its readers came for.
        String modeId = context.urlOptions.mode().id();
        BoardPager pager = new BoardPager(board);
        wanted.or(() -> first(board, division -> division.mode().equals(modeId)))
                .ifPresent(pager::open);
        tables.show(pager);
        int today = Daily.dayOf(context.platform.now());
        if (route.daily() && (wanted.isEmpty() || wanted.get().division().day() < today)) {
            status.say(Text.of("boardScreen.noDailyGame"));
        }
    }

    private static Optional<BoardTable> first(Leaderboard board, Predicate<Division> wanted) {
        return board.tables().stream()
                .filter(table -> wanted.test(table.division()))
                .findFirst();
    }

    private void showFailure(String sentence) {
        root().setAttribute("data-state", "failed");
        contest.show(null);
        showAddressForm(true);
        retry.setHidden(true);
        failure.setTextContent(sentence);
    }

    private void showState(String state, String title) {
        Dom.setClass(root(), "absent", false);
        root().setAttribute("data-state", state);
        contest.show(null);
        showAddressForm(false);
        failure.setTextContent("");
        heading.setTextContent(title);
        updateTitle();
    }

    /** A board is only a file that somebody wrote, so nothing in it is believed before its replay has been played. */
    private void openRow(BoardTable table, BoardRow row) {
        cancelReplay();
        if (source == null) {
            status.warn(Text.of("boardScreen.replaysElsewhere"));
            return;
        }
        status.say(Text.of("boardScreen.checking"));
        replayDownload = new Download(
                ReplayFile.KIND,
                text -> {
                    Replay replay = ReplayFile.parse(text);
                    table.check(row, replay);
                    status.clear();
                    context.router.go(new Route.Watch(GameRef.holding(replay)));
                },
                problem -> status.warn(Text.of("boardScreen.replayNotOpened", "name", row.name(), "problem", problem)));
        replayDownload.start(new WebAddress(row.replay(), source.getHref()));
    }

    private void cancelReplay() {
        if (replayDownload != null && replayDownload.cancel()) {
            status.clear();
        }
    }
}

package tromi.browser.community;

import com.eclipsesource.json.Json;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Report;
import tromi.play.community.Failure;
import tromi.play.community.ModerationText;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** For admins: what players have reported, and the log of actions, each of which can be undone. */
public final class ModerationScreen extends ServerScreen<ModerationRoute> {
    private final SectionTabs sections = new SectionTabs(context, elements, "to-moderation");
    private final ChoiceButtons<Boolean> tabs = new ChoiceButtons<>(elements.get("tabs"), this::onTabChosen);
    private final PageButtons pages = new PageButtons(elements.get("pages"), Report.PAGE, this::turnTo);
    private final ItemList<Report> reports = new ItemList<>(elements.get("reports"), Report::id, ReportItem::new);
    private final ItemList<ModerationEntry> entries =
            new ItemList<>(elements.get("log"), ModerationEntry::id, LogItem::new);
    private final HTMLElement empty = elements.get("empty");
    private int offset;
    private double lastAction;

    public ModerationScreen(AppContext context) {
        super(context, "moderation");
        tabs.show(List.of(false, true), log -> Text.of(log ? "moderation.log" : "moderation.reports"));
    }

    @Override
    void begin(ModerationRoute route) {
        offset = 0;
        tabs.choose(log -> log == route.log());
    }

    @Override
    void load() {
        sections.show(api(), ownName());
        turnTo(offset);
    }

    @Override
    HTMLElement firstControl() {
        return sections.current();
    }

    @Override
    String explain(Failure failure) {
        boolean refused = failure.error() == ApiError.FORBIDDEN || failure.error() == ApiError.UNKNOWN_TOKEN;
        return refused ? Text.of("moderation.onlyAdmins") : failure.sentence();
    }

    private void onTabChosen() {
        status.clear();
        context.router.setAddress(new ModerationRoute(tabs.chosen()));
        turnTo(0);
    }

    private void turnTo(int first) {
        offset = first;
        if (tabs.chosen()) {
            get(
                    "actions?offset=" + offset,
                    json -> json.objects("actions").stream()
                            .map(ModerationEntry::read)
                            .toList(),
                    log -> show(List.of(), log, Text.of("moderation.emptyLog")));
        } else {
            get(
                    "reports?offset=" + offset,
                    json -> json.objects("reports").stream().map(Report::read).toList(),
                    open -> show(open, List.of(), Text.of("moderation.noReports")));
        }
    }

    private void show(List<Report> open, List<ModerationEntry> log, String ifEmpty) {
        reports.show(open);
        entries.show(log);
        pages.show(offset, open.size() + log.size());
        empty.setHidden(!open.isEmpty() || !log.isEmpty());
        Dom.updateText(empty, offset == 0 ? ifEmpty : Text.of("live.noMore"));
    }

    /** The next report moves up into the place of one that is dealt with, under the second half of a double click. */
    private void act(ModerationKind kind, String target) {
        if (!ConfirmButton.isTooSoonAfter(lastAction)) {
            lastAction = Performance.now();
            api().post(
                            "actions",
                            Json.object().add("kind", Ascii.idOf(kind)).add("target", target),
                            ModerationEntry::read,
                            entry -> afterAction(ModerationText.done(entry)),
                            this::warn);
        }
    }

    private void afterAction(String news) {
        status.say(news);
        turnTo(offset);
    }

    private void view(Report report) {
        String target = report.target();
        switch (report.kind()) {
            case HIDE_GAME -> goOn(new GameRoute(target));
            case HIDE_CONTEST -> goOn(new ContestRoute(target));
            case BAN, RENAME, DISMISS_REPORT -> goOn(new PlayerRoute(target));
            // A mode that was played but never published has only its board.
            case HIDE_MODE ->
                api().get(
                                "modes/" + target,
                                GalleryMode::read,
                                published -> goOn(new GalleryModeRoute(target)),
                                failure -> goOn(new BoardRoute(BoardId.of(GameCategory.RANKED, target))));
        }
    }

    private void goOn(Route route) {
        if (isShowing()) {
            context.router.go(route);
        }
    }

    private final class ReportItem implements ItemList.View<Report> {
        private final Elements parts = new Elements(Page.instantiate("moderation-report"));
        private @Nullable Report shown;

        ReportItem() {
            on("open", ModerationScreen.this::view);
            on("hide", report -> act(report.kind(), report.target()));
            on("player", report -> context.router.go(new ReportRoute(report.kind(), report.target(), report.target())));
            on("dismiss", report -> act(ModerationKind.DISMISS_REPORT, report.id()));
        }

        private void on(String ref, Consumer<Report> action) {
            parts.onClick(ref, () -> action.accept(Objects.requireNonNull(shown)));
        }

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(Report report) {
            shown = report;
            Dom.updateText(parts.get("kind"), ModerationText.subject(report.kind()));
            Dom.updateText(parts.get("label"), report.label());
            Dom.updateText(parts.get("text"), report.text());
            Dom.updateText(parts.get("byline"), ModerationText.byline(report, context.platform.now()));
            parts.get("hide").setHidden(ModerationText.isOfPlayer(report.kind()));
            parts.get("player").setHidden(!ModerationText.isOfPlayer(report.kind()));
        }
    }

    private final class LogItem implements ItemList.View<ModerationEntry> {
        private final Elements parts = new Elements(Page.instantiate("moderation-entry"));
        private final HTMLElement undo = parts.onClick("undo", this::undo);
        private String id = "";

        private void undo() {
            api().delete("actions/" + id, () -> afterAction(Text.of("moderation.undone")), ModerationScreen.this::warn);
        }

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(ModerationEntry entry) {
            id = entry.id();
            Dom.updateText(parts.get("action"), ModerationText.done(entry));
            Dom.updateText(parts.get("byline"), ModerationText.byline(entry, context.platform.now()));
            Dom.setClass(root(), "undone", !entry.undoneBy().isEmpty());
            undo.setHidden(!entry.undoneBy().isEmpty() || entry.label().isEmpty());
        }
    }
}

package tromi.browser.records;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.BoardRoute;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.Route;
import tromi.rules.Modes;
import tromi.text.Text;

/** The best games, the players' profiles and backups, each behind a tab. */
public final class RecordsScreen extends Screen<Route.Records> {
    /** The id is the route's. {@code cancel} closes any question that the panel has open, and says whether it did. */
    private record Tab(String id, String label, HTMLElement panel, Runnable show, BooleanSupplier cancel) {}

    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLElement tabRow = elements.get("tabs");
    private final ChoiceButtons<Tab> tabButtons = new ChoiceButtons<>(tabRow, this::showTab);
    private final ProfilePanel profile = new ProfilePanel(context, elements, this::chosenTabButton);
    private final BestGamesPanel best = new BestGamesPanel(context, elements);
    private final BackupPanel backup = new BackupPanel(context, elements);
    private final SafetyNote safety = new SafetyNote(context, elements);
    private final List<Tab> tabs;
    /** The text of a backup that came with the route, until it is opened. */
    private String brought = "";

    public RecordsScreen(AppContext context) {
        super(context, "records");
        tabs = List.of(
                new Tab("", Text.of("records.bestGames"), elements.get("best-games"), best::show, () -> false),
                new Tab("profile", Text.of("records.profile"), elements.get("profile"), profile::show, profile::cancel),
                new Tab("backup", Text.of("records.backup"), elements.get("backup"), backup::show, backup::cancel));
        link("leaderboard", BoardRoute.orStatic(context));
        link("open-replay", new Route.OpenFile(""));
        link("fumen", new Route.Fumen());
        elements.onClick("profile-play", () -> context.starter.play(Modes.TROMI));
    }

    @Override
    protected void onEnter(Route.Records route) {
        tabButtons.show(tabs, Tab::label);
        tabButtons.choose(tab -> tab.id().equalsIgnoreCase(route.tab()));
        profile.choose(null);
        brought = route.backup();
    }

    @Override
    protected HTMLElement onShow() {
        showTab();
        if (!brought.isEmpty()) {
            backup.open(brought);
            brought = "";
        }
        return chosenTabButton();
    }

    /** Only what holds no question or focus is shown anew. */
    @Override
    protected void onSavesChanged() {
        safety.show(tabButtons.chosen().id());
        switch (tabButtons.chosen().id()) {
            case "profile" -> profile.onSavesChanged();
            case "backup" -> backup.showCounts();
            default -> best.showTable();
        }
    }

    @Override
    protected void onBack() {
        if (!tabButtons.chosen().cancel().getAsBoolean()) {
            super.onBack();
        }
    }

    private void showTab() {
        Tab chosen = tabButtons.chosen();
        tabs.forEach(tab -> tab.panel().setHidden(!tab.id().equals(chosen.id())));
        context.router.setAddress(new Route.Records(chosen.id()));
        context.players.refresh();
        status.clear();
        chosen.show().run();
        safety.show(chosen.id());
    }

    private HTMLElement chosenTabButton() {
        return tabRow.querySelector("[aria-pressed=true]");
    }
}

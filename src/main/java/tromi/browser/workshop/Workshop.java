package tromi.browser.workshop;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.bridge.Page;
import tromi.browser.bridge.Rooms;
import tromi.browser.dom.Dom;
import tromi.browser.storage.BrowserHost;
import tromi.browser.storage.LocalStore;
import tromi.browser.storage.SharedTray;
import tromi.browser.workshop.boards.BoardsRoom;
import tromi.browser.workshop.boards.DailyRoom;
import tromi.browser.workshop.bot.BotRoom;
import tromi.browser.workshop.coach.HintOverlay;
import tromi.browser.workshop.coach.ReviewRoom;
import tromi.browser.workshop.controls.ControlsRoom;
import tromi.browser.workshop.embed.EmbedRoom;
import tromi.browser.workshop.fumen.FumenRoom;
import tromi.browser.workshop.lab.LabRoom;
import tromi.browser.workshop.records.RecordsRoom;
import tromi.browser.workshop.themes.ThemesRoom;
import tromi.browser.workshop.viewer.ViewerRoom;
import tromi.browser.workshop.wizard.PrimerRoom;
import tromi.browser.workshop.wizard.WizardRoom;
import tromi.player.store.Archive;

/** The entry point of the second script: the screens that play does not need, fetched when one is first opened. */
public final class Workshop implements Rooms {
    private final Bench bench;
    private final Map<String, Room> rooms = new HashMap<>();
    private final HintOverlay hints = new HintOverlay();
    private final ScoreChart chart;
    private @Nullable TitleDemo demo;

    private Workshop(Bench bench) {
        this.bench = bench;
        chart = new ScoreChart(bench.archive());
    }

    /** The markup and the style are those of {@code web/workshop}, put in by the build. */
    @JSExport
    public static Rooms open(Page page, String markup, String style) {
        Dom.add(HTMLDocument.current().getHead(), "style", style);
        HTMLElement sections = HTMLDocument.current().createElement("div");
        sections.setInnerHTML(markup);
        Dom.all(sections, "a").forEach(Workshop::leaveEnterTo);
        Dom.all(sections, ".screen").forEach(Dom.byId("screens")::appendChild);
        Archive archive = new Archive(new LocalStore(), new SharedTray(page.tray()));
        Transfer.handOverIn(page);
        return new Workshop(new Bench(page, archive, new BrowserHost()));
    }

    /** The page's menus know no links, and would take the key for a button. */
    private static void leaveEnterTo(HTMLElement link) {
        link.addEventListener("keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter")) {
                event.stopPropagation();
            }
        });
    }

    @Override
    public void onEnter(String room, String subject) {
        room(room).onEnter(subject);
    }

    @Override
    public HTMLElement onShow(String room) {
        return room(room).onShow();
    }

    @Override
    public void onHide(String room) {
        room(room).onHide();
    }

    @Override
    public void onSavesChanged(String room) {
        room(room).onSavesChanged();
    }

    @Override
    public void onBack(String room) {
        room(room).onBack();
    }

    @Override
    public void showHint(String replayFile) {
        hints.show(replayFile);
    }

    @Override
    public void startDemo() {
        if (demo == null) {
            demo = new TitleDemo(bench.host(), new PageLook(bench.archive())::look);
            demo.start();
        }
    }

    @Override
    public void drawChart(String replayFile, String bestGameId) {
        chart.draw(replayFile, bestGameId);
    }

    private Room room(String id) {
        return rooms.computeIfAbsent(id, this::furnish);
    }

    private Room furnish(String id) {
        return switch (id) {
            case "viewer" -> new ViewerRoom(bench);
            case "bot" -> new BotRoom(bench);
            case "embed" -> new EmbedRoom(bench);
            case "handover" -> new HandoverRoom(bench);
            case "boards" -> new BoardsRoom(bench);
            case "daily" -> new DailyRoom(bench);
            case "fumen" -> new FumenRoom(bench);
            case "records" -> new RecordsRoom(bench);
            case "controls" -> new ControlsRoom(bench);
            case "review" -> new ReviewRoom(bench);
            case "modes" -> new ModesRoom(bench);
            case "handling" -> new HandlingRoom(bench);
            case "offline" -> new OfflineRoom(bench);
            case "help" -> new HelpRoom(bench);
            case "lab" -> new LabRoom(bench);
            case "themes" -> new ThemesRoom(bench);
            case "primer" -> new PrimerRoom(bench);
            case "wizard" -> new WizardRoom(bench);
            default -> throw new IllegalArgumentException("No room " + id);
        };
    }
}

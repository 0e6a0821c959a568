package tromi.browser.app;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.StorageEvent;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.embed.HostPage;
import tromi.browser.embed.LinkedMode;
import tromi.browser.embed.ScrollGuard;
import tromi.browser.files.PasteAndDrop;
import tromi.browser.route.Route;
import tromi.play.embed.UrlOptions;
import tromi.player.AccountEditor;
import tromi.player.ReplayStore;
import tromi.player.store.DocumentStore;
import tromi.text.Text;

/** Starts the page: connects it to the window, to other tabs and to any page around it, and opens the first screen. */
public final class App {
    /** An import or a deletion in another tab comes as thousands of events, which are taken in as one. */
    private static final int SAVES_SETTLE_MILLIS = 20;

    private final AppContext context;
    private final UrlOptions options;
    private int savesTimer;

    public App(AppContext context) {
        this.context = context;
        options = context.urlOptions;
    }

    public void start() {
        CrashHandler.install(context);
        PasteAndDrop.listen(context);
        Window.current().addEventListener("storage", (StorageEvent event) -> {
            if (!DocumentStore.PROBE.equals(event.getKey())) {
                Window.clearTimeout(savesTimer);
                savesTimer = Window.setTimeout(this::onSavedElsewhere, SAVES_SETTLE_MILLIS);
            }
        });
        Window.current().addEventListener("pagehide", (Event event) -> {
            context.games.pause();
            context.documents.checkRoom();
        });
        applyOptions();
        LinkedMode.unpack(context, this::open);
    }

    private void open() {
        if (Focus.isFramed()) {
            ScrollGuard.install();
            HostPage.listen(context.embedProtocol::onMessage);
            context.embedProtocol.onReady();
        }
        if (!context.router.start()) {
            openFirstScreen();
        }
        context.backups.start();
        openReplayStore();
        if (context.server != null) {
            context.server.start();
        }
    }

    private void onSavedElsewhere() {
        context.reloadSaves();
        context.listReplays();
        if (context.server != null) {
            context.server.client().outbox.onSavedElsewhere();
        }
    }

    private void openReplayStore() {
        ReplayStore replays = context.players.replays();
        replays.onMoved(context::onStorageNews);
        // With no games there is nothing to open, and an address alone stores nothing.
        if (!context.players.games().isEmpty()) {
            context.listReplays();
            replays.moveToDatabase();
        }
        new AccountEditor(context.documents, context.platform, context.players).finishDeletions();
    }

    private void applyOptions() {
        Dom.setClass(Dom.root(), "compact", options.isCompact());
        Dom.setClass(Dom.root(), "framed", Focus.isFramed());
        if (!options.name().isEmpty()) {
            context.players.visit(options.name());
        }
        if (options.isMuted()) {
            context.settings.muteForVisit(true);
        }
        if (Focus.isFramed() || options.startsAtOnce()) {
            Page.element("invitation").querySelector("p").setTextContent(Text.of("play.clickToPlay"));
            Focus.watch(() -> {
                context.games.catchUp();
                context.appearance.sound().update();
            });
        }
    }

    /** For a first visit whose address names no screen. */
    private void openFirstScreen() {
        if (options.startsAtOnce()) {
            context.starter.startForHost(options.mode(), options.seed());
        } else if (!options.board().isEmpty()) {
            context.router.go(new Route.Leaderboard(false, null));
        } else if (!Focus.isFramed() && !options.namesAGame()) {
            // Otherwise the title offers the saved game, and it stands in the way of no other.
            context.starter.resumeLatest();
        }
    }
}

package tromi.browser.screens;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.StorageEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.bridge.Watcher;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.embed.Address;
import tromi.browser.embed.HostPage;
import tromi.browser.embed.ScrollFence;
import tromi.browser.embed.WornTheme;
import tromi.browser.input.Inputs;
import tromi.play.embed.Launch;
import tromi.play.words.ModeWords;
import tromi.player.Host;
import tromi.player.Player;
import tromi.player.Roster;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;
import tromi.player.store.Archive;
import tromi.replay.Replay;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;

/** The way from screen to screen. */
public final class App {
    /** Each kind of link, and the room that opens it. */
    private static final List<String> LINKS = List.of("#mode=", "wizard", "#replay=", "viewer");
    /** An import or a deletion in another tab comes as thousands of events, which are taken in as one. */
    private static final int SAVES_SETTLE_MILLIS = 20;
    /** The first landscape needs the processor, and a player who starts at once needs no bot. */
    private static final int DEMO_DELAY_MILLIS = 1500;

    private final Roster roster;
    private final Settings settings;
    private final Router router;
    private final Inputs inputs;
    private final Ambience ambience;
    private final Notices notices;
    private final KeyLegend legend;
    private final TitleScreen title;
    private final Rounds rounds;
    private final Launch launch;

    private final SideScreen settingsScreen = new SideScreen("settings");

    private final WorkshopDoor workshop;

    /** The screen that the latest game was started from. */
    private Screen home;

    private @Nullable NameScreen nameEntry;
    private boolean linkWaits;
    private int savesTimer;
    private boolean linkIsOpen;

    /** The tray is the one behind the archive, for the workshop to share. */
    public App(Host host, Archive archive, JSObject tray) {
        roster = new Roster(archive, host);
        launch = Address.read(roster.names());
        WornTheme.lend(launch.theme());
        settings = new Settings(archive, Ambience::isAskedForBySystem);
        router = new Router(settings);
        inputs = new Inputs(router, settings);
        ambience = new Ambience(settings, archive);
        notices = new Notices(archive, roster.replays(), launch.faults());
        legend = new KeyLegend(settings, inputs);
        title = new TitleScreen(this, roster);
        rounds = new Rounds(this, host, roster, settings, ambience, inputs, router);

        workshop = new WorkshopDoor(this, tray, ambience, inputs);
        home = title;
        new Breakdown(this, rounds, host).watch();
    }

    public void open() {
        SettingControls.connect(settings, notices);
        Dom.onClick(
                "settings-controls", () -> enterRoom("controls", inputs.device().id(), settingsScreen));
        Dom.onClick("settings-handling", () -> enterRoom("handling", "", settingsScreen));
        Dom.onClick("settings-themes", () -> enterRoom("themes", "", settingsScreen));
        Dom.onClick("settings-embed", () -> enterRoom("embed", "", settingsScreen));
        Dom.onClick("title-modes", () -> enterRoom("modes", "", title));
        Dom.onClick("title-bot", () -> enterRoom("bot", "", title));
        Dom.onClick("settings-offline", () -> enterRoom("offline", "", settingsScreen));
        Dom.onClick("title-records", () -> enterRoom("records", "", title));
        legend.follow(Dom.byId("title-keys"), launch.mode(), Action.PAUSE);
        Window.current().addEventListener("storage", (StorageEvent event) -> {
            if (!Archive.PROBE.equals(event.getKey())) {
                Window.clearTimeout(savesTimer);
                savesTimer = Window.setTimeout(this::takeInSaves, SAVES_SETTLE_MILLIS);
            }
        });
        Window.current().addEventListener("pagehide", (Event event) -> {
            rounds.suspend();
            notices.update();
        });
        Window.current().addEventListener("hashchange", (Event event) -> followLink());
        Window.setTimeout(() -> Display.onResize(Dom.byId("demo-field"), this::offerDemo), DEMO_DELAY_MILLIS);
        PasteAndDrop.listen(this, rounds);
        settleIn();
        goHome();
        if (Focus.isFramed()) {
            rounds.conversation().onReady();
        }
        if (!followLink()) {
            followParameters();
        }
    }

    /** Fits the page to its address, and to any page around it. */
    private void settleIn() {
        Dom.setClass(Dom.root(), "compact", launch.isCompact());
        Dom.setClass(Dom.root(), "framed", Focus.isFramed());
        if (!launch.name().isEmpty()) {
            roster.visit(launch.name());
        }
        if (launch.isMuted()) {
            settings.muteForVisit(true);
        }
        if (Focus.isFramed() || launch.startsAtOnce()) {
            Focus.watch(() -> {
                rounds.wake();
                ambience.sound().update();
            });
        }
        if (Focus.isFramed()) {
            ScrollFence.raise();
            HostPage.listen(message -> {
                rounds.wake();
                rounds.conversation().hear(message);
            });
        }
    }

    private void followParameters() {
        if (launch.startsAtOnce()) {
            rounds.start(launch.mode(), launch.seed());
        } else if (!launch.board().isEmpty()) {
            enterRoom("boards", "url:" + launch.board(), title);
        } else if (!Focus.isFramed() && !launch.namesAGame()) {
            // Otherwise the title offers it, and it stands in the way of no other game.
            takeUpLatest();
        }
    }

    private void offerDemo() {
        if (Dom.byId("demo-field").getOffsetWidth() > 0) {
            workshop.whenFetched(rooms -> rooms.startDemo());
        }
    }

    Launch launch() {
        return launch;
    }

    /** The game that begins now leads back to the title. */
    void startFromTitle() {
        home = title;
    }

    void takeUpLatest() {
        home = title;
        rounds.takeUp(roster.unfinished().ofCurrentPlayer());
    }

    /** Another tab, or the workshop, has saved something. */
    void takeInSaves() {
        roster.refresh();
        settings.refresh();
        router.onSavesChanged();
    }

    /** Shows a line above the menus, until the next screen. */
    void tell(String text) {
        notices.tell(text);
    }

    void goHome() {
        ambience.setPaused(false);
        ambience.showLevel(0);
        show(home);
        if (linkWaits) {
            followLink();
        }
    }

    void showHelp(Screen from) {
        enterRoom("help", "", from);
    }

    void showSettings(Screen from) {
        visit(settingsScreen, from);
    }

    WorkshopDoor workshop() {
        return workshop;
    }

    KeyLegend legend() {
        return legend;
    }

    /** The current player's, or nothing. */
    String best(Mode mode) {
        Player player = roster.current();
        return player == null ? "" : ModeWords.best(player, mode);
    }

    void enterRoom(String room, String subject, Screen from) {
        workshop.enter(room, subject, from);
    }

    void changePlayer() {
        home = title;
        askName("Continue", this::goHome);
    }

    void play(Mode mode, Screen from) {
        withPlayer(from, player -> rounds.play(mode, player));
    }

    void practise(Mode mode, Screen from) {
        withPlayer(from, player -> rounds.practise(mode, player));
    }

    void playOn(Replay replay, @Nullable Watcher watcher, Screen from) {
        withPlayer(from, player -> rounds.playOn(replay, watcher, player));
    }

    void tryOut(Mode mode, Screen from) {
        home = from;
        rounds.tryOut(mode);
    }

    /** What the button that leaves the results is called. */
    String wayBack() {
        return home.equals(title) ? "Title" : "Back";
    }

    /** Starts a game, after asking for a name if there is none yet. */
    private void withPlayer(Screen from, Consumer<Player> start) {
        home = from;
        Player player = roster.current();
        if (player == null) {
            askName("Play", () -> withPlayer(from, start));
        } else {
            start.accept(player);
        }
    }

    /** Most visits need no name, so its screen is furnished only now. */
    private void askName(String buttonLabel, Runnable afterwards) {
        if (nameEntry == null) {
            nameEntry = new NameScreen(this, roster);
        }
        nameEntry.prepare(buttonLabel, afterwards);
        show(nameEntry);
    }

    /** Says whether the address has a link. One that arrives during a game waits for its end. */
    private boolean followLink() {
        String fragment = Window.current().getLocation().getHash();
        linkWaits = false;
        for (int kind = 0; kind < LINKS.size(); kind += 2) {
            if (Ascii.lower(fragment).startsWith(LINKS.get(kind))) {
                linkWaits = rounds.isUnderWay();
                if (!linkWaits) {
                    linkIsOpen = false;
                    openFromOutside(
                            LINKS.get(kind + 1),
                            "link:" + fragment.substring(LINKS.get(kind).length()));
                    linkIsOpen = true;
                }
                return true;
            }
        }
        return false;
    }

    void openFromOutside(String room, String subject) {
        home = title;
        show(title);
        enterRoom(room, subject, title);
    }

    /** Results lead to a replay and a replay to results, so Back must not go round between them. */
    void visit(SideScreen screen, Screen from) {
        HTMLElement door = HTMLDocument.current().getActiveElement();
        Screen homeBefore = home;
        int gamesBefore = rounds.begun();
        if (screen != home || !(from instanceof ResultsScreen)) {
            screen.returnBy(() -> {
                boolean resultsReplaced = rounds.begun() != gamesBefore && from instanceof ResultsScreen;
                home = homeBefore;
                show(resultsReplaced ? home : from);
                Focus.moveTo(door);
            });
        }
        show(screen);
    }

    void show(Screen screen) {
        if (linkIsOpen && (screen.equals(title) || screen instanceof PlayScreen) && !linkWaits) {
            // Or every reload, and any bookmark, would open the link again.
            linkIsOpen = false;
            Window.current().getLocation().replace("#");
        }
        if (screen instanceof ResultsScreen) {
            notices.dropAddressFaults();
        }
        notices.update();
        router.show(screen);
    }
}

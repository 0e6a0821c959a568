package tromi.browser.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.browser.community.ServerLink;
import tromi.browser.embed.HostCommands;
import tromi.browser.embed.HostPage;
import tromi.browser.embed.QueryString;
import tromi.browser.game.GameController;
import tromi.browser.game.GameStarter;
import tromi.browser.game.PlayScreen;
import tromi.browser.input.Inputs;
import tromi.browser.input.KeyLegend;
import tromi.browser.input.TouchInput;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.browser.route.ViewerRoute;
import tromi.browser.storage.Backups;
import tromi.browser.storage.BrowserPlatform;
import tromi.browser.storage.IndexedStore;
import tromi.browser.storage.LocalStore;
import tromi.browser.update.UpdateOffer;
import tromi.play.boards.DailyGames;
import tromi.play.embed.EmbedProtocol;
import tromi.play.embed.UrlOptions;
import tromi.player.GameRecord;
import tromi.player.Platform;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.player.Saves;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.player.store.DocumentStore;
import tromi.player.store.SavedItems;

/** The page's single copy of everything that screens share. */
public final class AppContext {
    public final Platform platform = new BrowserPlatform();
    public final DocumentStore documents = new DocumentStore(new LocalStore());
    public final PlayerRepository players = new PlayerRepository(documents, new IndexedStore(), platform);
    public final Saves saves = new Saves(documents, players, platform);
    public final UrlOptions urlOptions = QueryString.read(players.names(), SavedItems.ofModes(documents, platform));
    /** Null on a static site. */
    public final @Nullable ServerLink server = ServerLink.find(this, this::onServerNews);

    public final Settings settings = new Settings(documents, platform::now, this::isOnUnlessChosen);
    public final Appearance appearance = new Appearance(settings, documents, urlOptions.theme());
    public final Notices notices = new Notices(documents, players.replays(), urlOptions.ignored());
    final ScreenHost screens = new ScreenHost(this);
    public final Backups backups = new Backups(this, screens::onSavesChanged);
    public final Router router = new Router(this, screens);
    public final Inputs inputs = new Inputs(screens, settings);
    public final TouchInput touch = new TouchInput(inputs, settings, documents);
    public final KeyLegend legend = new KeyLegend(settings, inputs);
    public final GameController games = new GameController(this);
    public final GameStarter starter = new GameStarter(this);
    public final EmbedProtocol embedProtocol = new EmbedProtocol(urlOptions, new HostCommands(this), HostPage::post);
    public final UpdateOffer updateOffer = new UpdateOffer(documents::cannotSave);
    private final List<Consumer<Screen<?>>> screenListeners = new ArrayList<>();

    /** The listener gets each screen that is about to be shown. It is for work that outlasts its own screen. */
    public void onEachScreen(Consumer<Screen<?>> listener) {
        screenListeners.add(listener);
    }

    /** The controls that are down now, wherever they were pressed. */
    public List<String> heldControls() {
        return screens.heldControls();
    }

    /** Takes in what has been stored, by another tab or by an import, and tells the screen. */
    public void reloadSaves() {
        players.refresh();
        settings.refresh();
        screens.onSavesChanged();
    }

    /** At the server's challenge if the player has joined one. Best first. */
    public List<GameRecord> dailyTries(@Nullable Player player, int day) {
        return server == null ? DailyGames.of(player, day) : server.client().dailyTries(player, day);
    }

    /** New players have the ghost. {@code GameController} keeps it on for them once they are new no longer. */
    private boolean isOnUnlessChosen(Toggle toggle) {
        return toggle == Toggle.GHOST ? !players.hasGames() : Appearance.isAskedForBySystem(toggle);
    }

    /** Finds out which replays the database has, and tells the screen. */
    void listReplays() {
        players.replays().list(listed -> onStorageNews());
    }

    private void onServerNews() {
        screens.onSavesChanged();
    }

    void onStorageNews() {
        notices.update();
        screens.onSavesChanged();
    }

    /** A game's landscape stays behind every screen that is reached from it. */
    void onScreenChange(Screen<?> screen) {

        updateOffer.moveTo(screen.root());
        screenListeners.forEach(listener -> listener.accept(screen));
        if (server != null) {
            server.onScreenChange(screen);
        }
        appearance.setPaused(games.isUnderWay() && !(screen instanceof PlayScreen));
        if (!router.trailHas(route -> route instanceof Route.InGame
                || route instanceof Route.Results
                || route instanceof Route.Watch
                || route instanceof ViewerRoute
                || route instanceof VersusRoute)) {
            appearance.showLandscape(0);
        }
    }
}

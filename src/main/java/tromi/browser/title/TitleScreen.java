package tromi.browser.title;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.BoardRoute;
import tromi.browser.dom.Focus;
import tromi.browser.files.FileTransfer;
import tromi.browser.player.StandingView;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.browser.settings.SettingControls;
import tromi.browser.storage.StorageSafety;
import tromi.leaderboard.Daily;
import tromi.play.GameSession;
import tromi.play.boards.DailyGames;
import tromi.play.embed.UrlOptions;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.player.SavedGames;
import tromi.player.backup.Backup;
import tromi.player.learning.PuzzleStore;
import tromi.player.settings.Action;
import tromi.replay.Setup;
import tromi.text.Text;

/** The first screen: play, the ways to everything else, and the keys. */
public final class TitleScreen extends Screen<Route.Title> {
    private final UrlOptions options = context.urlOptions;
    private final TitleDemo demo = new TitleDemo(context, elements);
    private final ProgressRow progress = new ProgressRow(elements);
    private final HTMLElement learn = elements.get("learn-label");

    private final HTMLElement who = elements.get("who");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement playLabel = elements.get("play-label");
    private final HTMLElement play = elements.onClick("play", () -> context.starter.play(options.mode()));
    private final HTMLElement resume = elements.onClick("continue", context.starter::resumeLatest);
    private final HTMLElement changePlayer = link("player", new Route.ChoosePlayer());

    private final HTMLElement importOffer = elements.get("import-offer");

    public TitleScreen(AppContext context) {
        super(context, "title");
        link("daily", new Route.Daily());
        link("modes", new Route.ModeList());

        link("settings", new Route.Settings());
        link("language", new Route.Language());
        link("learn", new Route.Learn());
        link("profile", new Route.Records("profile"));
        link("versus", new VersusRoute.NewMatch(null));
        // Only a request could tell whether a static site has a board, so its door leads to this device's best games.
        boolean hasSharedBoard = context.server != null || !options.board().isEmpty();
        link("boards", hasSharedBoard ? BoardRoute.orStatic(context) : new Route.Records(""));
        elements.onClick(
                "import",
                () -> FileTransfer.choose(
                        Backup.KIND,
                        text -> context.router.go(new Route.Records("backup", text)),
                        context.notices::tell));
        if (options.namesAGame()) {
            String mode = ModeText.name(options.mode());
            elements.get("tagline")
                    .setTextContent(
                            options.seed() == UrlOptions.NO_SEED
                                    ? mode
                                    : Text.of("title.withSeed", "mode", mode, "seed", String.valueOf(options.seed())));
        }
        context.legend.follow(elements.get("keys"), options.mode(), Action.PAUSE);
        SettingControls.connect(context, root());
    }

    @Override
    protected HTMLElement onShow() {
        onSavesChanged();
        return play;
    }

    @Override
    protected void onSavesChanged() {
        Player player = context.players.current();
        showSavedGames(player);
        importOffer.setHidden(!StorageSafety.mayHaveLeftSavesBehind()
                || !context.players.players().isEmpty());
        boolean isNew = player == null || (Guest.is(player) && player.games().isEmpty());
        who.setHidden(isNew);

        changePlayer.setHidden(context.players.players().isEmpty());
        changePlayer.setTextContent(Text.of(Guest.is(player) ? "title.giveName" : "title.changePlayer"));
        long now = context.platform.now();
        progress.show(player, options.mode(), context.dailyTries(player, Daily.dayOf(now)), now);
        int due = new PuzzleStore(context.saves).dueFor(player).size();
        learn.setTextContent(
                due > 0
                        ? Text.of("title.learnWithPuzzles", "count", due)
                        : Text.of(isNew ? "title.learnToPlay" : "learn.heading"));
        if (player != null) {
            name.setTextContent(Labels.of(player));
            StandingView.show(standing, player.standing());
        }
    }

    @Override
    protected void onHide() {
        demo.onHide();
    }

    @Override
    protected void onBack() {
        Focus.moveTo(play);
    }

    @Override
    protected String title() {
        return Text.of("title.pageTitle");
    }

    /** The first button resumes a saved game of its mode, so it must not promise a new one. */
    private void showSavedGames(@Nullable Player player) {
        SavedGames saves = context.players.savedGames();
        SavedGames.Saved latest = saves.ofCurrentPlayer();
        SavedGames.Saved behindPlay = player == null || latest == null || options.seed() != UrlOptions.NO_SEED
                ? null
                : saves.latest(player, options.mode());
        playLabel.setTextContent(Text.of(behindPlay == null ? "title.play" : "title.continue"));
        resume.setHidden(latest == null
                || (behindPlay != null
                        && behindPlay.replay().id().equals(latest.replay().id())));
        if (latest != null) {
            resume.setTextContent(continueLabel(latest));
        }
    }

    private String continueLabel(SavedGames.Saved saved) {
        Setup setup = saved.replay().setup();
        String mode = ModeText.name(setup.mode());
        if (setup.isDaily()) {
            return Text.of("title.continueDaily", "date", DailyGames.dateOf(setup, context.platform.now()));
        }
        if (GameSession.Origin.in(saved.startedAs()) == GameSession.Origin.RACE) {
            return Text.of("title.continueRace", "mode", mode);
        }
        return Text.of(setup.isRanked() ? "title.continueMode" : "title.continueUnranked", "mode", mode);
    }
}

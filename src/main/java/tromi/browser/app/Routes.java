package tromi.browser.app;

import com.eclipsesource.json.Json;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.browser.bot.BotScreen;
import tromi.browser.community.BoardRoute;
import tromi.browser.community.BoardsScreen;
import tromi.browser.community.ContestRoute;
import tromi.browser.community.ContestScreen;
import tromi.browser.community.ContestsRoute;
import tromi.browser.community.ContestsScreen;
import tromi.browser.community.GalleryModeRoute;
import tromi.browser.community.GalleryModeScreen;
import tromi.browser.community.GalleryRoute;
import tromi.browser.community.GalleryScreen;
import tromi.browser.community.GameRoute;
import tromi.browser.community.GameScreen;
import tromi.browser.community.JoinRoute;
import tromi.browser.community.JoinScreen;
import tromi.browser.community.LinkRoute;
import tromi.browser.community.LinkScreen;
import tromi.browser.community.ModerationRoute;
import tromi.browser.community.ModerationScreen;
import tromi.browser.community.NewContestRoute;
import tromi.browser.community.NewContestScreen;
import tromi.browser.community.PlayerPageScreen;
import tromi.browser.community.PlayerRoute;
import tromi.browser.community.RatingsScreen;
import tromi.browser.community.ReportRoute;
import tromi.browser.community.ReportScreen;
import tromi.browser.community.ServedMatchScreen;
import tromi.browser.community.StandingsRoute;
import tromi.browser.community.StandingsScreen;
import tromi.browser.embed.EmbedScreen;
import tromi.browser.files.FileTextScreen;
import tromi.browser.fumen.FumenExportScreen;
import tromi.browser.fumen.FumenScreen;
import tromi.browser.game.PauseScreen;
import tromi.browser.game.PlayScreen;
import tromi.browser.game.ResultsScreen;
import tromi.browser.help.HelpScreen;
import tromi.browser.help.ModeGuideScreen;
import tromi.browser.lab.LabScreen;
import tromi.browser.leaderboard.DailyScreen;
import tromi.browser.leaderboard.LeaderboardScreen;
import tromi.browser.learn.DrillScreen;
import tromi.browser.learn.LearnScreen;
import tromi.browser.learn.PuzzlesScreen;
import tromi.browser.learn.ShareDrillScreen;
import tromi.browser.modes.ModesScreen;
import tromi.browser.online.OnlineScreen;
import tromi.browser.online.QuickMatchScreen;
import tromi.browser.online.RoomScreen;
import tromi.browser.player.PlayerScreen;
import tromi.browser.practice.PracticeScreen;
import tromi.browser.records.RecordsScreen;
import tromi.browser.review.ReviewScreen;
import tromi.browser.route.Address;
import tromi.browser.route.GameRef;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.ResultsAddress;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.browser.route.ViewerRoute;
import tromi.browser.route.WizardAddress;
import tromi.browser.settings.ControlsScreen;
import tromi.browser.settings.HandlingScreen;
import tromi.browser.settings.LanguageScreen;
import tromi.browser.settings.OfflineScreen;
import tromi.browser.settings.SettingsScreen;
import tromi.browser.themes.ThemesScreen;
import tromi.browser.title.TitleScreen;
import tromi.browser.touch.TouchScreen;
import tromi.browser.versus.MatchReplayScreen;
import tromi.browser.versus.MatchResultsScreen;
import tromi.browser.versus.MatchScreen;
import tromi.browser.versus.TwoPlayersScreen;
import tromi.browser.versus.VersusScreen;
import tromi.browser.viewer.OpenFileScreen;
import tromi.browser.viewer.ReplayScreen;
import tromi.browser.viewer.ShareScreen;
import tromi.browser.viewer.StreamScreen;
import tromi.browser.wizard.WizardScreen;
import tromi.rules.json.FormatException;

/** The table of screens: for each kind of route, its name in the address and the screen that shows it. */
final class Routes {
    /** One row of the table. */
    record Row<R extends Route>(
            String name, Class<R> type, Function<Address, R> reader, Function<AppContext, Screen<R>> screen) {}

    static final List<Row<?>> ALL = List.of(
            row("", new Route.Title(), TitleScreen::new),
            row("player", new Route.ChoosePlayer(), PlayerScreen::new),
            row("help", new Route.Help(), HelpScreen::new),
            row("modes", new Route.ModeList(), ModesScreen::new),
            row("settings", new Route.Settings(), SettingsScreen::new),
            row("controls", new Route.Controls(), ControlsScreen::new),
            row("handling", new Route.Handling(), HandlingScreen::new),
            row("touch", new Route.Touch(), TouchScreen::new),
            row("themes", new Route.Themes(), ThemesScreen::new),
            row("embed", new Route.Embed(), EmbedScreen::new),
            row("language", new Route.Language(), LanguageScreen::new),
            row("offline", new Route.Offline(), OfflineScreen::new),
            row("bot", new Route.Bot(), BotScreen::new),
            new Row<>("versus", VersusRoute.NewMatch.class, VersusRoute.NewMatch::read, VersusScreen::new),
            row("two-players", new VersusRoute.Players(), TwoPlayersScreen::new),
            new Row<>(
                    "match",
                    VersusRoute.Play.class,
                    at -> new VersusRoute.Play(at.argument(0), false),
                    MatchScreen::new),
            new Row<>(
                    "match-results",
                    VersusRoute.Results.class,
                    at -> new VersusRoute.Results(at.argument(0)),
                    MatchResultsScreen::new),
            new Row<>("match-replay", VersusRoute.Watch.class, VersusRoute.Watch::read, MatchReplayScreen::new),
            row("online", new OnlineRoute.Menu(), OnlineScreen::new),
            new Row<>("room", OnlineRoute.Room.class, OnlineRoute.Room::read, RoomScreen::new),
            row("quick-match", new OnlineRoute.QuickMatch(), QuickMatchScreen::new),
            row("ratings", new OnlineRoute.Ratings(), RatingsScreen::new),
            new Row<>(
                    "online-match",
                    OnlineRoute.Replay.class,
                    at -> new OnlineRoute.Replay(at.argument(0)),
                    ServedMatchScreen::new),
            row("lab", new Route.Lab(), LabScreen::new),
            row("daily", new Route.Daily(), DailyScreen::new),
            new Row<>("join", JoinRoute.class, JoinRoute::read, JoinScreen::new),
            new Row<>("link", LinkRoute.class, LinkRoute::read, LinkScreen::new),
            row("learn", new Route.Learn(), LearnScreen::new),
            new Row<>("drill", Route.Drill.class, at -> new Route.Drill(at.argument(0), drillIn(at)), DrillScreen::new),
            new Row<>(
                    "share-drill",
                    Route.ShareDrill.class,
                    at -> new Route.ShareDrill(drillIn(at)),
                    ShareDrillScreen::new),
            new Row<>("puzzles", Route.Puzzles.class, Route.Puzzles::read, PuzzlesScreen::new),
            new Row<>("fumen", Route.Fumen.class, Route.Fumen::read, FumenScreen::new),
            row("open-replay", new Route.OpenFile(""), OpenFileScreen::new),
            row("file", new Route.FileText("", ""), FileTextScreen::new),
            new Row<>("records", Route.Records.class, at -> new Route.Records(at.argument(0)), RecordsScreen::new),
            new Row<>("leaderboard", Route.Leaderboard.class, Route.Leaderboard::read, LeaderboardScreen::new),
            new Row<>("play", Route.Play.class, at -> new Route.Play(at.argument(0)), PlayScreen::new),
            new Row<>("pause", Route.Pause.class, Route.Pause::read, PauseScreen::new),
            new Row<>("results", Route.Results.class, ResultsAddress::read, ResultsScreen::new),
            new Row<>("stream", ViewerRoute.Stream.class, ViewerRoute.Stream::read, StreamScreen::new),
            new Row<>("share", ViewerRoute.Share.class, ViewerRoute.Share::read, ShareScreen::new),
            new Row<>("replay", Route.Watch.class, Route.Watch::read, ReplayScreen::new),
            new Row<>("review", Route.Review.class, at -> new Route.Review(GameRef.read(at)), ReviewScreen::new),
            new Row<>("fumen-export", Route.FumenExport.class, Route.FumenExport::read, FumenExportScreen::new),
            new Row<>("wizard", Route.Wizard.class, WizardAddress::read, WizardScreen::new),
            new Row<>(
                    "guide",
                    Route.Guide.class,
                    at -> new Route.Guide(Route.AboutMode.modeIn(at)),
                    ModeGuideScreen::new),
            new Row<>(
                    "practice",
                    Route.Practice.class,
                    at -> new Route.Practice(Route.AboutMode.modeIn(at)),
                    PracticeScreen::new),
            new Row<>("boards", BoardRoute.class, BoardRoute::read, BoardsScreen::new),
            new Row<>("game", GameRoute.class, at -> new GameRoute(at.argument(0)), GameScreen::new),
            new Row<>("player", PlayerRoute.class, at -> new PlayerRoute(at.argument(0)), PlayerPageScreen::new),
            row("gallery", new GalleryRoute(), GalleryScreen::new),
            new Row<>(
                    "gallery",
                    GalleryModeRoute.class,
                    at -> new GalleryModeRoute(at.argument(0)),
                    GalleryModeScreen::new),
            row("contests", new ContestsRoute(), ContestsScreen::new),
            new Row<>("contest", ContestRoute.class, at -> new ContestRoute(at.argument(0)), ContestScreen::new),
            new Row<>("new-contest", NewContestRoute.class, NewContestRoute::read, NewContestScreen::new),
            new Row<>(
                    "standings", StandingsRoute.class, at -> new StandingsRoute(at.argument(0)), StandingsScreen::new),
            new Row<>("report", ReportRoute.class, ReportRoute::read, ReportScreen::new),
            new Row<>("moderation", ModerationRoute.class, ModerationRoute::read, ModerationScreen::new));

    private Routes() {}

    /** Null for {@link Route.Unknown}. */
    static @Nullable Row<?> rowOf(Route route) {
        return ALL.stream()
                .filter(row -> row.type().isInstance(route))
                .findFirst()
                .orElse(null);
    }

    static Address write(Route route) {
        Row<?> row = rowOf(route);
        if (row == null || row.name().isEmpty() || !route.ownFragment().isEmpty()) {
            return new Address(route.ownFragment(), Json.object());
        }
        StringBuilder fragment = new StringBuilder("#/" + row.name());
        for (String argument : route.arguments()) {
            fragment.append(argument.isEmpty() ? "" : "/" + URLEncoder.encode(argument, StandardCharsets.UTF_8));
        }
        return new Address(fragment.toString(), route.state());
    }

    /** Hosts and trackers add fragments of their own. */
    static boolean isOurs(String fragment) {
        return fragment.startsWith("#/")
                || Route.OpenFile.LINKS.stream().anyMatch(link -> startsWith(fragment, link))
                || startsWith(fragment, Route.Wizard.LINK);
    }

    static Route read(Address address) {
        String fragment = address.fragment();
        for (String link : Route.OpenFile.LINKS) {
            if (startsWith(fragment, link)) {
                return new Route.OpenFile(link + fragment.substring(link.length()));
            }
        }
        if (startsWith(fragment, Route.Wizard.LINK)) {
            return new Route.Wizard("", Route.Wizard.LINK + fragment.substring(Route.Wizard.LINK.length()));
        }
        try {

            return fragment.startsWith("#/") ? readNamed(address) : new Route.Title();
        } catch (FormatException | IllegalArgumentException unreadable) {
            return new Route.Unknown(fragment);
        }
    }

    /** Of two rows with one name, the second is for an address with an argument. */
    private static Route readNamed(Address address) {
        return ALL.stream()
                .filter(row -> row.name().equals(address.name()))
                .reduce((first, second) -> address.argument(0).isEmpty() ? first : second)
                .<Route>map(row -> row.reader().apply(address))
                .orElse(new Route.Unknown(address.fragment()));
    }

    private static String drillIn(Address address) {
        return address.state().getString("drill", "");
    }

    private static boolean startsWith(String fragment, String link) {
        return fragment.regionMatches(true, 0, link, 0, link.length());
    }

    /** For a route that its address alone decides. */
    @SuppressWarnings("unchecked") // Routes are records, so they have no subclasses.
    private static <R extends Route> Row<R> row(String name, R route, Function<AppContext, Screen<R>> screen) {
        return new Row<>(name, (Class<R>) route.getClass(), address -> route, screen);
    }
}

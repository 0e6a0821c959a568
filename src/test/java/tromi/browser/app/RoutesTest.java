package tromi.browser.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.bot.Strength;
import tromi.browser.community.GalleryModeRoute;
import tromi.browser.community.JoinRoute;
import tromi.browser.community.PlayerRoute;
import tromi.browser.route.Address;
import tromi.browser.route.GameRef;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.ReplaySource;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.engine.Handling;
import tromi.play.GameSession;
import tromi.play.bot.BotOrder;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

class RoutesTest {
    private static final Replay REPLAY =
            new Recording("a/b c%", Setup.fresh(Modes.MODERN, 7, SeedSource.CHOSEN, Handling.USUAL)).replay("Mio", 0);
    private static final Mode CUSTOM = Modes.custom("Wide", "", ModeConfig.TROMI.with(Options.WIDTH, 8));

    @Test
    void everyKindOfRouteHasARowAndOnlyAListAndItsItemsShareAName() {
        assertThat(Routes.ALL.stream().<Class<?>>map(Routes.Row::type))
                .containsExactlyInAnyOrderElementsOf(recordsUnder(Route.class)
                        .filter(type -> type != Route.Unknown.class)
                        .toList());
        assertThat(Routes.ALL.stream()
                        .filter(row -> row.type() != PlayerRoute.class && row.type() != GalleryModeRoute.class)
                        .map(Routes.Row::name))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "'', Title",
        "#, Title",
        "#/, Title",
        "#top, Title",
        "#/modes, ModeList",
        "#/MODES/, ModeList",
        "#/records, Records",
        "#/settings, Settings",
        "#/leaderboard, Leaderboard",
        "#/join, JoinRoute",
        "#/link/7K2M-Q9XD, LinkRoute",
        "#/online, Menu",
        "#/room/7K2-MQ9, Room",
        "#/online-match/abc, Replay",
        "#/nowhere, Unknown",
        "#/replay/%zz, Unknown",
        "#/guide/custom-1, Unknown",
        "#Replay=1.abc, OpenFile",
        "#MODE=1.abc, Wizard"
    })
    void aTypedAddressLeadsToItsScreen(String fragment, String route) {
        assertThat(Routes.read(new Address(fragment, Json.object())).getClass().getSimpleName())
                .isEqualTo(route);
    }

    @Test
    void aRouteIsReadAsItWasWritten() {
        List<Route> routes = List.of(
                new Route.Title(),
                new Route.Play("1f"),
                new Route.Pause("1f"),
                new Route.Results(
                        GameRef.stored("1f"),
                        GameSession.Origin.RACE,
                        7,
                        Json.object().add("bot", 1),
                        "You won."),
                new Route.Watch(GameRef.stored(REPLAY.id())),
                new Route.Review(GameRef.stored("bot")),
                new Route.FumenExport(GameRef.stored("1f"), 99),
                new Route.OpenFile("#replay=1.abc"),
                new Route.Wizard("forty-lines", ""),
                new Route.Wizard("", "#mode=1.abc"),
                new Route.Guide(Modes.MODERN),
                new Route.Practice(Modes.JAPANESE),
                new OnlineRoute.Room("7k2mq9", OnlineRoute.Entry.JOIN),
                new OnlineRoute.Room("7k2mq9", OnlineRoute.Entry.STREAM),
                new OnlineRoute.QuickMatch(),
                new OnlineRoute.Ratings(),
                new Route.Records("backup"),
                new Route.Leaderboard(true, null),
                new Route.Leaderboard(false, GameRef.stored("1f")));
        assertThat(routes.stream().map(route -> Routes.read(Routes.write(route))))
                .containsExactlyElementsOf(routes);
    }

    @Test
    void whatIsNotStoredTravelsBesideTheAddress() {
        Address watch = Routes.write(new Route.Watch(GameRef.holding(REPLAY)));
        assertThat(watch.fragment()).isEqualTo("#/replay/a%2Fb+c%25");
        GameRef game = (GameRef) ((Route.Watch) Routes.read(watch)).source();
        assertThat(ReplayFile.write(game.replay())).isEqualTo(ReplayFile.write(REPLAY));

        assertThat(((Route.Guide) Routes.read(Routes.write(new Route.Guide(CUSTOM))))
                        .mode()
                        .id())
                .isEqualTo(CUSTOM.id());

        BotOrder order = new BotOrder(CUSTOM, 3, Strength.KYU_15);
        Route.Watch bot = (Route.Watch) Routes.read(Routes.write(new Route.Watch(new ReplaySource.Bot(order))));
        assertThat(((ReplaySource.Bot) bot.source()).order().write()).isEqualTo(order.write());
    }

    @Test
    void aReplayFromALinkKeepsTheLinkAsItsAddress() {
        assertThat(Routes.write(new Route.Watch(new ReplaySource.Link("#replay=1.abc", REPLAY)))
                        .fragment())
                .isEqualTo("#replay=1.abc");
    }

    @Test
    void noAddressCreatesARoom() {
        assertThat(Routes.read(Routes.write(OnlineRoute.Room.NEW)))
                .isEqualTo(new OnlineRoute.Room("", OnlineRoute.Entry.JOIN));
    }

    @Test
    void aMatchFromTheServerIsFetchedAgainAfterAReload() {
        assertThat(Routes.read(Routes.write(new VersusRoute.Watch("abc", "{}", true))))
                .isEqualTo(new OnlineRoute.Replay("abc"));
    }

    private static Stream<Class<?>> recordsUnder(Class<?> type) {
        if (type == Route.OnServer.class) {
            return new ClassFileImporter()
                    .importPackagesOf(JoinRoute.class).stream()
                            .<Class<?>>map(JavaClass::reflect)
                            .filter(type::isAssignableFrom);
        }
        return type.isRecord()
                ? Stream.of(type)
                : Stream.of(type.getPermittedSubclasses()).flatMap(RoutesTest::recordsUnder);
    }
}

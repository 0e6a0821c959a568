package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tromi.bot.Bot;
import tromi.bot.Strength;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.leaderboard.api.LinkCode;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.Alarm;
import tromi.play.community.CommunityClient;
import tromi.play.community.CommunityListener;
import tromi.play.community.Failure;
import tromi.play.community.OutboxEntry;
import tromi.play.community.ServerApi;
import tromi.play.community.TicketOrder;
import tromi.play.community.Transport;
import tromi.play.community.TypedCode;
import tromi.player.store.DocumentStore;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.server.rig.LocalServer;

/** One tab of a browser that uses a real server. Requests and alarms wait until the test lets them happen. */
final class MemberTab implements Transport, CommunityListener {
    final Browser browser;
    final PlayerRepository players;
    final CommunityClient client;
    /** Such as {@code POST games}. */
    final List<String> requests = new ArrayList<>();

    final List<String> news = new ArrayList<>();
    /** Gives the reply to a request and its body in the server's place, or null to let it through. */
    BiFunction<String, String, Reply> intercept = (request, body) -> null;

    boolean losesAnswers;
    boolean inSight = true;
    private final LocalServer server;
    private final Queue<Runnable> underWay = new ArrayDeque<>();
    private final Map<Object, Map.Entry<Long, Runnable>> alarms = new LinkedHashMap<>();

    MemberTab(LocalServer server, Browser browser) {
        this.server = server;
        this.browser = browser;
        DocumentStore documents = new DocumentStore(browser);
        players = new PlayerRepository(documents, browser.database, server.clock);
        client = new CommunityClient(
                new Saves(documents, players, server.clock),
                new ServerApi(server.address(), this, ""),
                this::newAlarm,
                () -> inSight,
                this);
    }

    /** In a browser of its own. */
    static MemberTab joined(LocalServer server, String name) {
        MemberTab tab = new MemberTab(server, new Browser());
        tab.join(name);
        return tab;
    }

    Membership join(String name) {
        return answer(then -> client.enrolment.join(
                name,
                () -> players.current() == null ? players.signIn(name) : player(),
                (player, membership) -> then.accept(membership),
                MemberTab::fail));
    }

    void link(String code) {
        Player linked = answer(then -> client.enrolment.link(TypedCode.in(code, server.clock), then, MemberTab::fail));
        assertThat(linked).isEqualTo(player());
        catchUp();
    }

    String newLinkCode() {
        return this.<LinkCode>answer(then -> client.enrolment.newLinkCode(player(), then, MemberTab::fail))
                .code();
    }

    void catchUp() {
        client.enrolment.catchUp(player(), () -> {}, failure -> {});
        settle();
    }

    /** A reload, or a second tab. */
    MemberTab opened() {
        MemberTab next = new MemberTab(server, browser);
        next.client.resume();
        return next;
    }

    Player player() {
        return players.current();
    }

    void goOffline() {
        intercept = (request, body) -> Reply.NONE;
    }

    void goOnline() {
        intercept = (request, body) -> null;
    }

    /** With a ticket if one is in hand. */
    GameSession start(Mode mode) {
        Recording recording = new Recording(
                players.newGameId(),
                Setup.fresh(mode, server.clock.entropy() >>> 1, SeedSource.RANDOM, Handling.USUAL));
        return start(recording, client.tickets.take(player(), TicketOrder.of(mode)));
    }

    GameSession start(Recording like, Ticket ticket) {
        GameSession session = new GameSession(
                players, player(), ticket == null ? like : TicketOrder.dealt(like, ticket), GameSession.Origin.MENU);
        session.setTicket(ticket);
        return session;
    }

    /** Plays so many pieces as the bot would, gives up and lets the game's time pass. Returns its id. */
    String finish(GameSession session, int pieces) {
        // The server deals any seed, on some of which a weak bot does not last.
        Bot bot = new Bot(session.mode(), Strength.FULL, 0);
        while (session.game().placed() < pieces) {
            assertThat(session.game().isOver()).as("the game has ended early").isFalse();
            session.recording().step(bot.buttons(session.game()));
        }
        server.clock.pass(Duration.ofSeconds(session.game().frames() / Game.FRAMES_PER_SECOND + 1));
        session.onGameOver(() -> client.onGameOver(session));
        session.loop().giveUp();
        return session.recording().id();
    }

    String play() {
        return finish(start(Modes.TROMI), 12);
    }

    void fetchTickets(TicketOrder order) {
        client.tickets.keepSpares(player(), order);
        settle();
    }

    OutboxEntry entry(String gameId) {
        return client.entries.withId(gameId);
    }

    long count(String request) {
        return requests.stream().filter(request::equals).count();
    }

    void pass(Duration time) {
        server.clock.pass(time);
        settle();
    }

    /** Rings the alarms that are due and answers every request, until nothing more follows. */
    void settle() {
        while (ringAlarm() || !underWay.isEmpty()) {
            if (!underWay.isEmpty()) {
                underWay.remove().run();
            }
        }
    }

    /** Says whether one was due. */
    boolean ringAlarm() {
        Optional<Object> due = alarms.keySet().stream()
                .filter(key -> alarms.get(key).getKey() <= server.clock.now())
                .findFirst();
        due.ifPresent(key -> alarms.remove(key).getValue().run());
        return due.isPresent();
    }

    <T> T answer(Consumer<Consumer<T>> call) {
        return Browser.answer(then -> {
            call.accept(then);
            settle();
        });
    }

    static void fail(Failure failure) {
        throw new AssertionError(failure.sentence());
    }

    @Override
    public void send(String method, String address, String token, String body, Consumer<Reply> then) {
        String path = address.substring((server.address() + "api/v1/").length());
        requests.add(method + " " + path);
        underWay.add(() -> {
            Reply reply = intercept.apply(method + " " + path, body);
            if (reply == null) {
                HttpResponse<String> response = server.nobody()
                        .with(new Membership(token, "", ""))
                        .send(method, path, HttpRequest.BodyPublishers.ofString(body))
                        .response();
                reply = new Reply(response.statusCode(), response.body(), (int)
                        response.headers().firstValueAsLong("Retry-After").orElse(0));
            }
            then.accept(losesAnswers ? Reply.NONE : reply);
        });
    }

    @Override
    public void onChange() {}

    @Override
    public void onNews(String sentence) {
        news.add(sentence.replaceAll("[\u2068\u2069]", ""));
    }

    private Alarm newAlarm() {
        Object key = new Object();
        return (millis, action) -> alarms.put(key, Map.entry(server.clock.now() + millis, action));
    }
}

package tromi.browser.community;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.WebAddress;
import tromi.browser.game.PlayScreen;
import tromi.leaderboard.api.Membership;
import tromi.play.community.CommunityClient;
import tromi.play.community.Memberships;
import tromi.play.community.ServerApi;
import tromi.play.embed.UrlOptions;
import tromi.player.Player;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** The community server that this page uses: the one that {@code ?server=} names, or else the one that served it. */
public final class ServerLink {
    private final AppContext context;
    private final ServerApi anonymous;
    private final ServerNews news;
    private final CommunityClient client;
    private final ContestStart contests = new ContestStart();
    private final String host;

    private ServerLink(AppContext context, WebAddress address, Runnable onChange) {
        this.context = context;
        String path = address.getPathname();
        String root = address.getProtocol() + "//" + address.getHost() + (path.endsWith("/") ? path : path + "/");
        anonymous = new ServerApi(root, new FetchTransport(), "");
        news = new ServerNews(context, onChange);
        client = new CommunityClient(context.saves, anonymous, TimerAlarm::new, () -> !Display.isHidden(), news);
        // Another's server is named by its address alone, as a title could pretend to be anyone's.
        String title = context.urlOptions.server().isEmpty() ? tag().getAttribute("data-title") : null;
        host = title == null || title.equals("Tromi") ? address.getHost() : title;
    }

    /** Null if there is none. It makes no request. {@code onChange} tells the screen of what happens in the background. */
    public static @Nullable ServerLink find(AppContext context, Runnable onChange) {
        UrlOptions options = context.urlOptions;
        String named = options.server().isEmpty() ? tag().getAttribute("content") : options.server();
        WebAddress address = named.isEmpty() ? null : WebAddress.onTheWeb(named);
        if (address == null && !named.isEmpty()) {
            options.addProblem(Text.of("community.badAddress", "address", FormatException.quote(named)));
        }
        return address == null ? null : new ServerLink(context, address, onChange);
    }

    /** Sends the games that are waiting, and fetches what has changed on the server, for those who have joined. */
    public void start() {
        Window.current().addEventListener("online", (Event event) -> client.resume());
        HTMLDocument.current().addEventListener("visibilitychange", (Event event) -> {
            if (!Display.isHidden()) {
                client.resume();
            }
        });
        client.resume();
        Player player = context.players.current();
        if (player != null) {
            client.enrolment.catchUp(player, () -> {}, failure -> {});
        }
    }

    public void onScreenChange(Screen<?> screen) {
        news.setPlaying(screen instanceof PlayScreen);
        TicketPlan.follow(context, client.tickets);
    }

    /** As the current player, or as nobody if they have not joined. */
    public ServerApi api() {
        Membership membership = membership();
        return membership == null ? anonymous : anonymous.withToken(membership.token());
    }

    /** The current player's. Null if they have not joined. */
    public @Nullable Membership membership() {
        return client.memberships.of(context.players.current());
    }

    public Memberships memberships() {
        return client.memberships;
    }

    public CommunityClient client() {
        return client;
    }

    /** To show, so that a player knows whom they join. */
    public String host() {
        return host;
    }

    ContestStart contests() {
        return contests;
    }

    private static HTMLElement tag() {
        return Dom.root().querySelector("meta[name=tromi-server]");
    }
}

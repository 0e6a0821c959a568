package tromi.browser.community;

import org.jspecify.annotations.Nullable;
import tromi.browser.dom.Dom;
import tromi.browser.dom.WebAddress;
import tromi.leaderboard.api.Membership;
import tromi.play.community.Memberships;
import tromi.play.community.ServerApi;
import tromi.play.embed.UrlOptions;
import tromi.player.PlayerRepository;
import tromi.player.Saves;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** The community server that this page uses: the one that {@code ?server=} names, or else the one that served it. */
public final class ServerLink {
    private final PlayerRepository players;
    private final ServerApi anonymous;
    private final Memberships memberships;
    private final String host;

    private ServerLink(Saves saves, WebAddress address) {
        String path = address.getPathname();
        String root = address.getProtocol() + "//" + address.getHost() + (path.endsWith("/") ? path : path + "/");
        players = saves.players();
        anonymous = new ServerApi(root, new FetchTransport(), "");
        memberships = new Memberships(saves, root);
        host = address.getHost();
    }

    /** Null if there is none. It makes no request. */
    public static @Nullable ServerLink find(Saves saves, UrlOptions options) {
        String named = options.server().isEmpty()
                ? Dom.root().querySelector("meta[name=tromi-server]").getAttribute("content")
                : options.server();
        WebAddress address = named.isEmpty() ? null : WebAddress.onTheWeb(named);
        if (address == null && !named.isEmpty()) {
            options.addProblem(Text.of("community.badAddress", "address", FormatException.quote(named)));
        }
        return address == null ? null : new ServerLink(saves, address);
    }

    /** As the current player, or as nobody if they have not joined. */
    public ServerApi api() {
        Membership membership = membership();
        return membership == null ? anonymous : anonymous.withToken(membership.token());
    }

    /** The current player's. Null if they have not joined. */
    public @Nullable Membership membership() {
        return memberships.of(players.current());
    }

    public Memberships memberships() {
        return memberships;
    }

    /** To show, so that a player knows whom they join. */
    public String host() {
        return host;
    }
}

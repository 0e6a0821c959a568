package tromi.server.http;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressSet;

/** Finds out who is really calling. */
final class ClientAddresses {
    /** One subscriber has a whole /64 of IPv6. */
    private static final int NETWORK_BYTES = 8;
    /** Nothing that could be a host's name, which would be looked up. */
    private static final Pattern LITERAL = Pattern.compile(
            "(25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[?[0-9a-fA-F]*:[0-9a-fA-F:.]+]?");

    private final InetAddressSet proxies = new InetAddressSet();

    /** Throws {@link IllegalArgumentException} for what is no address or range. */
    ClientAddresses(List<String> trusted) {
        for (String proxy : trusted) {
            if (parse(proxy.replaceFirst("/\\d+$", "")).isEmpty()) {
                throw new IllegalArgumentException(proxy);
            }
            proxies.add(proxy);
        }
    }

    /** Each believed proxy names the hop before it, at the end of the header. What comes before that, anyone can write. */
    String of(String peer, List<String> forwardedFor) {
        List<String> hops =
                new ArrayList<>(List.of(String.join(",", forwardedFor).split(",", -1)));
        Optional<InetAddress> client = parse(peer);
        while (client.isPresent() && proxies.test(client.get()) && !hops.isEmpty()) {
            Optional<InetAddress> before = parse(hops.remove(hops.size() - 1).trim());
            if (before.isEmpty()) {
                break;
            }
            client = before;
        }
        return client.map(InetAddress::getAddress)
                .map(bytes -> HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, NETWORK_BYTES)))
                .orElse(peer);
    }

    private static Optional<InetAddress> parse(String text) {
        try {
            return LITERAL.matcher(text).matches() ? Optional.of(InetAddress.getByName(text)) : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    String of(Context http) {
        return of(http.req().getRemoteAddr(), Collections.list(http.req().getHeaders("X-Forwarded-For")));
    }
}

package tromi.server.http;

import java.util.List;

/**
 * How a host runs a community.
 *
 * @param proxies the only peers whose {@code X-Forwarded-For} is believed, as addresses or CIDR ranges
 * @param metricsToken opens {@code /metrics}, as an admin's token does; empty for none
 */
public record ServerOptions(String title, List<String> proxies, String metricsToken) {}

package tromi.server.rooms;

/**
 * Who a hello is from.
 *
 * @param nameKey equal for the spellings of one name
 * @param playerId empty for a guest
 */
public record Visitor(String name, String nameKey, String playerId) {
    public static final Visitor NAMELESS = new Visitor("", "", "");
}

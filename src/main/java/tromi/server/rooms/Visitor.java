package tromi.server.rooms;

/**
 * Who a hello is from.
 *
 * @param nameKey equal for the spellings of one name
 * @param playerId empty for a guest
 * @param rating 0 for a guest
 */
public record Visitor(String name, String nameKey, String playerId, int rating) {
    public static final Visitor NAMELESS = new Visitor("", "", "", 0);
}

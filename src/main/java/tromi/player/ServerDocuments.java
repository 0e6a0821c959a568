package tromi.player;

/** The documents that tie a player to a community server. They are this device's alone, as one holds a token. */
public final class ServerDocuments {
    public static final String MEMBERSHIP = "membership.";
    public static final String OUTBOX = "outbox.";

    private static final String SET_ASIDE = "damaged.";

    private ServerDocuments() {}

    /** Also a damaged one that was set aside. */
    public static boolean includes(String name) {
        String original = name.startsWith(SET_ASIDE) ? name.substring(name.indexOf('.', SET_ASIDE.length()) + 1) : name;
        return original.startsWith(MEMBERSHIP) || original.startsWith(OUTBOX);
    }
}

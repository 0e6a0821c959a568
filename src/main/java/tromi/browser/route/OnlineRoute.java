package tromi.browser.route;

import java.util.List;

/** The places of online play. */
public sealed interface OnlineRoute extends Route.Versus {
    /** Where a room is created or entered. */
    record Menu() implements OnlineRoute {}

    /** The search for an opponent. */
    record QuickMatch() implements OnlineRoute {}

    record Ratings() implements OnlineRoute {}

    /** A match's replay on the server. */
    record Replay(String id) implements OnlineRoute {
        @Override
        public List<String> arguments() {
            return List.of(id);
        }
    }

    /** How a page comes to a room. An address says only the first two, so a reload or Forward creates nothing. */
    enum Entry {
        JOIN,
        STREAM,
        CREATE,
        /** The search for a quick match has just found it. */
        PAIRED
    }

    /** The code is as it was typed, and empty for a room that has yet to be created. */
    record Room(String code, Entry entry) implements OnlineRoute {
        public static final Room NEW = new Room("", Entry.CREATE);

        private static final String STREAM = "stream";

        public static Room read(Address address) {
            return new Room(address.argument(0), address.argument(1).equals(STREAM) ? Entry.STREAM : Entry.JOIN);
        }

        @Override
        public List<String> arguments() {
            return List.of(code, entry == Entry.STREAM ? STREAM : "");
        }
    }
}

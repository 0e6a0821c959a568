package tromi.server.db;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** Copies every row from one database to another of the same schema. */
final class TableCopy {
    /** Each after those that it refers to. The queue for quick matches is out of date within seconds. */
    static final List<String> TABLES = List.of(
            "players",
            "tokens",
            "link_codes",
            "modes",
            "dailies",
            "contests",
            "tickets",
            "games",
            "replays",
            "bests",
            "board_counts",
            "reports",
            "moderation_log",
            "matches",
            "match_players",
            "ratings");

    private static final int ROWS_AT_ONCE = 200;

    private TableCopy() {}

    static void all(Handle from, Handle to) {
        for (String table : TABLES) {
            if (to.select("SELECT 1 FROM " + table + " LIMIT 1")
                    .mapTo(int.class)
                    .findOne()
                    .isPresent()) {
                throw new FormatException(Message.of("cli.restore.notEmpty"));
            }
        }
        for (String table : TABLES) {
            from.select("SELECT * FROM " + table)
                    .setFetchSize(ROWS_AT_ONCE)
                    .mapToMap()
                    .useIterator(rows -> {
                        while (rows.hasNext()) {
                            copyBatch(rows, table, to);
                        }
                    });
        }
    }

    private static void copyBatch(Iterator<Map<String, Object>> rows, String table, Handle to) {
        Map<String, Object> first = rows.next();
        String columns = String.join(", ", first.keySet());
        String values = first.keySet().stream().map(column -> ":" + column).collect(Collectors.joining(", "));
        try (PreparedBatch batch =
                to.prepareBatch("INSERT INTO " + table + " (" + columns + ") VALUES (" + values + ")")) {
            batch.add(first);
            while (rows.hasNext() && batch.size() < ROWS_AT_ONCE) {
                batch.add(rows.next());
            }
            batch.execute();
        }
    }
}

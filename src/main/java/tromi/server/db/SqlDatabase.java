package tromi.server.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/**
 * SQLite or PostgreSQL, migrated to the latest schema. Writers lock players' rows before any mode's or the queue,
 * and players and modes in the order of their ids, so two instances never deadlock.
 */
public final class SqlDatabase implements AutoCloseable {
    public static final String FILE_NAME = "tromi.sqlite";
    public static final String POSTGRES_PREFIX = "jdbc:postgresql://";

    private static final int READERS = 4;
    private static final int POSTGRES_CONNECTIONS = 10;
    private static final int WAIT_MILLIS = 5000;
    /** So that a database which stops answering holds no request for ever. */
    private static final int SOCKET_SECONDS = 60;

    private final HikariDataSource readPool;
    private final HikariDataSource writePool;
    private final Jdbi readers;
    private final Jdbi writers;

    private SqlDatabase(HikariDataSource writePool, Supplier<HikariDataSource> readPool) {
        this.writePool = writePool;
        try {
            Flyway.configure()
                    .dataSource(writePool)
                    .locations("classpath:tromi/server/migrations")
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (RuntimeException e) {
            writePool.close();
            throw e;
        }
        this.readPool = readPool.get();
        readers = jdbiOf(this.readPool);
        writers = jdbiOf(writePool);
    }

    /** Makes the file if it is missing. It has one writer at a time, which waits for the disk at each commit. */
    public static SqlDatabase sqlite(Path file) {
        return new SqlDatabase(sqlitePool(file, 1, true), () -> sqlitePool(file, READERS, false));
    }

    /** The password may be null, or in the address. */
    public static SqlDatabase postgres(String url, @Nullable String password) {
        HikariConfig config = poolOf(POSTGRES_CONNECTIONS);
        config.setJdbcUrl(url);
        config.setPassword(password);
        config.addDataSourceProperty("socketTimeout", String.valueOf(SOCKET_SECONDS));
        // Or an error in the log would quote the row that it is about.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        config.setConnectionInitSql("SET synchronous_commit = on");
        HikariDataSource pool = new HikariDataSource(config);
        return new SqlDatabase(pool, () -> pool);
    }

    public <T> T read(Function<Tables, T> query) {
        return readers.withHandle(handle -> query.apply(new Tables(handle)));
    }

    /** In one transaction, which is on the disk when this returns. */
    public <T> T write(Function<Tables, T> change) {
        return writers.inTransaction(handle -> change.apply(new Tables(handle)));
    }

    public void change(Consumer<Tables> change) {
        writers.useTransaction(handle -> change.accept(new Tables(handle)));
    }

    /** Copies one moment of this database, which may be in use, into an empty one of either kind. */
    public void copyTo(SqlDatabase target) {
        readers.useTransaction(
                TransactionIsolationLevel.SERIALIZABLE,
                from -> target.writers.useTransaction(to -> TableCopy.all(from, to)));
    }

    @Override
    public void close() {
        readPool.close();
        writePool.close();
    }

    private static Jdbi jdbiOf(HikariDataSource pool) {
        Jdbi jdbi = Jdbi.create(pool);
        // Its usual messages list a statement's arguments.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        return jdbi;
    }

    private static HikariDataSource sqlitePool(Path file, int size, boolean writes) {
        SQLiteConfig sqlite = new SQLiteConfig();
        sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
        sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        sqlite.enforceForeignKeys(true);
        sqlite.setBusyTimeout(WAIT_MILLIS);
        sqlite.setTransactionMode(
                writes ? SQLiteConfig.TransactionMode.IMMEDIATE : SQLiteConfig.TransactionMode.DEFERRED);
        // What a leaving player deletes must not stay in the file's free pages.
        sqlite.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(sqlite);
        source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        HikariConfig config = poolOf(size);
        config.setDataSource(source);
        return new HikariDataSource(config);
    }

    private static HikariConfig poolOf(int size) {
        HikariConfig config = new HikariConfig();
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(WAIT_MILLIS);
        return config;
    }
}

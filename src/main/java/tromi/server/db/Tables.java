package tromi.server.db;

import org.jdbi.v3.core.Handle;

/** The database's tables, through one connection. */
public final class Tables {
    private final Handle handle;

    Tables(Handle handle) {
        this.handle = handle;
    }

    public PlayerTable players() {
        return new PlayerTable(handle);
    }

    public CredentialTable credentials() {
        return new CredentialTable(handle);
    }

    public ModeTable modes() {
        return new ModeTable(handle);
    }

    public TicketTable tickets() {
        return new TicketTable(handle);
    }

    public GameTable games() {
        return new GameTable(handle);
    }

    public BestTable bests() {
        return new BestTable(handle);
    }

    public BoardReader boards() {
        return new BoardReader(handle);
    }

    public ContestTable contests() {
        return new ContestTable(handle);
    }

    public ModerationTable moderation() {
        return new ModerationTable(handle);
    }

    public MatchTable matches() {
        return new MatchTable(handle);
    }

    public RatingTable ratings() {
        return new RatingTable(handle);
    }

    public QueueTable queue() {
        return new QueueTable(handle);
    }

    public boolean answers() {
        return handle.select("SELECT 1").mapTo(int.class).one() == 1;
    }
}

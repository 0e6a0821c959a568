package tromi.server.service;

import java.util.List;
import tromi.player.Platform;
import tromi.server.db.SqlDatabase;

/** All that a server does, without HTTP. It does not own its database. */
public final class Community {
    public final SqlDatabase database;
    public final Platform platform;
    public final Members members;
    public final Tickets tickets;
    public final Submissions submissions;
    public final Boards boards;
    public final Publishing publishing;
    public final Moderation moderation;
    public final MatchArchive matches;
    public final QuickMatches quickMatches;

    public Community(SqlDatabase database, Platform platform, List<String> admins) {
        this.database = database;
        this.platform = platform;
        members = new Members(database, platform, admins);
        tickets = new Tickets(database, platform);
        submissions = new Submissions(database);
        boards = new Boards(database, platform, members);
        publishing = new Publishing(database, platform);
        moderation = new Moderation(database, platform, members);
        matches = new MatchArchive(database, platform);
        quickMatches = new QuickMatches(database, platform);
    }
}

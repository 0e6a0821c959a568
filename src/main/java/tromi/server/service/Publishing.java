package tromi.server.service;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GalleryMode;
import tromi.player.Platform;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;
import tromi.server.Refusal;
import tromi.server.db.ContestTable;
import tromi.server.db.Member;
import tromi.server.db.SqlDatabase;
import tromi.server.db.Tables;
import tromi.text.Message;

/** What players put up for others: modes in the gallery, and contests. */
public final class Publishing {
    private final SqlDatabase database;
    private final Platform platform;

    public Publishing(SqlDatabase database, Platform platform) {
        this.database = database;
        this.platform = platform;
    }

    /** Publishing one's own again changes its name and description. */
    public GalleryMode publish(Member author, Mode mode) {
        return database.write(tables -> {
            Members.lockUnlessBanned(tables, author);
            tables.modes().lock(mode);
            if (Modes.withId(mode.id()) != null || !tables.modes().publish(mode, author.id(), platform.now())) {
                throw new Refusal(ApiError.ALREADY_PUBLISHED);
            }
            return tables.modes().inGallery(mode.id()).orElseThrow();
        });
    }

    /** A start in the past becomes now. */
    public Contest open(Member host, JsonReader json) {
        long now = platform.now();
        long latest = now + Duration.ofDays(ContestRules.MOST_DAYS).toMillis();
        json.allowOnly(List.of("title", "mode", "starts", "ends", "tries", "oneSeed"));
        long starts = Math.max(now, json.has("starts") ? json.wholeNumber("starts", 0, latest) : now);
        ContestRules rules = new ContestRules(
                json.requiredLine("title", ContestRules.LONGEST_TITLE),
                Scenario.modeIn(json),
                starts,
                json.wholeNumber("ends", 0, ReplayFile.END_OF_TIME),
                json.count("tries", ContestRules.MOST_TRIES, 0),
                json.flag("oneSeed", false));
        if (rules.ends() <= starts || rules.ends() > latest) {
            throw new FormatException(Message.of("error.api.contestEnd", "days", ContestRules.MOST_DAYS));
        }
        String id = database.write(tables -> tables.contests()
                .add(rules, Members.lockUnlessBanned(tables, host).id()));
        return new Contest(id, rules, host.name(), 0, now);
    }

    public Contest contest(String id, @Nullable Member asker) {
        return database.read(tables -> shown(Refusal.ifMissing(tables.contests().withId(id)), asker, tables));
    }

    public List<Contest> contests() {
        return database.read(tables -> tables.contests().listed(platform.now()).stream()
                .map(row -> shown(row, null, tables))
                .toList());
    }

    private Contest shown(ContestTable.Row row, @Nullable Member asker, Tables tables) {
        int tries = asker == null ? 0 : tables.tickets().countFor(asker.id(), row.board());
        return new Contest(row.id(), row.rules(), row.host(), tries, platform.now());
    }
}

package tromi.server.service;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.player.Names;
import tromi.player.Platform;
import tromi.rules.json.Ascii;
import tromi.server.Refusal;
import tromi.server.ResultText;
import tromi.server.db.Member;
import tromi.server.db.ModerationTable;
import tromi.server.db.SqlDatabase;
import tromi.server.db.Tables;

/** Takes players' reports, and carries out and undoes admins' actions. */
public final class Moderation {
    private final SqlDatabase database;
    private final Platform platform;
    private final Members members;

    public Moderation(SqlDatabase database, Platform platform, Members members) {
        this.database = database;
        this.platform = platform;
        this.members = members;
    }

    public void report(Member reporter, ModerationKind kind, String target, String text) {
        database.change(tables -> {
            Members.lockUnlessBanned(tables, reporter);
            tables.moderation().addReport(find(tables, kind, target), reporter.id(), text, platform.now());
        });
    }

    /** The new name is only for a rename. */
    public ModerationEntry act(Member admin, ModerationKind kind, String target, String newName) {
        return database.write(tables -> {
            ModerationTable.Action action = new ModerationTable.Action(
                    find(tables, kind, target), kind == ModerationKind.RENAME ? Names.tidy(newName) : "");
            apply(tables, action, true);
            return tables.moderation().log(action, admin.name(), platform.now());
        });
    }

    public void undo(Member admin, String id) {
        database.change(tables -> {
            apply(tables, tables.moderation().action(id).orElseThrow(() -> new Refusal(ApiError.OUTDATED)), false);
            tables.moderation().markUndone(id, admin.name());
        });
    }

    private ModerationTable.Target find(Tables tables, ModerationKind kind, String target) {
        boolean ofPlayer = kind == ModerationKind.BAN || kind == ModerationKind.RENAME;
        ModerationTable.Target found = Refusal.ifMissing(
                tables.moderation().find(kind, ofPlayer ? members.keyOf(target) : Ascii.normalize(target)));
        if (kind != ModerationKind.HIDE_GAME) {
            return found;
        }
        String result = ResultText.of(Refusal.ifMissing(tables.games().summaryEvenIfHidden(found.id())));
        return new ModerationTable.Target(kind, found.id(), found.label() + ", " + result, found.ownerId());
    }

    private void apply(Tables tables, ModerationTable.Action action, boolean doing) {
        ModerationTable.Target target = action.target();
        Member owner = target.ownerId() == null
                ? null
                : Refusal.ifMissing(tables.players().lock(target.ownerId()));
        boolean changed = switch (target.kind()) {
            case BAN -> setBanned(tables, notAnAdmin(owner), doing);
            case RENAME ->
                doing
                        ? rename(tables, notAnAdmin(owner), target.label(), action.newName())
                        : rename(tables, notAnAdmin(owner), action.newName(), target.label());
            default -> tables.moderation().setHidden(target, doing);
        };
        if (!changed) {
            throw new Refusal(ApiError.OUTDATED);
        }
        if (target.kind() == ModerationKind.BAN || target.kind() == ModerationKind.HIDE_GAME) {
            rankAgain(tables, Objects.requireNonNull(owner).id());
        }
    }

    /** Only the host makes and unmakes admins. */
    private Member notAnAdmin(@Nullable Member player) {
        if (player == null || members.isAdmin(player)) {
            throw new Refusal(ApiError.FORBIDDEN);
        }
        return player;
    }

    private static boolean setBanned(Tables tables, Member player, boolean banned) {
        tables.players().setBanned(player.id(), banned);
        return player.banned() != banned;
    }

    private boolean rename(Tables tables, Member player, String from, String to) {
        if (player.name().equals(from) && !tables.players().rename(player.id(), to, members.keyOfNewName(to))) {
            throw new Refusal(ApiError.NAME_TAKEN);
        }
        return player.name().equals(from);
    }

    private static void rankAgain(Tables tables, String playerId) {
        tables.modes().lockAllOf(playerId);
        tables.bests().removeAllOf(playerId);
        if (!tables.players().lock(playerId).orElseThrow().banned()) {
            tables.games().entries(playerId).forEach(tables.bests()::offer);
        }
    }
}

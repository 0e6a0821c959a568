package tromi.server.service;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.LinkCode;
import tromi.leaderboard.api.Membership;
import tromi.player.Guest;
import tromi.player.Names;
import tromi.player.Platform;
import tromi.server.QrRows;
import tromi.server.Refusal;
import tromi.server.Secrets;
import tromi.server.db.CredentialTable;
import tromi.server.db.Member;
import tromi.server.db.SqlDatabase;
import tromi.server.db.Tables;
import tromi.text.Message;

/** Joining, linking devices and leaving. */
public final class Members {
    private static final Duration LINK_CODE_LIFE = Duration.ofMinutes(10);
    /** Of four characters each: 40 bits for ten minutes, and 100 bits for good. */
    private static final int LINK_CODE_GROUPS = 2;

    private static final int RECOVERY_CODE_GROUPS = 5;

    private final SqlDatabase database;
    private final Platform platform;
    private final Names names;
    private final Set<String> adminKeys;

    /** Nobody can newly take an admin's name, so only a player who had it before it was named here is an admin. */
    public Members(SqlDatabase database, Platform platform, List<String> admins) {
        this.database = database;
        this.platform = platform;
        names = new Names(platform);
        adminKeys = admins.stream().map(names::key).collect(Collectors.toSet());
    }

    /**
     * @param attempt a secret of the caller's, or empty. If the answer is lost, the same name and attempt get another for
     *     as long as a link code lasts
     */
    public Membership join(String typed, String attempt) {
        String recovery = Secrets.code(RECOVERY_CODE_GROUPS);
        // No typed code has this hash, as codes lose their spaces.
        String attemptHash = Secrets.hash(keyOf(typed) + " " + attempt);
        return database.write(tables -> {
            CredentialTable credentials = tables.credentials();
            Member member = credentials
                    .ownerOfCode(attemptHash, platform.now())
                    .flatMap(tables.players()::lock)
                    .or(() -> tables.players()
                            .add(Names.tidy(typed), keyOfNewName(typed), Secrets.hashOfCode(recovery), platform.now()))
                    .orElseThrow(() -> new Refusal(ApiError.NAME_TAKEN));
            if (!attempt.isEmpty()) {
                credentials.setLinkCode(member.id(), attemptHash, platform.now() + LINK_CODE_LIFE.toMillis());
                credentials.setRecoveryCode(member.id(), Secrets.hashOfCode(recovery));
            }
            return new Membership(newToken(tables, member), member.name(), recovery);
        });
    }

    public Optional<Member> withToken(String token) {
        return database.read(tables -> tables.credentials().withToken(Secrets.hash(token)));
    }

    public Optional<Member> named(String typed) {
        return database.read(tables -> tables.players().withKey(keyOf(typed)));
    }

    public boolean isAdmin(Member member) {
        return adminKeys.contains(member.nameKey());
    }

    /** The QR picture holds the page's address followed by the code. */
    public LinkCode newLinkCode(Member member, String address) {
        String code = Secrets.code(LINK_CODE_GROUPS);
        database.change(tables -> tables.credentials()
                .setLinkCode(
                        lock(tables, member).id(),
                        Secrets.hashOfCode(code),
                        platform.now() + LINK_CODE_LIFE.toMillis()));
        return new LinkCode(code, (int) LINK_CODE_LIFE.toSeconds(), QrRows.of(address + code));
    }

    /** The earlier one no longer works. */
    public String newRecoveryCode(Member member) {
        String code = Secrets.code(RECOVERY_CODE_GROUPS);
        database.change(tables -> tables.credentials().setRecoveryCode(member.id(), Secrets.hashOfCode(code)));
        return code;
    }

    /** With a link code or a recovery code. */
    public Membership addDevice(String code) {
        String hash = Secrets.hashOfCode(code);
        return database.write(tables -> {
            CredentialTable credentials = tables.credentials();
            // Asked again under the lock, as another device may just have used it.
            Member member = credentials
                    .ownerOfCode(hash, platform.now())
                    .flatMap(tables.players()::lock)
                    .filter(owner ->
                            credentials.ownerOfCode(hash, platform.now()).isPresent())
                    .orElseThrow(() -> new Refusal(ApiError.UNKNOWN_CODE));
            credentials.useCode(hash);
            return new Membership(newToken(tables, member), member.name(), "");
        });
    }

    public void removeDevice(String token) {
        database.change(tables -> tables.credentials().removeToken(Secrets.hash(token)));
    }

    public void leave(Member member) {
        database.change(tables -> {
            if (lock(tables, member).banned()) {
                tables.contests().hideAllOf(member.id());
            }
            tables.moderation().forget(member.id());
            List<String> modes = tables.modes().lockAllOf(member.id());
            tables.bests().removeAllOf(member.id());
            tables.modes().forget(member.id());
            tables.matches().removeAllOf(member.id());
            tables.queue().lock();
            tables.players().delete(member.id());
            tables.modes().removeIfUnused(modes);
        });
    }

    String keyOf(String typed) {
        return names.key(typed);
    }

    /** Refuses what cannot be a name, and an admin's. */
    String keyOfNewName(String typed) {
        Message problem = names.problemWith(typed);
        if (problem != null) {
            throw new Refusal(ApiError.BAD_NAME, problem);
        }
        String key = names.key(typed);
        if (adminKeys.contains(key) || key.equals(names.key(Guest.NAME))) {
            throw new Refusal(ApiError.NAME_TAKEN);
        }
        return key;
    }

    /** As they are now. They may have left since their token was checked. */
    static Member lock(Tables tables, Member member) {
        return tables.players().lock(member.id()).orElseThrow(() -> new Refusal(ApiError.UNKNOWN_TOKEN));
    }

    /** For something that others would see. */
    static Member lockUnlessBanned(Tables tables, Member member) {
        Member now = lock(tables, member);
        if (now.banned()) {
            throw new Refusal(ApiError.BANNED);
        }
        return now;
    }

    private String newToken(Tables tables, Member member) {
        String token = Secrets.token();
        tables.credentials().addToken(member.id(), Secrets.hash(token), platform.now());
        return token;
    }
}

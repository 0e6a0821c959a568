package tromi.play.community;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.play.words.Labels;
import tromi.text.Text;

/** What a profile says of a player's membership, which is null if they have not joined. */
public final class MembershipText {
    private MembershipText() {}

    public static String summary(@Nullable Registration kept, String host) {
        return kept == null
                ? Text.of("join.notJoined", "host", host)
                : Text.of("join.member", "name", Labels.isolated(kept.name()), "host", host);
    }

    public static String state(@Nullable Registration kept, List<OutboxEntry> entries) {
        if (kept == null) {
            return Text.of("join.nothingSent");
        }
        List<String> sentences = new ArrayList<>();
        if (kept.isRevoked()) {
            sentences.add(Text.of("join.revoked"));
        } else if (kept.banned()) {
            sentences.add(Text.of("join.banned", "name", Labels.isolated(kept.name())));
        }
        sentences.add(Text.of("join.gamesWaiting", "count", waiting(entries)));
        entries.stream()
                .map(OutboxEntry::refusal)
                .filter(Objects::nonNull)
                .map(Failure::sentence)
                .distinct()
                .forEach(reason -> sentences.add(Text.of("join.refusedNews", "reason", reason)));
        return String.join(" ", sentences);
    }

    public static int waiting(List<OutboxEntry> entries) {
        return (int) entries.stream().filter(OutboxEntry::isWaiting).count();
    }
}

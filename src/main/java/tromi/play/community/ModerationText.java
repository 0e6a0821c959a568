package tromi.play.community;

import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Report;
import tromi.play.words.Labels;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** What the page says of reports and of admins' actions. */
public final class ModerationText {
    private ModerationText() {}

    public static boolean isOfPlayer(ModerationKind kind) {
        return kind == ModerationKind.BAN || kind == ModerationKind.RENAME;
    }

    /** The kind of thing that an action is about. */
    public static String subject(ModerationKind kind) {
        return Text.of("moderation.subject", "kind", Ascii.camelCase(kind));
    }

    public static String done(ModerationEntry entry) {
        if (entry.label().isEmpty()) {
            return Text.of("moderation.doneToLeaver", "kind", Ascii.camelCase(entry.kind()));
        }
        return Text.of(
                "moderation.done",
                "kind",
                Ascii.camelCase(entry.kind()),
                "label",
                Labels.isolated(entry.label()),
                "name",
                Labels.isolated(entry.newName()));
    }

    public static String byline(ModerationEntry entry, long now) {
        String when = LiveText.ago(entry.time(), now);
        String admin = Labels.isolated(entry.admin());
        return entry.undoneBy().isEmpty()
                ? Text.of("moderation.by", "name", admin, "when", when)
                : Text.of(
                        "moderation.undoneBy", "name", admin, "when", when, "other", Labels.isolated(entry.undoneBy()));
    }

    public static String byline(Report report, long now) {
        return Text.of(
                "moderation.reportedBy",
                "name",
                Labels.isolated(report.reporter()),
                "when",
                LiveText.ago(report.time(), now));
    }
}

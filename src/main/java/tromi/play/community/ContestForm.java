package tromi.play.community;

import com.eclipsesource.json.JsonObject;
import tromi.leaderboard.api.ContestRules;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** A contest as it has been typed. A time is 0 if its box is not filled in. */
public record ContestForm(String title, Mode mode, long starts, long ends, int tries, boolean oneSeed) {
    public static final long HOUR = 3_600_000;
    public static final long DAY = 24 * HOUR;

    /** For a contest that is given no title. */
    public static String usualTitle(Mode mode) {
        return PlainText.truncate(
                Text.of("contest.usualTitle", "mode", ModeText.name(mode)), ContestRules.LONGEST_TITLE);
    }

    /** Empty if it can be opened. */
    public String problem(long now) {
        if (starts == 0 || ends == 0) {
            return Text.of("contest.needsTimes");
        }
        if (ends <= Math.max(starts, now)) {
            return Text.of(ends <= starts ? "contest.endsBeforeStart" : "contest.endsInPast");
        }
        return ends > now + ContestRules.MOST_DAYS * DAY
                ? Text.of("contest.endsTooLate", "days", ContestRules.MOST_DAYS)
                : "";
    }

    /** A start that has come is left to the server, whose clock may be behind this one. */
    public JsonObject json(long now) {
        String typed = PlainText.tidy(title);
        JsonObject json =
                new ContestRules(typed.isEmpty() ? usualTitle(mode) : typed, mode, starts, ends, tries, oneSeed).json();
        return starts <= now ? json.remove("starts") : json;
    }
}

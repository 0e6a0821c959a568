package tromi.play.community;

import tromi.leaderboard.api.Contest;
import tromi.play.words.Labels;
import tromi.text.Text;

/** What is said of the tries that a player has at a contest. */
public final class TriesText {
    private TriesText() {}

    public static boolean allowsTry(Contest contest) {
        int tries = contest.rules().tries();
        return contest.rules().isOpen(contest.now()) && (tries == 0 || contest.triesUsed() < tries);
    }

    /** For the button that starts another, which leads back to the contest if there is none. */
    public static String again(Contest contest) {
        int tries = contest.rules().tries();
        if (!allowsTry(contest)) {
            return Text.of("join.toContest");
        }
        return tries == 0 ? Text.of("results.again") : Text.of("join.anotherTry", "count", tries - contest.triesUsed());
    }

    public static String remark(Contest contest) {
        String title = Labels.isolated(contest.rules().title());
        if (allowsTry(contest)) {
            return title;
        }
        return Text.of(contest.rules().isOpen(contest.now()) ? "join.lastTry" : "join.contestOver", "title", title);
    }
}

package tromi.browser.community;

import java.util.function.Consumer;
import tromi.browser.app.AppContext;
import tromi.leaderboard.api.Contest;
import tromi.play.community.Failure;

/** Starts a try at a contest. */
public final class ContestStart {
    private ContestStart() {}

    /** Joins if needed, gets a ticket and starts the game. */
    public static void play(AppContext context, Contest contest, Consumer<Failure> onFailure) {
        JoinPrompt.require(context, () -> context.starter.play(contest.rules().mode()));
    }
}

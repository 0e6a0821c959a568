package tromi.browser.community;

import java.util.Objects;
import java.util.function.Consumer;
import tromi.browser.app.AppContext;
import tromi.browser.route.Route;
import tromi.leaderboard.api.Contest;
import tromi.play.community.Failure;
import tromi.player.Player;

/** Starts a try at a contest. Each ticket uses up a try, so this is the one start that waits for the server. */
public final class ContestStart {
    private boolean asking;

    ContestStart() {}

    /** Joins if needed. An unfinished try is resumed; otherwise this gets a ticket and starts the game. */
    public static void play(AppContext context, Contest contest, Consumer<Failure> onFailure) {
        JoinPrompt.require(
                context, () -> Objects.requireNonNull(context.server).contests().start(context, contest, onFailure));
    }

    private void start(AppContext context, Contest contest, Consumer<Failure> onFailure) {
        Player player = Objects.requireNonNull(context.players.current());
        if (asking || context.starter.resumeTry(player, contest.board())) {
            return;
        }
        asking = true;
        Route from = context.router.current();
        Objects.requireNonNull(context.server)
                .client()
                .takeTry(
                        player,
                        contest.id(),
                        ticket -> {
                            asking = false;
                            if (context.router.current().equals(from)) {
                                context.starter.playTry(player, contest.rules().mode(), ticket);
                            } else {
                                context.starter.saveTry(player, contest.rules().mode(), ticket);
                            }
                        },
                        failure -> {
                            asking = false;
                            onFailure.accept(failure);
                        });
    }
}

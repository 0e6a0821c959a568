package tromi.versus;

import org.jspecify.annotations.Nullable;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Speed;
import tromi.replay.Recording;

/**
 * Plays one seat of one round at a steady pace. It never waits for its planner: with an answer in time it plays alike
 * everywhere, and with a late one it only plays more slowly.
 */
public final class BotSeat {
    /** It does not dawdle while its piece falls further than this. */
    private static final int ROWS_TO_WATCH = 3;

    private static final int FRAMES_BEFORE_ROWS_RISE = 20;

    private final Recording side;
    private final BotPace pace;
    private final Planner planner;

    /** The frame from which the piece in play is due to be moved. */
    private int dueAt;

    private int piece = -1;
    private int rowsSeen;
    private int requests;
    private int startFrame;
    private @Nullable Plan plan;
    private int framesDone;

    public BotSeat(Recording side, BotPace pace, Planner planner) {
        this.side = side;
        this.pace = pace;
        this.planner = planner;
        dueAt = side.game().frames();
    }

    /** Our own bot, thinking on this thread. */
    public static BotSeat of(Match match, int seat, BotPace pace, BotStyle style) {
        Recording side = match.round().side(seat);
        return new BotSeat(
                side,
                pace,
                new BotPlanner(
                        match.setup().mode(), style, side.setup().startState().seed(), seat));
    }

    /** For the next frame. */
    public int buttons() {
        Game game = side.game();
        if (game.piece() == null) {
            return Buttons.NONE;
        }
        if (game.placed() != piece) {
            piece = game.placed();
            // Time that was lost is made up, but only a piece's worth of it.
            dueAt = Math.max(dueAt + pace.framesPerPiece(), game.frames() - pace.framesPerPiece());
            ask(game);
        } else if (game.attackCounts().received() != rowsSeen && hasTimeToThinkAgain(game)) {
            ask(game);
        }
        Plan ready = plan;
        if (ready == null
                || game.frames() < startFrame
                || framesDone == ready.buttons().size()) {
            return Buttons.NONE;
        }
        if (framesDone == 0 && game.frames() > startFrame && !ready.worksIn(game)) {
            ask(game);
            return Buttons.NONE;
        }
        return ready.buttons().get(framesDone++);
    }

    /** Otherwise this piece locks before the new rows can rise, and the next is planned with them. */
    private boolean hasTimeToThinkAgain(Game game) {
        int framesLeft = plan == null ? 0 : plan.buttons().size() - framesDone;
        return game.frames() < startFrame || framesLeft > FRAMES_BEFORE_ROWS_RISE;
    }

    private void ask(Game game) {
        int request = ++requests;
        int patience = ROWS_TO_WATCH * Speed.ONE_G / Math.max(1, game.speed().gravity());
        rowsSeen = game.attackCounts().received();
        startFrame = Math.max(game.frames() + pace.thinking(), Math.min(dueAt, game.frames() + patience));
        plan = null;
        framesDone = 0;
        planner.plan(side, startFrame, answer -> plan = request == requests ? answer : plan);
    }
}

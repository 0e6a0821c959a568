package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.evaluation.Evaluator;
import tromi.bot.evaluation.Objective;
import tromi.bot.evaluation.Position;
import tromi.bot.moves.Landings;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.bot.strategy.VisibleState;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.engine.Piece;
import tromi.replay.Replay;
import tromi.rules.Mode;

/**
 * Reviews a game, a piece at a time. A first pass compares every placement against the others that its piece had, and
 * counts it as poor if a {@link SecondOpinion} agrees. The worst are then compared again, against only what a player
 * could have reached in time. Of those, one is shown only if the deepest search agrees too. Nothing
 * is blamed on a board that was already lost, and the mistake that led to it is shown even if others cost more.
 */
public final class Reviewer {
    private static final int MISTAKES = 5;
    /** A loss below this is within what the network can tell apart. */
    static final double GOOD_ENOUGH = 0.4;

    /** Where even the best place loses this much, estimates swing too widely to trust without the deepest search. */
    private static final double IN_DANGER = 0.5 * Evaluator.TOP_OUT;

    /** Where even the best place loses this much, the mistake came earlier. */
    private static final double HOPELESS = 0.75 * Evaluator.TOP_OUT;

    /** So close to a top-out, a mistake only follows from the one that began it. */
    private static final int LAST_PIECES = 6;

    private static final int THOUSAND = 1000;
    private static final int SHARE_OF_FIRST_LOOK = 900;

    private final Replay replay;
    private final Game game;
    private final GameObserver observer;
    private final Strategy quickStrategy;
    private final Adviser adviser;
    private final SecondOpinion secondOpinion;
    private final LossTracker lossTracker = new LossTracker();
    private final TimeTracker timeTracker;
    private final FinalClimb finalClimb;
    private final MistakeCandidates candidates = new MistakeCandidates();
    private final List<Suspect> suspects = new ArrayList<>();
    private int candidatesSeen;
    private int goodPlacements;
    private @Nullable Review review;

    /** Refuses a replay that is not what it claims. */
    public Reviewer(Replay replay) {
        replay.verified();
        this.replay = replay;
        Mode mode = replay.setup().mode();
        game = replay.setup().newGame();
        observer = new GameObserver(mode, Adviser.HUMAN_SPEED);
        quickStrategy = Searches.forSpinsOr(mode, 6, new Lookahead(mode, Adviser.HUMAN_SPEED, false, 2));
        adviser = new Adviser(mode);
        secondOpinion = new SecondOpinion(mode);
        timeTracker = new TimeTracker(replay);
        finalClimb = FinalClimb.of(replay);
    }

    /** Does a few milliseconds of the review, and says whether any is left. */
    public boolean work() {
        if (hasFramesLeft()) {
            followPiece();
        } else if (candidatesSeen < candidates.size()) {
            Suspect suspect = adviser.suspectIn(candidates.get(candidatesSeen++));
            if (suspect == null || suspect.mistake().cost() < GOOD_ENOUGH * Objective.POINTS_PER_UNIT) {
                goodPlacements++;
            } else {
                suspects.add(suspect);
            }
        }
        return hasFramesLeft() || candidatesSeen < candidates.size();
    }

    /** From 0 to 1000. */
    public int progress() {
        if (hasFramesLeft()) {
            return SHARE_OF_FIRST_LOOK * game.frames() / replay.inputLog().frames();
        }
        return THOUSAND
                - (THOUSAND - SHARE_OF_FIRST_LOOK) * (candidates.size() - candidatesSeen) / MistakeCandidates.MOST;
    }

    /** Does any work that is left. */
    public Review review() {
        boolean more = true;
        while (more) {
            more = work();
        }
        review = review == null ? conclude() : review;
        return review;
    }

    private Review conclude() {
        if (replay.claim().state() == GameState.TOPPED_OUT) {
            game.giveUp();
        }
        suspects.sort((one, other) -> other.mistake().cost() - one.mistake().cost());
        List<Suspect> shown = new ArrayList<>();
        Suspect turning = turningPoint();
        int turningPiece = turning == null ? 0 : turning.mistake().piece();
        if (turning != null) {
            shown.add(turning);
            suspects.removeIf(
                    suspect -> suspect.mistake().piece() > Math.max(turningPiece, game.placed() - LAST_PIECES));
        }
        while (shown.size() < MISTAKES && !suspects.isEmpty()) {
            Suspect suspect = suspects.get(0);
            if (confirm(suspect)) {
                shown.add(suspect);
            }
        }

        LossBreakdown losses = lossTracker.close(game, adviser.mode());
        boolean inPoints = LossTracker.suits(replay.setup());
        List<Mistake> mistakes = new ArrayList<>();
        shown.forEach(suspect -> mistakes.add(inPoints ? priced(suspect) : suspect.mistake()));
        mistakes.sort((one, other) -> other.cost() - one.cost());
        return new Review(
                inPoints ? losses : null,
                game.placed(),
                goodPlacements,
                inPoints ? Stakes.within(game.score(), mistakes) : mistakes,
                turningPiece,
                timeTracker.close(losses, adviser));
    }

    /** The mistake that began the rise to a top-out. Null if there was no such rise, or no mistake stands out in it. */
    private @Nullable Suspect turningPoint() {
        for (Suspect suspect : finalClimb.causesAmong(suspects)) {
            if (confirm(suspect)) {
                return suspect;
            }
        }
        return null;
    }

    /** Settles a suspect, and says whether the deepest search agrees that it was a mistake. */
    private boolean confirm(Suspect suspect) {
        suspects.remove(suspect);
        boolean agrees = secondOpinion.stillPrefers(suspect.better(), suspect.decision());
        goodPlacements += agrees ? 0 : 1;
        return agrees;
    }

    private Mistake priced(Suspect suspect) {
        int linesLeft = suspect.decision().visible().position().linesLeft();
        return suspect.mistake()
                .costing(Stakes.priceOf(suspect.mistake().cost(), linesLeft, game.score(), game.lines()));
    }

    private boolean hasFramesLeft() {
        return game.frames() < replay.inputLog().frames() && !game.isOver();
    }

    private void followPiece() {
        Game before = game.copy();
        while (game.piece() == null && hasFramesLeft()) {
            replay.inputLog().step(game);
        }
        if (!hasFramesLeft()) {
            return;
        }
        Game spawned = game.copy();
        VisibleState visible = observer.visible(game);
        PieceTimer timer = new PieceTimer(replay.inputLog(), before, spawned);
        while (game.placed() == spawned.placed() && hasFramesLeft()) {
            timer.step(game);
        }
        Lock lock = game.lastLock();
        if (lock != null && observer.follow(game)) {
            Position position = visible.position();
            boolean madeAHole = position.field().after(lock.piece()).holes() > position.holes();
            lossTracker.onLock(lock, madeAHole);
            timeTracker.onLock(timer.close(game, lock), lock, madeAHole);
            Placement played = new Placement(lock.piece(), !lock.piece().kind().equals(visible.current()));
            consider(before, spawned, visible, played);
        }
    }

    private void consider(Game before, Game spawned, VisibleState visible, Placement played) {
        List<Placement> placements = othersThan(played, spawned, visible);
        placements.add(0, played);
        double[] losses = quickStrategy.losses(visible, placements);
        if (losses[0] > Lookahead.CUT / 2) {
            // It looked too poor to be followed to the next piece.
            losses[0] = quickStrategy.losses(visible, List.of(played))[0];
        }
        int best = 0;
        for (int place = 1; place < losses.length; place++) {
            best = losses[place] < losses[best] ? place : best;
        }
        Decision decision = new Decision(game.placed(), before, spawned, visible, played, losses[0] - losses[best]);
        Placement better = placements.get(best);
        boolean poor = decision.regret() >= GOOD_ENOUGH
                && secondOpinion.prefers(better, decision)
                && (losses[best] < IN_DANGER || secondOpinion.stillPrefers(better, decision));
        if (!poor) {
            goodPlacements++;
        } else if (losses[best] < HOPELESS && !finalClimb.wasLostAt(decision.number())) {
            candidates.offer(decision);
        }
    }

    private List<Placement> othersThan(Placement played, Game spawned, VisibleState visible) {
        List<Placement> others = new ArrayList<>();
        addLandings(others, visible, visible.current(), false);
        Piece instead = visible.position().held();
        instead = instead == null && !visible.previews().isEmpty()
                ? visible.previews().get(0)
                : instead;
        if (instead != null && spawned.rules().controls().hold() && spawned.canHold()) {
            addLandings(others, visible, instead, true);
        }
        Field field = visible.position().field();
        others.removeIf(other -> other.number(field) == played.number(field));
        return others;
    }

    private void addLandings(List<Placement> placements, VisibleState visible, Piece kind, boolean holds) {
        for (ActivePiece piece :
                new Landings(game.rules(), visible.position().field(), kind, visible.heavy()).pieces()) {
            placements.add(new Placement(piece, holds));
        }
    }
}

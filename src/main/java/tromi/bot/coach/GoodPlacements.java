package tromi.bot.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tromi.bot.moves.Landings;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.bot.strategy.VisibleState;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rules;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.Mode;

/** The places for a mistaken piece that the coach would not have faulted. */
public final class GoodPlacements {
    private GoodPlacements() {}

    /** The coach's own choice comes first, and the place that was played is never among them. */
    public static List<PieceCells> insteadOf(Mistake mistake, Replay replay) {
        Mode mode = replay.setup().mode();
        GameObserver observer = new GameObserver(mode, Adviser.HUMAN_SPEED);
        Playback playback = new Playback(replay);
        while (playback.game().frames() < mistake.spawnFrame()) {
            playback.step();
            observer.follow(playback.game());
        }
        VisibleState visible = observer.visible(playback.game());
        List<Placement> placements = placementsIn(visible, mode.rules());
        List<PieceCells> cells = placements.stream()
                .map(placement -> PieceCells.of(placement.piece()))
                .toList();
        // Each is searched alone, so that none is cut and all the estimates have one depth.
        Strategy search = Searches.forSpinsOr(mode, 12, new Lookahead(mode, Adviser.HUMAN_SPEED, false, 1));
        double[] losses = placements.stream()
                .mapToDouble(placement -> search.losses(visible, List.of(placement))[0])
                .toArray();
        int advised = cells.indexOf(mistake.better().pieceCells());
        int played = cells.indexOf(mistake.played());
        double bar = (advised < 0 ? Arrays.stream(losses).min().orElse(0) : losses[advised]) + Reviewer.GOOD_ENOUGH;
        List<PieceCells> good = new ArrayList<>(List.of(mistake.better().pieceCells()));
        for (int place = 0; place < losses.length; place++) {
            if (losses[place] < bar
                    && (played < 0 || losses[place] < losses[played])
                    && !good.contains(cells.get(place))) {
                good.add(cells.get(place));
            }
        }
        return good;
    }

    /** Even those that few hands reach: whoever gets a piece there has earned it. */
    private static List<Placement> placementsIn(VisibleState visible, Rules rules) {
        Field field = visible.position().field();
        List<Placement> placements = new ArrayList<>();
        new Landings(rules, field, visible.current(), visible.heavy())
                .pieces()
                .forEach(piece -> placements.add(new Placement(piece, false)));
        Piece held = visible.position().held();
        if (rules.controls().hold() && (held != null || !visible.previews().isEmpty())) {
            new Landings(rules, field, held != null ? held : visible.previews().get(0), visible.heavy())
                    .pieces()
                    .forEach(piece -> placements.add(new Placement(piece, true)));
        }
        return placements;
    }
}

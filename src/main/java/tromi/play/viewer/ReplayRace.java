package tromi.play.viewer;

import java.util.List;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Handling;
import tromi.engine.StartState;
import tromi.play.words.ClockText;
import tromi.play.words.Figures;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Count;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.text.Text;

/** A race against a replay: keeps it in step with the player's game, and says who leads. */
public final class ReplayRace {
    private final Playback rival;
    private final Count measure;
    private final Ranking ranking;
    /** In a race for time, counting past the goal brings nobody ahead. */
    private final int most;

    private int lead;
    private boolean beaten;

    public ReplayRace(Replay replay) {
        rival = new Playback(replay);
        ModeConfig config = replay.setup().mode().config();
        ranking = config.ranking();
        // Both have had the same time, so a race against the clock goes by the way to its goal.
        Count ranked = config.get(ranking == Ranking.FASTEST ? Options.GOAL : Options.RANKED_BY);
        measure = ranked == Count.LEVEL ? Count.LINES : ranked;
        most = ranking == Ranking.FASTEST && ranked == measure ? config.target() : Integer.MAX_VALUE;
    }

    /** The start of the player's game: the replay's mode, seed and position, with the player's own handling. */
    public static Replay startFor(Replay replay, Handling handling) {
        StartState startState = replay.setup().startState().withHandling(handling);
        return replay.cutAt(0, new Setup(replay.setup().mode(), startState, SeedSource.CHOSEN, List.of()));
    }

    /** Takes in more of a rival's game that is still being played. */
    public void extend(Replay longer) {
        rival.extend(longer);
    }

    public Game rival() {
        return rival.game();
    }

    /** Takes in where the player's game stands, and says whether the rival's field may look different. */
    public boolean follow(Game players) {
        return follow(Result.of(players), garbageLeft(players));
    }

    boolean follow(Result players, int garbageLeft) {
        int wanted = Math.min(players.frames(), rival.frames());
        boolean changed = false;
        if (wanted == rival().frames() + 1) {
            changed = rival.step() != Events.NONE;
        } else if (wanted != rival().frames()) {
            rival.seek(wanted);
            changed = true;
        }
        beaten = ranking == Ranking.FASTEST
                && rival().state() == GameState.FINISHED
                && rival().frames() < players.frames();
        lead = beaten
                ? Integer.MIN_VALUE
                : count(players, garbageLeft) - count(Result.of(rival()), garbageLeft(rival()));
        return changed;
    }

    /** Below 0, the player is behind. */
    public int lead() {
        return lead;
    }

    public String leadFigure() {
        if (beaten) {
            return ClockText.exact(rival().frames());
        }
        String figure = Figures.signed(lead);
        return switch (measure) {
            case PIECES -> Text.of("race.lead.pieces", "count", Math.abs(lead), "lead", figure);
            case LINES -> Text.of("race.lead.lines", "count", Math.abs(lead), "lead", figure);
            case GARBAGE -> Text.of("race.lead.rows", "count", Math.abs(lead), "lead", figure);
            case TIME -> Text.of("race.lead.seconds", "lead", figure);
            default -> figure;
        };
    }

    /** Whose lead the figure is, since it stands under the rival's name. */
    public String leadWords() {
        if (beaten) {
            return Text.of("race.lead.finishedFirst");
        }
        return lead == 0
                ? Text.of("race.lead.tied")
                : lead > 0 ? Text.of("race.lead.ahead") : Text.of("race.lead.behind");
    }

    private int garbageLeft(Game game) {
        return measure == Count.GARBAGE ? measure.of(game) : 0;
    }

    private int count(Result result, int garbageLeft) {
        return Math.min(
                most,
                switch (measure) {
                    case SCORE -> result.score();
                    case PIECES -> result.placed();
                    case GARBAGE -> -garbageLeft;
                    case TIME -> result.frames() / Game.FRAMES_PER_SECOND;
                    default -> result.lines();
                });
    }
}

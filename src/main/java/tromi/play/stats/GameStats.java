package tromi.play.stats;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.replay.InputLog;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.rules.Count;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;

/** Follows one game frame by frame, live or from its replay. Sections and technique are of the player's own play. */
public final class GameStats {
    private final ModeConfig config;
    private final SectionPlan plan;
    private final Count curveBy;
    private final Count raceBy;
    private final Projection projection;
    private final Timeline curve = new Timeline();
    private final Timeline race = new Timeline();
    private final SectionTracker sections;
    private final @Nullable Technique technique;
    private Game game;

    private GameStats(Replay replay, int inheritedFrames, boolean withTechnique) {
        config = replay.setup().mode().config();
        plan = SectionPlan.of(config);
        curveBy = config.hasScore() ? Count.SCORE : Count.LINES;
        raceBy = config.ranking() == Ranking.FASTEST ? config.get(Options.GOAL) : Count.NONE;
        game = replay.setup().newGame();
        projection = new Projection(config, game);
        InputLog inputLog = replay.inputLog();
        noteCounts(Events.LOCKED);
        while (game.frames() < inheritedFrames && !game.isOver()) {
            noteCounts(inputLog.step(game));
        }
        sections = new SectionTracker(plan, game);
        technique = withTechnique && Technique.mattersIn(game.rules().controls()) ? new Technique(game) : null;
        while (game.frames() < inputLog.frames() && !game.isOver()) {
            int held = inputLog.heldAfter(game.frames());
            onFrame(held, inputLog.step(game));
        }
    }

    /** Catches up with a game, which may go on: give each further frame to {@link #onFrame}. */
    public static GameStats following(Recording recording) {
        GameStats stats = new GameStats(recording.replay("", 0), recording.inheritedFrames(), true);
        stats.game = recording.game();
        return stats;
    }

    /** Of a game to compare others with. It has no technique, which takes the longest to work out. */
    public static GameStats of(Replay replay) {
        GameStats stats = new GameStats(replay, 0, false);
        if (replay.claim().state() == GameState.TOPPED_OUT) {
            stats.game.giveUp();
        }
        return stats;
    }

    /** Takes in the frame that was just played, with its {@link Buttons} and {@link Events}. */
    public void onFrame(int buttons, int events) {
        noteCounts(events);
        sections.onFrame(game, events);
        if (technique != null) {
            technique.onFrame(game, buttons, events);
        }
    }

    private void noteCounts(int events) {
        curve.note(game.frames(), curveBy.of(game));
        if (Events.any(events, Events.LOCKED | Events.LEVEL_CHANGED)) {
            int progress = SectionPlan.progress(config, raceBy, game);
            // Counting past the goal brings nobody ahead.
            race.note(game.frames(), raceBy == Count.GARBAGE ? progress : Math.min(progress, config.target()));
        }
    }

    public SectionPlan plan() {
        return plan;
    }

    public List<Section> endedSections() {
        return sections.ended();
    }

    /** With the one under way. */
    public List<Section> sections() {
        return sections.all(game);
    }

    /** Null if the game did not have it. */
    public @Nullable Section section(int number) {
        return sections().stream()
                .filter(section -> section.number() == number)
                .findFirst()
                .orElse(null);
    }

    /** Null in a mode without hold and hard drop. */
    public @Nullable Technique technique() {
        return technique;
    }

    /** In millionths: the mean over the game, as its sections and the profile have it. 0 under other scorings. */
    public int efficiency() {
        List<Section> all = sections();
        int pieces = all.stream().mapToInt(Section::pieces).sum();
        return (int) (all.stream().mapToDouble(Section::efficiencySum).sum() / Math.max(1, pieces));
    }

    public int finesseFaults() {
        return technique == null ? 0 : technique.faults();
    }

    public Projection projection() {
        return projection;
    }

    public boolean isRace() {
        return raceBy != Count.NONE;
    }

    /** In a race for time: how much later than the other game this one came as far as it has. Null if that is unknown. */
    public @Nullable Difference paceAgainst(GameStats other) {
        int mine = race.frameOf(race.highest());
        int theirs = other.race.frameOf(race.highest());
        return mine <= 0 || theirs < 0 ? null : Difference.ofTime(mine - theirs, -1);
    }

    public int frames() {
        return game.frames();
    }

    /** The score after so many frames, or the lines in a mode without one. */
    public int countAt(int frame) {
        // Giving up takes no frame, and may add to the score.
        return frame >= game.frames() ? curveBy.of(game) : curve.countAt(frame);
    }
}

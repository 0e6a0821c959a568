package tromi.play.words;

import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.leaderboard.api.GameCategory;
import tromi.play.GameSession;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.replay.fumen.FumenPractice;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The words for a mode, its results and its records. */
public final class ModeText {

    private ModeText() {}

    public static String name(Mode mode) {
        return name(mode.id(), mode.name());
    }

    /** For a name from a file or a record. One that the game wrote is translated, and one that a player typed is not. */
    public static String name(String modeId, String storedName) {
        Mode builtIn = Modes.withId(modeId);
        if (builtIn != null && builtIn.name().equals(storedName)) {
            return Text.of("modeName." + Ascii.camelCase(modeId));
        }
        return switch (storedName) {
            case ModeFile.UNNAMED -> Text.of("modeName.unnamed");
            case FumenPractice.NAME -> Text.of("modeName.freePlay");
            default -> storedName;
        };
    }

    public static String description(Mode mode) {
        Mode builtIn = Modes.withId(mode.id());
        if (builtIn != null && builtIn.description().equals(mode.description())) {
            return Text.of("modeDescription." + Ascii.camelCase(mode.id()));
        }
        return mode.description().equals(FumenPractice.DESCRIPTION)
                ? Text.of("modeDescription.freePlay")
                : mode.description();
    }

    public static String practice() {
        return Text.of("unranked.practice");
    }

    public static String daily() {
        return Text.of("challenge.name");
    }

    /** A figure of the mode's ranking. */
    public static String figure(Ranking ranking, int figure) {
        return switch (ranking) {
            case SCORE -> Text.number(figure);
            case LINES -> Text.of("unit.lines", "count", figure);
            case FASTEST, LONGEST -> ClockText.exact(figure);
        };
    }

    /** Nothing if the player has no ranked game of this mode. */
    public static String best(Player player, Mode mode) {
        int best = player.best(mode);
        return best == 0 ? "" : figure(mode.config().ranking(), best);
    }

    public static String comparedToBest(Outcome outcome) {
        if (outcome.bestBefore() == 0) {
            return "";
        }
        String best = figure(outcome.ranking(), outcome.bestBefore());
        return outcome.isNewBest() ? Text.of("best.beaten", "best", best) : Text.of("best.standing", "best", best);
    }

    public static String whyUnranked(GameSession session) {
        if (session.isRace()) {
            return Text.of("unranked.race");
        }
        if (session.isBoardEntry()) {
            return Text.of("unranked.boardEntry");
        }
        if (session.ticket() != null) {
            return session.isDealtFor(GameCategory.DAILY) ? daily() : Text.of("join.contestTry");
        }
        if (session.isPractice() && session.recording().inheritedFrames() > 0) {
            return Text.of("unranked.takenOver");
        }
        if (session.isKept()) {
            return session.isPractice() ? practice() : session.isDaily() ? daily() : Text.of("unranked.chosenSeed");
        }
        return session.isTrial() ? Text.of("unranked.trial") : Text.of("unranked.notSaved");
    }

    /** The headline of a game's results. A race that was not finished has no time to show. */
    public static String result(ModeConfig config, Game game) {
        Ranking ranking = config.ranking();
        if (ranking == Ranking.FASTEST && game.state() != GameState.FINISHED) {
            Count goal = config.get(Options.GOAL);
            return goal == Count.GARBAGE
                    ? Text.of("ending.garbageLeft", "count", goal.of(game))
                    : Text.of("ending.shortOfGoal", "count", goal.of(game), "target", config.target());
        }
        return figure(ranking, ranking.figure(game.state(), game.score(), game.lines(), game.frames()));
    }

    public static String ending(ModeConfig config, Game game) {
        boolean timeIsUp = game.state() == GameState.FINISHED && config.get(Options.GOAL) == Count.TIME;
        return timeIsUp ? Text.of("ending.timeUp") : VerdictText.ending(game.state());
    }

    /** Whether a game of the mode could be taken for one that counts, so that the grade is worth a word. */
    public static boolean showsGrade(GameSession session) {
        return session.isRanked()
                && (session.mode().graded() || session.mode().id().equals(Modes.TRAINING.id()));
    }
}

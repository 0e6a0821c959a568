package tromi.play.viewer;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.GameState;
import tromi.engine.Handling;
import tromi.play.words.Figures;
import tromi.play.words.ModeText;
import tromi.play.words.VerdictText;
import tromi.player.settings.Amount;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.replay.Setup;
import tromi.rules.GameClock;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** What the viewer says of a replay. */
public final class ReplayText {
    private ReplayText() {}

    public static String result(Replay replay) {
        return result(replay.setup().mode().config().ranking(), replay.claim());
    }

    public static String result(Ranking ranking, Result claim) {
        if (ranking == Ranking.FASTEST && claim.state() != GameState.FINISHED) {
            return Text.of("replayInfo.noTime");
        }
        return ModeText.figure(ranking, ranking.figure(claim.state(), claim.score(), claim.lines(), claim.frames()));
    }

    public static String summary(Result claim) {
        return summary(claim, Text.of("ending.unfinished"));
    }

    /** The same for a game that may be one side of a round, which stops when it is won. */
    public static String summary(Replay replay) {
        boolean inMatch = replay.setup().mode().rules().attack() != null;
        return summary(replay.claim(), Text.of(inMatch ? "ending.standing" : "ending.unfinished"));
    }

    private static String summary(Result claim, String ifPlaying) {
        String ending = claim.state() == GameState.PLAYING ? ifPlaying : VerdictText.ending(claim.state());
        return Text.of(
                "replayInfo.summary",
                "ending",
                ending,
                "lines",
                claim.lines(),
                "time",
                GameClock.plain(claim.frames()));
    }

    public static String seed(Setup setup) {
        return Text.of(
                "replayInfo.seed." + Ascii.camelCase(setup.seedFrom()),
                "seed",
                String.valueOf(setup.startState().seed()));
    }

    public static String assists(Setup setup) {
        List<String> kinds = new ArrayList<>();
        setup.assists().forEach(assist -> kinds.add(Text.of("assist." + Ascii.camelCase(assist))));
        if (setup.hasOwnStart()) {
            kinds.add(Text.of("assist.customStart"));
        }
        if (setup.attacked()) {
            kinds.add(Text.of("assist.incoming"));
        }
        return kinds.isEmpty() ? Text.of("assist.none") : Text.list(kinds);
    }

    /** Nothing, unless playing on would feel different from the player's own games. */
    public static String handlingNote(Setup setup, Handling own) {
        Handling theirs = setup.startState().handling();
        if (theirs.equals(own) || !setup.mode().rules().controls().ownHandling()) {
            return "";
        }
        String softDrop = Figures.amount(Amount.SOFT_DROP, theirs.softDrop());
        return Text.of(
                "replayInfo.handling",
                "das",
                Figures.frames(theirs.das()),
                "arr",
                Figures.frames(theirs.arr()),
                "softDrop",
                softDrop);
    }
}

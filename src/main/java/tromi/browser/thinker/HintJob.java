package tromi.browser.thinker;

import java.util.function.Consumer;
import tromi.bot.coach.Advice;
import tromi.bot.coach.Hints;
import tromi.replay.ReplayFile;

/** Answers an unfinished replay file with advice for the piece in play, or with nothing if there is none. */
public final class HintJob implements Job {
    public static final String NAME = "hint";

    @Override
    public String answer(String replayFile, Consumer<String> progress) {
        Advice advice = Hints.forPieceIn(ReplayFile.parse(replayFile));
        return advice == null ? "" : advice.text();
    }
}

package tromi.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.Candidate;
import tromi.leaderboard.Copies;
import tromi.leaderboard.Daily;
import tromi.leaderboard.Division;
import tromi.player.Names;
import tromi.player.Platform;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.ReadableJson;
import tromi.server.Sha256;
import tromi.text.Message;
import tromi.text.Text;

/** Checks one submitted file. It keeps nothing, so any number of threads can use it. */
final class ReplayChecker {
    /** Exactly one of the two is null. */
    record Finding(
            Path file,
            @Nullable Candidate candidate,
            @Nullable String refusal) {}

    /** For a player's clock that is wrong. */
    private static final long MOST_MILLIS_AHEAD = Duration.ofHours(24).toMillis();

    private final ReplayFolder folder;
    private final Names names;
    private final long now;
    private final @Nullable BoardContest contest;

    ReplayChecker(ReplayFolder folder, Platform platform, @Nullable BoardContest contest) {
        this.contest = contest;
        this.folder = folder;
        names = new Names(platform);
        now = platform.now();
    }

    Finding check(Path file) {
        try {
            return new Finding(file, admit(file), null);
        } catch (FormatException e) {
            return new Finding(file, null, Text.of(e.problem()));
        }
    }

    /** As the game would write it, so that nothing but a replay is published. */
    static String published(Replay replay) {
        return ReadableJson.of(ReplayFile.write(replay));
    }

    private Candidate admit(Path file) {
        Replay replay = ReplayFolder.read(file);
        Division division = Division.admit(replay);
        // Or the challenges of days to come, whose seeds anyone can work out, would push the real ones off the board.
        if (replay.time() > now + MOST_MILLIS_AHEAD) {
            throw new FormatException(Message.of(
                    "error.board.future",
                    "date",
                    LocalDate.ofEpochDay(Daily.dayOf(replay.time())).toString()));
        }
        String player = names.key(replay.name());
        if (player.isEmpty()) {
            throw new FormatException(Message.of("error.board.blankName"));
        }
        BoardRow row = BoardRow.of(replay, BoardFolder.pathOf(published(replay)));
        if (contest != null) {
            contest.admit(division, row);
        }
        return new Candidate(folder.nameOf(file), player, Sha256.nameOf(Copies.identityOf(replay)), division, row);
    }
}

package tromi.play.versus;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.Events;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.rules.json.Fingerprint;
import tromi.versus.MatchReplay;
import tromi.versus.Round;
import tromi.versus.RoundLog;

/** What each player did in a match, and how high their stacks stood. It plays the whole match through. */
public final class MatchStats {
    /**
     * One player's figures for all rounds together.
     *
     * @param attack the rows earned, before any cancelled or a handicap took its share
     * @param rowsDug the cleared rows that had garbage in them
     */
    public record Totals(int frames, int pieces, int attack, int rowsDug) {
        public double attackPerMinute() {
            return 60.0 * Game.FRAMES_PER_SECOND * attack / Math.max(1, frames);
        }
    }

    private final MatchReplay replay;
    private final List<Round> rounds = new ArrayList<>();
    private final List<StackCurves> curves = new ArrayList<>();
    private final int[] rowsDug;

    /** For a replay that has been verified. */
    public MatchStats(MatchReplay replay) {
        this.replay = replay;
        rowsDug = new int[replay.setup().seats().size()];
        replay.rounds().forEach(this::scan);
    }

    /** Their numbers from 0, without those that were given up before they began. There is at least one. */
    public static List<Integer> playedRounds(MatchReplay replay) {
        List<Integer> played = IntStream.range(0, replay.rounds().size())
                .filter(number -> replay.rounds().get(number).frames() > 0)
                .boxed()
                .toList();
        return played.isEmpty() ? List.of(0) : played;
    }

    /** Each seat's, in the first so many rounds. */
    public static List<Integer> wins(MatchReplay replay, int rounds) {
        return RoundLog.wins(
                replay.rounds().stream().limit(rounds).toList(),
                replay.setup().seats().size());
    }

    public Totals totals(int seat) {
        List<Game> games = rounds.stream().map(round -> round.game(seat)).toList();
        return new Totals(
                games.stream().mapToInt(Game::frames).sum(),
                games.stream().mapToInt(Game::placed).sum(),
                games.stream().mapToInt(game -> game.attackCounts().earned()).sum(),
                rowsDug[seat]);
    }

    public StackCurves curves(int round) {
        return curves.get(round);
    }

    /** One player's game of a round, as a replay of its own with an id of its own. */
    public Replay side(int round, int seat, String name) {
        Recording side = rounds.get(round).side(seat);
        Result claim = replay.rounds().get(round).sides().get(seat).claim();
        String id = Fingerprint.of(replay.id()) + "-" + side.id();
        return new Replay(id, name, replay.time(), side.setup(), side.inputLog(), claim);
    }

    static int rowsDugBy(Lock lock) {
        Field field = lock.beforeClear();
        int rows = 0;
        for (int y = field.topRow(); y < field.height(); y++) {
            boolean grey = false;
            for (int x = 0; x < field.width(); x++) {
                grey |= field.letterAt(x, y) == Field.GREY;
            }
            rows += grey && field.isFull(y) ? 1 : 0;
        }
        return rows;
    }

    private void scan(RoundLog log) {
        Round round = new Round(replay.setup(), rounds.size());
        int frames = log.frames();
        StackCurves heights = new StackCurves(round, frames);
        for (int frame = 1; frame <= frames; frame++) {
            log.play(round, frame);
            heights.follow(round);
            for (int seat = 0; seat < rowsDug.length; seat++) {
                Lock lock = round.game(seat).lastLock();
                rowsDug[seat] += lock != null && Events.any(round.events(seat), Events.CLEARED) ? rowsDugBy(lock) : 0;
            }
        }
        rounds.add(round);
        curves.add(heights);
    }
}

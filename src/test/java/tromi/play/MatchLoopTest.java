package tromi.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.play.jobs.JobQueue;
import tromi.play.jobs.JobRunner;
import tromi.play.jobs.WorkerPlanner;
import tromi.play.versus.MatchStats;
import tromi.replay.Recording;
import tromi.rules.Modes;
import tromi.versus.BotLevel;
import tromi.versus.BotRounds;
import tromi.versus.BotSeat;
import tromi.versus.Handicap;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.MatchSetup;
import tromi.versus.Planner;
import tromi.versus.Round;
import tromi.versus.RoundLog;
import tromi.versus.Seat;

class MatchLoopTest implements MatchLoop.Listener {
    private static final Seat PERSON = new Seat("Ana", Handling.USUAL, Handicap.NONE, null);
    private static final int COUNT_IN = PlayLoop.BEATS * PlayLoop.FRAMES_PER_BEAT + 1;

    private final List<String> heard = new ArrayList<>();
    /** Messages on their way to a worker. */
    private final Queue<Runnable> post = new ArrayDeque<>();

    private double now;

    @Override
    public void onRound(Round round, int number) {
        heard.add("round " + number);
    }

    @Override
    public void onFrame(Round round) {}

    @Override
    public void onRoundOver(Round round) {
        heard.add("won by " + round.winner());
    }

    @Override
    public void onBeat(int beat) {}

    private MatchLoop begin(MatchSetup setup) {
        MatchLoop loop = new MatchLoop(new Match(setup), this::plannerFor, this);
        loop.resume(false);
        return loop;
    }

    private Planner plannerFor(Recording side, int seat, BotLevel level) {
        List<JobRunner> runner = new ArrayList<>();
        JobQueue queue = new JobQueue(message -> post.add(() -> runner.get(0).onMessage(message)));
        runner.add(new JobRunner(queue::onReply));
        return new WorkerPlanner(side, seat, level, queue, heard::add);
    }

    /** The workers answer once in so many frames. */
    private void pass(MatchLoop loop, int frames, int delay) {
        for (int frame = 1; frame <= frames; frame++) {
            now += FrameClock.FRAME;
            loop.tick(now);
            while (frame % delay == 0 && !post.isEmpty()) {
                post.remove().run();
            }
        }
    }

    private static String fileOf(Match match) {
        return MatchFile.write(match.replay("id", 0, false)).toString();
    }

    @Test
    void botsThatThinkInWorkersPlayAsTheyDoOnTheSpot() {
        List<BotLevel> levels = List.of(BotLevel.SKILLED, BotLevel.EXPERT);
        MatchSetup setup = new MatchSetup(
                Modes.VERSUS, 24, 1, levels.stream().map(Seat::of).toList());
        MatchLoop loop = begin(setup);
        pass(loop, COUNT_IN + 1800, 4);
        Match twin = new Match(setup);
        List<BotSeat> bots = IntStream.range(0, 2)
                .mapToObj(seat -> BotSeat.of(
                        twin, seat, levels.get(seat).pace(), levels.get(seat).style()))
                .toList();
        BotRounds.play(twin.round(), bots, 1800);
        assertThat(twin.round().game(0).attackCounts().received()).isPositive();
        assertThat(fileOf(loop.match())).isEqualTo(fileOf(twin));
    }

    @Test
    void twoPeoplesRoundsFollowEachOtherAndTheReplayShowsThemAgain() {
        MatchLoop loop = begin(new MatchSetup(Modes.VERSUS, 1, 2, List.of(PERSON, PERSON)));
        for (int press = 0; loop.isRunning(); press++) {
            loop.onButton(1, Buttons.HARD_DROP, press % 2 == 0, now);
            pass(loop, 1, 1);
        }
        assertThat(heard).containsExactly("round 0", "won by 0", "round 1", "won by 0");
        assertThat(loop.match().round().game(0).placed()).isZero();
        List<String> live = List.copyOf(heard);
        heard.clear();
        MatchPlayer player = new MatchPlayer(MatchFile.parse(fileOf(loop.match())), this);
        player.seek(5);
        player.play();
        for (; player.isPlaying(); now += FrameClock.FRAME) {
            player.tick(now);
        }
        assertThat(heard).isEqualTo(live);
    }

    @Test
    void aPauseStopsTheClockAndGivingUpLosesTheWholeMatch() {
        MatchLoop loop = begin(new MatchSetup(Modes.VERSUS, 1, 3, List.of(PERSON, Seat.of(BotLevel.BEGINNER))));
        pass(loop, COUNT_IN + 50, 1);
        assertThat(loop.pause()).isTrue();
        pass(loop, 50, 1);
        loop.giveUp(0);
        MatchReplay replay = MatchFile.parse(fileOf(loop.match()));
        assertThat(replay.verified().winner()).isOne();
        assertThat(replay.rounds()).extracting(RoundLog::frames).containsExactly(50, 0, 0);
        assertThat(MatchStats.playedRounds(replay)).containsExactly(0);
    }
}

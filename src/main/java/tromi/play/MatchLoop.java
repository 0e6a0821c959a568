package tromi.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.versus.BotLevel;
import tromi.versus.BotSeat;
import tromi.versus.Match;
import tromi.versus.Planner;
import tromi.versus.Round;

/** Runs a match in real time: each round is counted in, played against the clock, and given time to end. */
public final class MatchLoop {
    /** Longer than a game's, as the winner's fingers are still busy. */
    public static final int ENDING_FRAMES = 150;

    /** Also hears the count-in. */
    public interface Listener extends RoundListener {
        /** From {@link PlayLoop#BEATS} down; 0 as play begins. */
        void onBeat(int beat);
    }

    /** Gives a bot its planner for one round. */
    public interface Planners {
        Planner plannerFor(Recording side, int seat, BotLevel level);
    }

    private final Match match;
    private final Planners planners;
    private final Listener listener;
    private final FrameClock clock = new FrameClock();
    private final List<SeatInput> inputs;
    private final Map<Integer, BotSeat> bots = new HashMap<>();
    private final int[] held;

    private PlayLoop.Phase phase = PlayLoop.Phase.PAUSED;
    private int framesInPhase;
    private boolean doubleTaps;
    private boolean botsAreDue = true;

    /** For a match that is not over. It begins paused. */
    public MatchLoop(Match match, Planners planners, Listener listener) {
        this.match = match;
        this.planners = planners;
        this.listener = listener;
        inputs = match.setup().seats().stream().map(seat -> new SeatInput()).toList();
        held = new int[inputs.size()];
        if (match.round().isOver()) {
            match.nextRound();
        }
    }

    public Match match() {
        return match;
    }

    public PlayLoop.Phase phase() {
        return phase;
    }

    /** Whether {@link #tick} has anything to do. */
    public boolean isRunning() {
        return phase != PlayLoop.Phase.PAUSED && phase != PlayLoop.Phase.OVER;
    }

    /** Whether the display has lately been too slow to play well on. */
    public boolean isStruggling() {
        return clock.isStruggling();
    }

    /** One of a person's {@link Buttons} went down or up, at a time on the clock that {@link #tick} gets. */
    public void onButton(int seat, int button, boolean down, double time) {
        if (isRunning()) {
            inputs.get(seat).timeline().add(time, button, down);
        }
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        for (int left = clock.framesDue(now); left > 0 && isRunning(); left--) {
            double end = clock.endFrame();
            for (int seat = 0; seat < held.length; seat++) {
                held[seat] = inputs.get(seat).timeline().frameEndingAt(end);
            }
            switch (phase) {
                case COUNTING_IN -> countIn();
                case PLAYING -> play();
                default -> playEnding();
            }
        }
    }

    /** Says whether it did pause: a match that is decided cannot. */
    public boolean pause() {
        if (!isRunning() || match.isOver()) {
            return false;
        }
        if (match.round().isOver()) {
            nextRound();
        }
        // Releases that happen in a menu or another window never arrive here.
        inputs.forEach(input -> input.timeline().releaseAll());
        enter(PlayLoop.Phase.PAUSED);
        return true;
    }

    /** With a count-in. The argument says whether two taps of down make a hard drop. */
    public void resume(boolean withDoubleTaps) {
        if (phase == PlayLoop.Phase.PAUSED) {
            doubleTaps = withDoubleTaps;
            clock.stop();
            beginCountIn();
        }
    }

    /** That of a person who may have taken this seat over. */
    public void setHandling(int seat, Handling own) {
        inputs.get(seat).setHandling(own, match.round().game(seat));
    }

    /** For when the planners are gone. The next count-in asks for new ones. */
    public void dropBots() {
        botsAreDue = true;
    }

    /** For a match of two: that seat loses this round and all that remain. */
    public void giveUp(int seat) {
        while (!match.isOver()) {
            (match.round().isOver() ? match.nextRound() : match.round()).giveUp(seat);
        }
        enter(PlayLoop.Phase.OVER);
    }

    private void nextRound() {
        match.nextRound();
        dropBots();
    }

    private void beginCountIn() {
        Round round = match.round();
        for (int seat = 0; seat < held.length; seat++) {
            inputs.get(seat).setDoubleTap(doubleTaps, round.game(seat));
        }
        enter(PlayLoop.Phase.COUNTING_IN);
        listener.onRound(round, match.rounds().size() - 1);
        if (botsAreDue) {
            botsAreDue = false;
            seatBots(round);
        }
    }

    private void seatBots(Round round) {
        for (int seat = 0; seat < held.length; seat++) {
            BotLevel level = match.setup().seats().get(seat).bot();
            if (level != null) {
                Recording side = round.side(seat);
                bots.put(seat, new BotSeat(side, level.pace(), planners.plannerFor(side, seat, level)));
            }
        }
    }

    private void countIn() {
        if (framesInPhase % PlayLoop.FRAMES_PER_BEAT == 0) {
            listener.onBeat(PlayLoop.BEATS - framesInPhase / PlayLoop.FRAMES_PER_BEAT);
        }
        if (framesInPhase++ == PlayLoop.BEATS * PlayLoop.FRAMES_PER_BEAT) {
            enter(PlayLoop.Phase.PLAYING);
        }
    }

    private void play() {
        Round round = match.round();
        for (int seat = 0; seat < held.length; seat++) {
            BotSeat bot = bots.get(seat);
            held[seat] = bot != null ? bot.buttons() : inputs.get(seat).forFrame(held[seat], round.game(seat));
        }
        round.step(held);
        listener.onFrame(round);
        if (round.isOver()) {
            enter(PlayLoop.Phase.ENDING);
            listener.onRoundOver(round);
        }
    }

    private void playEnding() {
        // This only clears the last frame's events.
        match.round().step(held);
        listener.onFrame(match.round());
        if (++framesInPhase < ENDING_FRAMES) {
            return;
        }
        if (match.isOver()) {
            enter(PlayLoop.Phase.OVER);
        } else {
            nextRound();
            beginCountIn();
        }
    }

    private void enter(PlayLoop.Phase next) {
        phase = next;
        framesInPhase = 0;
    }
}

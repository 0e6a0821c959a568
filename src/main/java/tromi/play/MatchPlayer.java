package tromi.play;

import java.util.List;
import tromi.engine.GameState;
import tromi.play.versus.MatchStats;
import tromi.versus.MatchReplay;
import tromi.versus.Round;
import tromi.versus.RoundLog;

/** A match's replay as a person watches it: round after round, at some speed, paused and sought. */
public final class MatchPlayer {
    private final MatchReplay replay;
    private final RoundListener listener;
    private final List<Integer> played;
    private final FrameClock clock = new FrameClock();
    private final PlaybackSpeed speed = new PlaybackSpeed();

    private int number;
    private Round round;
    private int endingLeft;
    private boolean playing;

    /** For a replay that has been verified. The listener first hears of it at a seek. */
    public MatchPlayer(MatchReplay replay, RoundListener listener) {
        this.replay = replay;
        this.listener = listener;
        played = MatchStats.playedRounds(replay);
        number = played.get(0);
        round = new Round(replay.setup(), number);
    }

    /** Counted from 0. */
    public int roundNumber() {
        return number;
    }

    public Round round() {
        return round;
    }

    /** Of the round on show. */
    public int length() {
        return log().frames();
    }

    public PlaybackSpeed speed() {
        return speed;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** From the end of the match, it starts again. */
    public void play() {
        if (isAtEnd() && isLastRound()) {
            showRound(played.get(0));
        }
        clock.stop();
        playing = true;
    }

    public void pause() {
        playing = false;
    }

    /** From its start. */
    public void showRound(int wanted) {
        number = wanted;
        round = new Round(replay.setup(), number);
        seek(0);
    }

    /** Goes to this frame of the round, or the nearer end. */
    public void seek(int frame) {
        int wanted = Math.max(0, Math.min(length(), frame));
        if (wanted < round.frames()) {
            round = new Round(replay.setup(), number);
        }
        log().play(round, wanted);
        endIfGivenUp();
        endingLeft = MatchLoop.ENDING_FRAMES;
        listener.onRound(round, number);
        if (round.isOver()) {
            listener.onRoundOver(round);
        }
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        for (int due = clock.framesDue(now); due > 0 && playing; due--) {
            clock.endFrame();
            if (isAtEnd()) {
                playEnding();
            } else {
                for (int left = speed.nextFrames(); left > 0 && !isAtEnd(); left--) {
                    advance();
                }
            }
        }
    }

    private void advance() {
        log().play(round, round.frames() + 1);
        listener.onFrame(round);
        endIfGivenUp();
        if (round.isOver()) {
            listener.onRoundOver(round);
        }
    }

    private void playEnding() {
        if (round.isOver()) {
            // This only clears the last frame's events.
            round.step();
            listener.onFrame(round);
        }
        if (--endingLeft > 0) {
            return;
        }
        if (isLastRound()) {
            playing = false;
        } else {
            showRound(played.get(played.indexOf(number) + 1));
        }
    }

    private void endIfGivenUp() {
        for (int seat = 0; isAtEnd() && seat < round.seats(); seat++) {
            if (log().sides().get(seat).claim().state() == GameState.TOPPED_OUT) {
                round.giveUp(seat);
            }
        }
    }

    private boolean isAtEnd() {
        return round.frames() == length();
    }

    private boolean isLastRound() {
        return played.indexOf(number) == played.size() - 1;
    }

    private RoundLog log() {
        return replay.rounds().get(number);
    }
}

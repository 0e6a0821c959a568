package tromi.play;

import tromi.versus.Round;

/** Told of a match's rounds as they are played, live or from a replay. */
public interface RoundListener {
    /** This round, counted from 0, is to be shown from where it stands. Nothing shown so far leads up to it. */
    void onRound(Round round, int number);

    /** A frame of play or of the ending has passed. */
    void onFrame(Round round);

    /** It has just been decided. */
    void onRoundOver(Round round);
}

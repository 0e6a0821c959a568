package tromi.versus;

import tromi.engine.Game;

/**
 * When a bot moves.
 *
 * @param framesPerPiece on average, where its hands and the mode's delays allow
 * @param thinking the least frames from seeing a piece to the first press. A worker has this long to answer
 */
public record BotPace(int framesPerPiece, int thinking) {
    public double piecesPerSecond() {
        return (double) Game.FRAMES_PER_SECOND / framesPerPiece;
    }
}

package tromi.bot.moves;

/**
 * How quick a player's fingers are.
 *
 * @param reaction the frames from a piece's spawn to the first press that answers it
 * @param keyFrames the frames from one press to the next
 * @param prepares whether a direction and a turn are held before a piece enters
 */
public record Hands(int reaction, int keyFrames, boolean prepares) {
    /** Any buttons in any frame. */
    public static final Hands PERFECT = new Hands(0, 1, true);

    public boolean arePerfect() {
        return keyFrames == 1;
    }
}

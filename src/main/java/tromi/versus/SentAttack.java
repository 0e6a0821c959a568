package tromi.versus;

/**
 * Where a clear's rows went over a network, which the buttons alone do not say.
 *
 * @param frame of the receiver's game, in which it took them in; {@link #NEVER} if it did not
 */
public record SentAttack(int to, int frame) {
    public static final int NEVER = 0;
}

/**
 * A bot that plays any mode through the same inputs as a person, and sees only what a person sees.
 *
 * <p>It finds placements by trying inputs with the engine's own code, so every route is exact to the frame. It tucks
 * from the stack, never in mid-air. A small network estimates the points that each resulting position will go on to
 * lose, and the best few are searched through the next one or two pieces. Where T-spins count, the full bot and
 * the coach use the beam search of {@code tromi.bot.attack} instead, which builds them.
 *
 * <p>The graded strengths add slower inputs and random errors, tuned on seeds from 5000 so that the median Tromi score
 * is near the grade's promotion score. No strength reads the score. The networks are trained with perfect inputs, which
 * can survive on a tall stack, so slower players get an untrained penalty for height and for rows above holes.
 *
 * <p>The bot must choose the same moves on the JVM and in every browser, so avoid {@code float} and functions such as
 * {@code Math.pow}, whose results differ between them.
 */
package tromi.bot;

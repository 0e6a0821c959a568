package tromi.bot.training;

/**
 * A position that came up in self-play.
 *
 * @param loss what was lost from there on
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Sample(int[] inputs, double loss) {}

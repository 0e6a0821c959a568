package tromi.play.stats;

/**
 * What a player did in one section of a game.
 *
 * @param whole whether they played it from its start to its end
 * @param efficiencySum of the efficiency shown after each piece, in millionths; 0 under other scorings
 * @param holes how many were made, whether or not they were dug out again
 */
public record Section(
        int number,
        boolean whole,
        int frames,
        int pieces,
        int lines,
        int points,
        double efficiencySum,
        int quads,
        int holes) {
    /** The mean, in millionths. */
    public int efficiency() {
        return (int) (efficiencySum / Math.max(1, pieces));
    }
}

package tromi.bot.coach;

import java.util.List;

/** Brings the network's estimates, which are of a perfect player's points, down to what a game had at stake. */
final class Stakes {
    private Stakes() {}

    /**
     * An estimate is a number of lines' worth, so it is repriced at what a line earned in this game. No more lines were
     * at stake than were left, or than the player showed that they could clear.
     */
    static int priceOf(int estimate, int linesLeft, int score, int lines) {
        double linesLost = Math.min((double) estimate / LossTracker.BEST_PER_LINE, Math.min(linesLeft, lines));
        return lines == 0 ? 0 : (int) (linesLost * score / lines);
    }

    /** The same mistakes, cheaper in proportion if together they would cost more than this. */
    static List<Mistake> within(int most, List<Mistake> mistakes) {
        int sum = mistakes.stream().mapToInt(Mistake::cost).sum();
        if (sum <= most) {
            return mistakes;
        }
        return mistakes.stream()
                .map(mistake -> mistake.costing((int) ((double) mistake.cost() * most / sum)))
                .toList();
    }
}

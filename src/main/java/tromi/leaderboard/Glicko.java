package tromi.leaderboard;

import java.util.List;

/**
 * A player's strength, by Mark Glickman's Glicko-2.
 *
 * @param deviation how unsure the rating is
 * @param volatility how much it tends to swing
 */
public record Glicko(double rating, double deviation, double volatility) {
    public static final Glicko NEW = new Glicko(1500, 350, 0.06);

    /** Between the scale that people know and the one that the formulas use. */
    private static final double SCALE = 173.7178;
    /** Limits how fast the volatility changes. */
    private static final double TAU = 0.5;

    private static final double TOLERANCE = 0.000_001;
    private static final int SURE_DEVIATION = 110;

    /** A match against an opponent. */
    public record Outcome(Glicko opponent, boolean won) {}

    public boolean isProvisional() {
        return deviation > SURE_DEVIATION;
    }

    /** After so many rating periods without a match. */
    public Glicko afterIdle(double periods) {
        double drift = volatility * SCALE;
        return new Glicko(
                rating,
                Math.min(NEW.deviation, Math.sqrt(deviation * deviation + periods * drift * drift)),
                volatility);
    }

    /** After one rating period with these matches. */
    public Glicko after(List<Outcome> outcomes) {
        double information = 0;
        double surprise = 0;
        for (Outcome outcome : outcomes) {
            double theirs = outcome.opponent.deviation / SCALE;
            double weight = 1 / Math.sqrt(1 + 3 * theirs * theirs / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (rating - outcome.opponent.rating) / SCALE));
            information += weight * weight * expected * (1 - expected);
            surprise += weight * ((outcome.won ? 1 : 0) - expected);
        }
        double swing = volatilityAfter(1 / information, surprise / information);
        double variance = 1 / (1 / (Math.pow(deviation / SCALE, 2) + swing * swing) + information);
        return new Glicko(rating + SCALE * variance * surprise, SCALE * Math.sqrt(variance), swing);
    }

    /** The paper's step 5, with its root found by halving. */
    private double volatilityAfter(double variance, double improvement) {
        double spread = Math.pow(deviation / SCALE, 2) + variance;
        double before = Math.log(volatility * volatility);
        // After a great upset the paper's own bounds hold a second root too, which is absurdly high.
        double low = before - TAU;
        double high = before + TAU;
        while (high - low > TOLERANCE) {
            double middle = (low + high) / 2;
            double tried = Math.exp(middle);
            double slope = tried * (improvement * improvement - spread - tried) / (2 * Math.pow(spread + tried, 2))
                    - (middle - before) / (TAU * TAU);
            low = slope > 0 ? middle : low;
            high = slope > 0 ? high : middle;
        }
        return Math.exp(low / 2);
    }
}

package tromi.bot.attack;

/** What a player has learned to look for. */
public enum Knowledge {
    /** Any line is welcome. */
    LINES,
    /** Keeps a well for quads, and never builds for a T-spin. */
    QUADS,
    SPINS;

    private static final int A_ROW_OF_HEIGHT = -20;
    private static final int A_WELCOME_LINE = 60;

    /** By {@link Feature}. */
    public int[] weights() {
        int[] weights = Feature.tunedWeights();
        if (this != SPINS) {
            set(
                    weights,
                    0,
                    Feature.SLOT_0,
                    Feature.SLOT_1,
                    Feature.SLOT_2,
                    Feature.SLOT_3,
                    Feature.T_HELD,
                    Feature.T_WITHOUT_SPIN);
            set(weights, 0, Feature.WELL_1, Feature.WELL_2, Feature.WELL_3, Feature.WELL_4);
            // Without spins, an overhang is nearly a hole, and height buys nothing.
            set(weights, weights[Feature.HOLE.ordinal()], Feature.OVERHANG, Feature.ROW_WITH_HOLES);
            set(weights, A_ROW_OF_HEIGHT, Feature.HEIGHT);
        }
        if (this == LINES) {
            set(weights, 0, Feature.WELL_ROW, Feature.WELL_AT_WALL, Feature.BACK_TO_BACK_READY);
            set(weights, A_WELCOME_LINE, Feature.SINGLE, Feature.DOUBLE, Feature.TRIPLE);
        }
        return weights;
    }

    private static void set(int[] weights, int weight, Feature... features) {
        for (Feature feature : features) {
            weights[feature.ordinal()] = weight;
        }
    }
}

package tromi.art.music.score;

/**
 * A way to accompany, as bars to choose from with a character to each eighth: {@code B} is the bass, {@code F} its
 * fifth, {@code N} a neighbour of the next bass, {@code C} the chord, {@code c} the chord cut short, {@code A} bass
 * and chord together, and a digit one note of the chord. A chord of two beats takes the first half of a bar.
 */
enum Texture {
    HELD("A.......,A...3.2.,A..2.3..,A.2.C...,"),
    BROKEN("BF123.2.,BF213...,B1324.2.,BFC..23.,"),
    STRIDE("B.C.F.C.,B.C...C.,B.C..23.,"),
    PULSE("A.C.C.C.,A.C..C..,BC..C.2.,"),
    TWO_FEEL("B..cF...,Bc..F.N.,A...Fc..,B.c.F.c.,A..cF.N.,"),
    /** The bass is left to {@link WalkingBass}. */
    WALKING("c..C....,.c...c..,...c....,C....c..,..c..C..,.C......,c..c....,"),
    /** Spread chords that slow to a stop. */
    FERMATA("A.......,");

    private final String bars;

    Texture(String bars) {
        this.bars = bars;
    }

    String pickBar(Luck luck) {
        return luck.pick(bars);
    }
}

package tromi.versus;

/** What a stronger player takes on. A beginner's single lines send nothing, so these make them count. */
public enum Handicap {
    NONE(100, 0),
    LIGHT(70, 25),
    MEDIUM(45, 60),
    HEAVY(25, 120),
    HUGE(10, 200);

    private final int percentSent;
    private final int percentPerLine;

    Handicap(int percentSent, int percentPerLine) {
        this.percentSent = percentSent;
        this.percentPerLine = percentPerLine;
    }

    /** Of the rows that this player sends, the share that arrives. */
    public int percentSent() {
        return percentSent;
    }

    /** The rows that this player gets besides, for every hundred lines that an attacker clears. */
    public int percentPerLine() {
        return percentPerLine;
    }
}

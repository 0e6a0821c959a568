package tromi.player.settings;

/** A setting in per cent. */
public enum Amount {
    MUSIC("music", 0, 70, 100),
    EFFECTS("effects", 0, 70, 100),
    DEAD_ZONE("deadZone", 20, 50, 90);

    private final String id;
    private final int least;
    private final int usual;
    private final int most;

    Amount(String id, int least, int usual, int most) {
        this.id = id;
        this.least = least;
        this.usual = usual;
        this.most = most;
    }

    public String id() {
        return id;
    }

    public int least() {
        return least;
    }

    int usual() {
        return usual;
    }

    public int most() {
        return most;
    }
}

package tromi.cli.tbp;

/** Another program's bot has lost its round by what it did. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int seat;

    Forfeit(int seat, String reason) {
        super(reason);
        this.seat = seat;
    }

    public int seat() {
        return seat;
    }
}

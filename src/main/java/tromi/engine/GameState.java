package tromi.engine;

/** Whether a game goes on, and if not, how it ended. */
public enum GameState {
    PLAYING("playing"),
    TOPPED_OUT("topped-out"),
    FINISHED("finished");

    private final String id;

    GameState(String id) {
        this.id = id;
    }

    /** The name used in files. */
    public String id() {
        return id;
    }
}

package tromi.engine;

import org.jspecify.annotations.Nullable;

/** A game: a pure function of its rules, its opening and the buttons held in each frame. */
public final class Game implements Tally {
    public static final int FRAMES_PER_SECOND = 60;

    private final Rules rules;
    private final Field field;
    private final PieceQueue queue;
    private final Scoring scoring;
    private final AutoShift autoShift;
    private @Nullable Descent descent;
    private @Nullable Lock lastLock;
    private GameState state = GameState.PLAYING;
    private int heldBefore;
    private int clearDelayLeft;
    private int entryDelayLeft;
    private int lines;
    private int placed;
    private int frames;

    public Game(Rules rules, Opening opening) {
        this.rules = rules;
        field = opening.field().copy();
        queue = new PieceQueue(opening.firstPieces(), rules.randomizer().start(opening.seed()), rules.previews());
        scoring = rules.scoring().start(field, opening.score());
        autoShift = new AutoShift();
        lines = opening.lines();
    }

    private Game(Game original) {
        rules = original.rules;
        field = original.field.copy();
        queue = original.queue.copy();
        scoring = original.scoring.copy();
        autoShift = original.autoShift.copy();
        descent = original.descent == null ? null : original.descent.copy();
        lastLock = original.lastLock;
        state = original.state;
        heldBefore = original.heldBefore;
        clearDelayLeft = original.clearDelayLeft;
        entryDelayLeft = original.entryDelayLeft;
        lines = original.lines;
        placed = original.placed;
        frames = original.frames;
    }

    public Game copy() {
        return new Game(this);
    }

    /** Plays one frame with these {@link Buttons} held, and returns its {@link Events}. */
    public int step(int held) {
        if (isOver()) {
            return Events.NONE;
        }
        int levelBefore = level();
        int pressed = held & ~heldBefore;
        heldBefore = held;
        frames++;
        Speed speed = speed();
        int shift = autoShift.step(held, pressed, speed.das());
        int events = descent == null ? awaitPiece(held, speed) : playPiece(descent, held, pressed, shift, speed);
        if (!isOver() && rules.goal().isReached(this)) {
            events |= end(GameState.FINISHED);
        }
        return level() == levelBefore || isOver() ? events : events | Events.LEVEL_CHANGED;
    }

    /** Ends the game as a top-out would. */
    public int giveUp() {
        return isOver() ? Events.NONE : end(GameState.TOPPED_OUT);
    }

    private int awaitPiece(int held, Speed speed) {
        if (clearDelayLeft > 0) {
            clearDelayLeft--;
            return clearDelayLeft == 0 ? Events.COLLAPSED : Events.NONE;
        }
        entryDelayLeft--;
        return entryDelayLeft > 0 ? Events.NONE : spawn(held, speed);
    }

    private int spawn(int held, Speed speed) {
        ActivePiece piece = rules.rotation().spawn(queue.take(), field);
        int events = rotate(piece, held) ? Events.SPAWNED | Events.PRE_ROTATED : Events.SPAWNED;
        if (!piece.fitsIn(field)) {
            return end(GameState.TOPPED_OUT);
        }
        descent = new Descent(piece, field, speed.gravity(), rules.lockTimer());
        return piece.isResting(field) ? events | Events.LANDED : events;
    }

    private int playPiece(Descent current, int held, int pressed, int shift, Speed speed) {
        boolean down = Buttons.any(held, Buttons.DOWN);
        int events = rotate(current.piece(), pressed) ? Events.ROTATED : Events.NONE;
        events |= current.move(field, shift, down ? Math.max(speed.gravity(), Speed.ONE_G) : speed.gravity());
        if (current.piece().isResting(field) && (down || current.restedFrames() >= speed.lockDelay())) {
            events |= lock(current);
        }
        return events;
    }

    private boolean rotate(ActivePiece piece, int buttons) {
        return Buttons.any(buttons, Buttons.ROTATE) && rules.rotation().rotate(piece, field, Turn.of(buttons));
    }

    private int lock(Descent current) {
        field.place(current.piece());
        Field beforeClear = field.copy();
        int cleared = Integer.bitCount(field.fullRows());
        field.removeFullRows();
        lastLock = new Lock(current.piece(), beforeClear, scoring.onLock(current.effort(), cleared, field));
        descent = null;
        lines += cleared;
        placed++;
        Speed afterPoints = speed();
        clearDelayLeft = cleared > 0 ? afterPoints.clearDelay() : 0;
        entryDelayLeft = afterPoints.entryDelay();
        return cleared > 0 ? Events.LOCKED | Events.CLEARED : Events.LOCKED;
    }

    private int end(GameState ending) {
        state = ending;
        descent = null;
        scoring.onGameEnd();
        return ending == GameState.FINISHED ? Events.FINISHED : Events.TOPPED_OUT;
    }

    public Rules rules() {
        return rules;
    }

    public GameState state() {
        return state;
    }

    public boolean isOver() {
        return state != GameState.PLAYING;
    }

    /** The live field, without the piece in play and without rows that are waiting to vanish. */
    public Field field() {
        return field;
    }

    /** The piece in play; null between pieces and after the end. */
    public @Nullable ActivePiece piece() {
        return descent == null ? null : descent.piece();
    }

    /** The piece in this place of the preview, from 0. */
    public Piece preview(int place) {
        return queue.peek(place);
    }

    public @Nullable Lock lastLock() {
        return lastLock;
    }

    /** The frames on the lock timer of the piece in play. */
    public int restedFrames() {
        return descent == null ? 0 : descent.restedFrames();
    }

    /** The frames until the rows above the last clear come down. */
    public int clearDelayLeft() {
        return clearDelayLeft;
    }

    public Scoring scoring() {
        return scoring;
    }

    public Speed speed() {
        return rules.speed().at(this);
    }

    public int level() {
        return rules.levels().level(this);
    }

    @Override
    public int score() {
        return scoring.score();
    }

    @Override
    public int lines() {
        return lines;
    }

    @Override
    public int placed() {
        return placed;
    }

    @Override
    public int frames() {
        return frames;
    }
}

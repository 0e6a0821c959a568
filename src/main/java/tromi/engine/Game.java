package tromi.engine;

import org.jspecify.annotations.Nullable;

/** A game: a pure function of its rules, its start state, and the buttons held and attacks taken in in each frame. */
public final class Game extends GameCounts {
    public static final int FRAMES_PER_SECOND = 60;

    private final int seed;
    private final Handling handling;
    private final Field field;
    private final PieceQueue queue;
    private final Scoring scoring;
    private final ButtonReader buttonReader;
    private final RisingGarbage garbage;
    private WaitingGarbage waiting = WaitingGarbage.NONE;
    private AttackCounts attackCounts = AttackCounts.NONE;
    private @Nullable FallingPiece fallingPiece;
    private @Nullable Lock lastLock;
    private GameState state = GameState.PLAYING;
    private int clearDelayLeft;
    private int entryDelayLeft;

    public Game(Rules rules, StartState startState) {
        super(rules, startState.lines(), startState.headStart());
        seed = startState.seed();
        handling = startState.handling();
        field = startState.field().copy();
        queue = new PieceQueue(
                startState.firstPieces(),
                startState.held(),
                rules.randomizerForSeed().apply(seed),
                rules.previews());
        scoring = rules.scoring().start(field, startState.score());
        buttonReader = new ButtonReader(rules.controls(), handling, new AutoShift());
        garbage = new RisingGarbage(rules.garbage(), seed);
    }

    private Game(Game original) {
        super(original);
        seed = original.seed;
        handling = original.handling;
        field = original.field.copy();
        queue = original.queue.copy();
        scoring = original.scoring.copy();
        buttonReader = original.buttonReader.copy();
        garbage = original.garbage.copy();
        waiting = original.waiting;
        attackCounts = original.attackCounts;
        fallingPiece = original.fallingPiece == null ? null : original.fallingPiece.copy();
        lastLock = original.lastLock;
        state = original.state;
        clearDelayLeft = original.clearDelayLeft;
        entryDelayLeft = original.entryDelayLeft;
    }

    public Game copy() {
        return new Game(this);
    }

    /** Plays one frame with these {@link Buttons} held, and returns its {@link Events}. */
    public int step(int buttons) {
        if (isOver()) {
            return Events.NONE;
        }
        int levelBefore = level();
        frames++;
        Speed speed = speed();
        buttonReader.read(buttons, speed, frames == 1);
        int events = garbage.step() | (waiting.changesIn(frames) ? Events.GARBAGE_WARNED : Events.NONE);
        events |= fallingPiece == null ? awaitPiece() : playPiece(speed);
        if (!isOver() && rules.goal().isReached(this)) {
            events |= end(GameState.FINISHED);
        }
        return level() == levelBefore || isOver() ? events : events | Events.LEVEL_CHANGED;
    }

    /** Takes in an attack of the next frame. */
    void receive(Attack attack) {
        if (!isOver()) {
            waiting = waiting.with(attack);
            attackCounts = attackCounts.receiving(attack.rows());
        }
    }

    /** Before the first frame: makes the first piece wait for the entry delay, as later ones do. No replay holds this. */
    public void delayFirstPiece() {
        entryDelayLeft = speed().entryDelay();
    }

    /** Ends the game as reaching its goal would, for a goal that is judged outside it. */
    public int finish() {
        return isOver() ? Events.NONE : end(GameState.FINISHED);
    }

    /** Ends the game as a top-out would. */
    public int giveUp() {
        return isOver() ? Events.NONE : end(GameState.TOPPED_OUT);
    }

    /** The piece in play, to try buttons on; null if there is none. */
    public @Nullable PieceSimulator simulator() {
        return fallingPiece == null ? null : new PieceSimulator(copy(), fallingPiece.copy(), buttonReader.copy());
    }

    private int awaitPiece() {
        if (clearDelayLeft > 0) {
            clearDelayLeft--;
            return clearDelayLeft == 0 ? Events.COLLAPSED | enterIfDue() : Events.NONE;
        }
        entryDelayLeft--;
        return enterIfDue();
    }

    /** Once the delays are over, the garbage that is due rises and the next piece spawns. */
    private int enterIfDue() {
        if (clearDelayLeft > 0 || entryDelayLeft > 0) {
            return Events.NONE;
        }
        int events = Events.NONE;
        while (garbage.due() > 0) {
            if (!garbage.tryRise(field)) {
                return events | end(GameState.TOPPED_OUT);
            }
            scoring.onRise(field);
            events = Events.GARBAGE_ROSE;
        }
        int early = rules.controls().irs() ? buttonReader.held() : Buttons.NONE;
        Piece kind = queue.take();
        return events
                | (Buttons.any(early, Buttons.HOLD)
                        ? Events.HELD | spawn(queue.hold(kind), early)
                        : spawn(kind, early));
    }

    private int spawn(Piece kind, int early) {
        ActivePiece piece = rules.rotation().spawn(kind, field);
        boolean rotated = Buttons.any(early, Buttons.ANY_ROTATION)
                && rules.rotation().preRotate(piece, field, Rotation.of(early));
        if (!piece.fitsIn(field)) {
            return end(GameState.TOPPED_OUT);
        }
        buttonReader.onSpawn();
        fallingPiece = new FallingPiece(piece, field, speed().gravity(), rules.lockResets());
        return Events.SPAWNED | (rotated ? Events.PRE_ROTATED : 0) | (piece.isResting(field) ? Events.LANDED : 0);
    }

    /** An active frame: hold, rotate, shift, fall, lock. */
    private int playPiece(Speed speed) {
        int events = Events.NONE;
        if (fallingPiece != null && Buttons.any(buttonReader.pressed(), Buttons.HOLD) && queue.canHold()) {
            events = Events.HELD | spawn(queue.hold(fallingPiece.piece().kind()), Buttons.NONE);
        }
        FallingPiece current = fallingPiece;
        if (current == null) {
            return events;
        }
        events |= current.play(field, rules.rotation(), buttonReader, speed);
        if (buttonReader.drops()) {
            scoring.onDrop(current.lastFall(), buttonReader.dropsHard());
        }
        return current.locks(field, buttonReader, speed) ? events | lock(current) : events;
    }

    private int lock(FallingPiece current) {
        ActivePiece piece = current.piece();
        scoring.beforeLock(piece, field, this);
        field.place(piece);
        Field beforeClear = field.copy();
        int cleared = Integer.bitCount(field.fullRows());
        field.removeFullRows();
        LockAttack attack = attackOf(piece, beforeClear, cleared);
        lastLock = new Lock(
                piece, beforeClear, scoring.onLock(current.effort(), cleared, field), current.effort(), attack);
        fallingPiece = null;
        lines += cleared;
        placed++;
        progress = rules.progress().afterLock(progress, cleared);
        Speed afterPoints = speed();
        clearDelayLeft = cleared > 0 ? afterPoints.clearDelay() : 0;
        entryDelayLeft = afterPoints.entryDelay();
        buttonReader.onLock(entryDelayLeft);
        int events = attack.earned() > 0 ? Events.LOCKED | Events.ATTACKED : Events.LOCKED;
        if (cleared > 0) {
            events |= clearDelayLeft > 0 ? Events.CLEARED : Events.CLEARED | Events.COLLAPSED;
        }
        if (rules.goal().isReached(this)) {
            return events;
        }
        if (cleared == 0 && piece.y() + piece.shape().bottom() < 0) {
            return events | end(GameState.TOPPED_OUT);
        }
        events |= cleared == 0 ? raiseWaitingRows() : Events.NONE;
        return isOver() ? events : events | enterIfDue();
    }

    /** Cancels waiting rows with what a lock earns. */
    private LockAttack attackOf(ActivePiece piece, Field beforeClear, int cleared) {
        AttackRules table = rules.attack();
        if (table == null) {
            return LockAttack.NONE;
        }
        Spin spin = table.spinOf(piece, beforeClear);
        Chain before = attackCounts.chain();
        boolean emptied = field.topRow() == field.height();
        int earned = cleared == 0 ? 0 : table.rows(cleared, spin, before, emptied);
        boolean backToBack = before.backToBack() && Chain.isDifficult(cleared, spin);
        LockAttack attack = new LockAttack(
                earned,
                Math.min(earned, waiting.rows()),
                spin,
                before.after(cleared, spin).combo(),
                backToBack,
                emptied);
        waiting = waiting.afterCancelling(attack.cancelled());
        attackCounts = attackCounts.after(attack, cleared);
        return attack;
    }

    private int raiseWaitingRows() {
        int events = Events.NONE;
        for (int rows = waiting.due(frames); rows > 0; rows--) {
            if (!field.tryRaise(waiting.nextGap())) {
                return events | end(GameState.TOPPED_OUT);
            }
            waiting = waiting.afterRise();
            scoring.onRise(field);
            events = Events.GARBAGE_ROSE;
        }
        return events;
    }

    private int end(GameState ending) {
        state = ending;
        fallingPiece = null;
        scoring.onGameEnd();
        return ending == GameState.FINISHED ? Events.FINISHED : Events.TOPPED_OUT;
    }

    int seed() {
        return seed;
    }

    public Handling handling() {
        return handling;
    }

    public GameState state() {
        return state;
    }

    public boolean isOver() {
        return state != GameState.PLAYING;
    }

    /** The live field, without the piece in play and without rows that are waiting to vanish. */
    @Override
    public Field field() {
        return field;
    }

    /** The piece in play; null between pieces and after the end. */
    public @Nullable ActivePiece piece() {
        return fallingPiece == null ? null : fallingPiece.piece();
    }

    /** The piece in this place of the preview, from 0. */
    public Piece preview(int place) {
        return queue.peek(place);
    }

    public @Nullable Piece heldPiece() {
        return queue.held();
    }

    /** False from a hold until the next piece. */
    public boolean canHold() {
        return queue.canHold();
    }

    public @Nullable Lock lastLock() {
        return lastLock;
    }

    /** The frames on the lock timer of the piece in play. */
    public int restedFrames() {
        return fallingPiece == null ? 0 : fallingPiece.restedFrames();
    }

    /** The frames until the rows above the last clear come down. */
    public int clearDelayLeft() {
        return clearDelayLeft;
    }

    /** The rows of garbage that the player has been warned of, due ones included. */
    public int garbageComing() {
        return garbage.coming() + waiting.rows();
    }

    /** The rows of garbage that rise before the next piece; those of attacks wait if this piece clears a line. */
    public int garbageDue() {
        return garbage.due() + waiting.due(frames);
    }

    public int garbageRisen() {
        return garbage.risen() + waiting.risen();
    }

    /** The rows of attacks that have yet to rise. */
    public int waitingRows() {
        return waiting.rows();
    }

    public AttackCounts attackCounts() {
        return attackCounts;
    }

    public Scoring scoring() {
        return scoring;
    }

    @Override
    public int score() {
        return scoring.score();
    }
}

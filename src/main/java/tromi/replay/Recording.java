package tromi.replay;

import tromi.engine.Attack;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.rules.ModeFile;
import tromi.rules.scenario.IncomingJson;
import tromi.rules.scoring.EfficiencyScoring;

/** A game that is being played, with the buttons that it has had. */
public final class Recording {

    private final InputLog inputLog = new InputLog();
    private final Game game;
    private String id;
    private Setup setup;
    private double efficiencySum;
    private int quadLines;
    private int holesMade;
    private int holes;
    /** Where the game stood when the player took it over, or at its start. */
    private Result inherited;

    public Recording(String id, Setup setup) {
        this.id = id;
        this.setup = setup;
        game = setup.newGame();
        holes = game.field().holes();
        inherited = Result.of(game);
    }

    /** Goes on from the end of the player's own replay, under this id. Refuses one that is not what it claims. */
    public static Recording after(Replay start, String id) {
        return after(start, id, 0);
    }

    /** The same for a replay of which they took over the first so many frames. */
    public static Recording after(Replay start, String id, int inheritedFrames) {
        Recording recording = new Recording(id, start.setup());
        for (int frame = 0; frame < start.inputLog().frames() && !recording.game.isOver(); frame++) {
            recording.stepAgain(start.inputLog(), inheritedFrames);
        }
        start.check(recording.game);
        return recording;
    }

    private void stepAgain(InputLog played, int inheritedFrames) {
        played.attacksIn(game.frames() + 1).forEach(attack -> receive(attack.rows(), attack.gap()));
        step(played.heldAfter(game.frames()));
        if (game.frames() <= inheritedFrames) {
            inheritAll();
        }
    }

    private void inheritAll() {
        inherited = Result.of(game);
        efficiencySum = 0;
        quadLines = 0;
        holesMade = 0;
    }

    /** An attack, which the game takes in with its next {@link #step}. */
    public void receive(int rows, int gap) {
        if (!game.isOver()) {
            inputLog.add(new Attack(game.frames() + 1, rows, gap));
            setup = setup.underAttack();
        }
    }

    /** As {@link Game#step}. */
    public int step(int held) {
        if (game.isOver()) {
            return Events.NONE;
        }
        inputLog.add(held, 1);
        int events = inputLog.step(game);
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED)) {
            efficiencySum += game.scoring() instanceof EfficiencyScoring scoring ? scoring.efficiency() : 0;
            quadLines += lock.lines() >= Lock.QUAD ? lock.lines() : 0;
        }
        if (Events.any(events, Events.LOCKED | Events.GARBAGE_ROSE)) {
            int before = holes;
            holes = game.field().holes();
            // The gaps in garbage are not the player's.
            holesMade += Events.any(events, Events.GARBAGE_ROSE) ? 0 : Math.max(0, holes - before);
        }
        return events;
    }

    /** Labels the game, for good. */
    public void note(Assist assist) {
        setup = setup.with(assist);
    }

    /**
     * The game as it stood before its last piece: just after the lock before that, or at its start. Under another id it
     * is a new game, which takes all that over.
     */
    public Recording undone(String newId) {
        Recording earlier = new Recording(newId, setup.with(Assist.UNDO));
        while (earlier.game.placed() < game.placed() - 1) {
            earlier.stepAgain(inputLog, newId.equals(id) ? inherited.frames() : game.frames());
        }
        return earlier;
    }

    /** For a game whose id another ending of it has taken. */
    public void setId(String newId) {
        id = newId;
    }

    public int inheritedFrames() {
        return inherited.frames();
    }

    /** What the player has added to the game that they took over, or to its starting counts. */
    public Result ownResult() {
        return new Result(
                game.state(),
                game.score() - inherited.score(),
                game.lines() - inherited.lines(),
                game.placed() - inherited.placed(),
                game.frames() - inherited.frames());
    }

    /** To look at. */
    public InputLog inputLog() {
        return inputLog;
    }

    public String id() {
        return id;
    }

    public Setup setup() {
        return setup;
    }

    /** To look at, and to give up; only {@link #step} may play it. */
    public Game game() {
        return game;
    }

    /** Of the player's own play. */
    public StackingStats stackingStats() {
        return new StackingStats((int) (efficiencySum / Math.max(1, ownResult().placed())), quadLines, holesMade);
    }

    public boolean fitsAFile() {
        return inputLog.frames() <= InputLog.MOST_FRAMES
                && inputLog.attackCount() <= IncomingJson.MOST_ATTACKS
                && inputLog.textLength() + inputLog.attackCount() * IncomingJson.BYTES_PER_ATTACK
                        < ReplayFile.KIND.mostBytes() - ModeFile.KIND.mostBytes();
    }

    /** The game so far. It shares the input log, so it is good only until the next step. */
    public Replay replay(String name, long time) {
        return new Replay(id, name, time, setup, inputLog, Result.of(game));
    }
}

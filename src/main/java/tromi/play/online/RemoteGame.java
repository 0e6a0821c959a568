package tromi.play.online;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import tromi.engine.Attack;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.InputLog;
import tromi.versus.Delivery;
import tromi.versus.room.InputChunk;

/** Another's game, played from what the server relays. It trails by as much as it needs to move evenly. */
final class RemoteGame {
    /** With more frames in hand than this, it plays two at a time. */
    private static final int MOST_IN_HAND = 20;
    /** With more than this it jumps, as after a dropped connection. */
    private static final int JUMP = 120;

    private final Game game;
    private final InputLog log = new InputLog();
    private final List<Delivery> onTheirWay = new ArrayList<>();
    private boolean out;

    RemoteGame(Game game) {
        this.game = game;
    }

    Game game() {
        return game;
    }

    void onAttack(Delivery delivery) {
        onTheirWay.add(delivery);
    }

    void add(InputChunk chunk) {
        if (chunk.takesAttack()) {
            Delivery oldest = onTheirWay.remove(0);
            log.add(new Attack(log.frames() + 1, oldest.rows(), oldest.gap()));
        }
        InputLog buttons = chunk.buttons();
        for (int frame = 0; frame < chunk.frames(); frame++) {
            log.add(buttons.heldAfter(frame), 1);
        }
    }

    void onOut() {
        out = true;
    }

    /** Says whether it did: only when it is far behind. */
    boolean jump() {
        boolean far = inHand() > JUMP;
        if (far) {
            log.play(game, log.frames() - InputChunk.USUAL_FRAMES);
        }
        return far;
    }

    /** For one frame of this page. The listener gets the events of each that it plays, or none. */
    void advance(IntConsumer listener) {
        if (inHand() > MOST_IN_HAND) {
            listener.accept(log.step(game));
        }
        listener.accept(inHand() > 0 ? log.step(game) : out ? game.giveUp() : Events.NONE);
    }

    private int inHand() {
        return game.isOver() ? 0 : log.frames() - game.frames();
    }
}

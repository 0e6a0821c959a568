package tromi.play.online;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.InputLog;
import tromi.replay.Recording;
import tromi.versus.Delivery;
import tromi.versus.Round;
import tromi.versus.room.InputChunk;
import tromi.versus.room.PageMessage;
import tromi.versus.room.ServerMessage;

/** This page's game of an online round. It never waits: what the server has not had is sent when it can be. */
final class OwnGame {
    private final int round;
    private final Recording side;
    private final Consumer<PageMessage> server;
    /** All that the server has sent here, of which the first so many have been taken in. */
    private final List<ServerMessage.Attacked> attacks = new ArrayList<>();

    private int taken;
    /** The frames that the server has had, or will unless the connection drops. */
    private int framesSent;

    private boolean gaveUp;

    OwnGame(int round, Recording side, Consumer<PageMessage> server) {
        this.round = round;
        this.side = side;
        this.server = server;
    }

    Game game() {
        return side.game();
    }

    /** The server is about to say again all that it knows. */
    void forgetServer() {
        attacks.clear();
        framesSent = 0;
    }

    void onAttack(ServerMessage.Attacked attack) {
        attacks.add(attack);
    }

    /** The server has these frames. After a reload this page does not. */
    void onKnown(InputChunk chunk) {
        framesSent = chunk.at() + chunk.frames();
        if (chunk.takesAttack() && game().frames() == chunk.at()) {
            takeAttack();
        }
        InputLog buttons = chunk.buttons();
        while (game().frames() < framesSent && !game().isOver()) {
            side.step(buttons.heldAfter(game().frames() - chunk.at()));
        }
    }

    /** Returns the frame's {@link Events}. */
    int step(int held) {
        if (game().isOver() || game().frames() == Round.MOST_FRAMES) {
            return Events.NONE;
        }
        if (taken < attacks.size() && attacks.get(taken).frame() <= game().frames()) {
            takeAttack();
        }
        return side.step(held);
    }

    /** After a frame with these events. */
    void sendIfDue(int events) {
        int unsent = game().frames() - framesSent;
        boolean ended = game().isOver() || game().frames() == Round.MOST_FRAMES;
        if (unsent >= InputChunk.USUAL_FRAMES || (unsent > 0 && (ended || Events.any(events, Events.ATTACKED)))) {
            send();
        }
    }

    int giveUp() {
        gaveUp |= !game().isOver();
        send();
        return game().giveUp();
    }

    /** All that the server has not had. */
    void send() {
        for (InputChunk chunk : InputChunk.from(side.inputLog(), framesSent)) {
            boolean latest = chunk.at() + chunk.frames() == game().frames();
            server.accept(new PageMessage.Play(
                    round, chunk, latest ? game().attackCounts().sent() : 0));
        }
        framesSent = game().frames();
        if (gaveUp) {
            server.accept(new PageMessage.GiveUp(round));
        }
    }

    private void takeAttack() {
        Delivery delivery = attacks.get(taken++).delivery();
        side.receive(delivery.rows(), delivery.gap());
    }
}

package tromi.play.online;

import tromi.engine.Game;
import tromi.versus.Delivery;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomError;
import tromi.versus.room.ServerMessage;

/** Told of what happens in a room. */
public interface RoomListener {
    /** The room, the connection or a ping has changed. */
    default void onChange() {}

    default void onPhrase(int member, Phrase phrase) {}

    /** An order was not carried out. The page is still in the room. */
    default void onRefusal(RoomError error) {}

    /** This round is to be shown from where it stands. Nothing shown so far leads up to it. */
    default void onRound(OnlineRound round) {}

    /** From {@link PlayLoop#BEATS} down; 0 as play begins. */
    default void onBeat(int beat) {}

    /** One seat's game has had a frame with these {@link Events}, or is waiting. */
    default void onFrame(int seat, Game game, int events) {}

    default void onAttack(Delivery delivery) {}

    /** Also after {@link #onRound}, for what has happened already. */
    default void onOut(int seat, ForfeitReason reason) {}

    /** Also after {@link #onRound}, for one that is over already. */
    default void onRoundOver(ServerMessage.RoundOver over) {}
}

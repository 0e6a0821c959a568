package tromi.server.rooms;

import tromi.versus.room.RoomError;
import tromi.versus.room.ServerMessage;

/** The way to one page. No call waits, or calls back into a room. */
public interface PageLine {
    /** The page's network address. */
    String address();

    boolean isOpen();

    void send(String text);

    /** After what has been sent. */
    void close();

    default void send(ServerMessage message) {
        send(message.json().toString());
    }

    default void refuse(RoomError error) {
        send(new ServerMessage.Refused(error));
        close();
    }
}

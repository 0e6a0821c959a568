package tromi.play.online;

import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;

/** What a page offers when a room has refused it. */
public enum Remedy {
    TRY_AGAIN,
    /** Which also is to come in as a guest. */
    OTHER_NAME,
    UPDATE,
    NEW_ROOM,
    QUICK_MATCH,
    /** Nothing but to go back. */
    NONE;

    /** For the room with this id. */
    public static Remedy of(RoomError error, String room) {
        Remedy elsewhere = RoomCode.isOfQuickMatch(room) ? QUICK_MATCH : NEW_ROOM;
        return switch (error) {
            case NAME_TAKEN, BAD_NAME, UNKNOWN_TOKEN -> OTHER_NAME;
            case OUTDATED -> UPDATE;
            case NO_ROOM, NO_OPPONENT, STOPPING, CODE_TAKEN, REMOVED -> elsewhere;
            case BANNED -> NONE;
            case FULL, CLOSED, REPLACED, BUSY, BAD_MESSAGE, TOO_MANY_MESSAGES, UNREACHABLE, NO_BOTS -> TRY_AGAIN;
        };
    }
}

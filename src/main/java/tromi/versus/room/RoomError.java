package tromi.versus.room;

/** Why a page is not in a room, or an order was not carried out. */
public enum RoomError {
    NO_ROOM,
    /** A page tried to create a room under the code of another. */
    CODE_TAKEN,
    FULL,
    /** The host lets nobody new in. */
    CLOSED,
    REMOVED,
    /** The same player has come in from another page. */
    REPLACED,
    OUTDATED,
    NAME_TAKEN,
    BAD_NAME,
    UNKNOWN_TOKEN,
    BANNED,
    BUSY,
    STOPPING,
    /** The other player of a quick match did not come. */
    NO_OPPONENT,
    BAD_MESSAGE,
    TOO_MANY_MESSAGES,
    /** The page's own finding, after its last try. */
    UNREACHABLE,
    /** The server plays all the bots that it can. The only error that leaves the page in the room. */
    NO_BOTS
}

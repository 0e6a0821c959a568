package tromi.server.rooms;

import tromi.versus.room.RoomError;

/** A hello that is not let in. */
public final class RoomRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final RoomError error;

    public RoomRefusal(RoomError error) {
        super(error.name(), null, false, false);
        this.error = error;
    }

    public RoomError error() {
        return error;
    }
}

package tromi.play.online;

import tromi.versus.room.ServerMessage;

/** How good a connection is. */
public enum Signal {
    /** A bot's, or one that has not been measured. */
    UNKNOWN,
    GOOD,
    FAIR,
    POOR,
    AWAY;

    private static final int FAIR_FROM_MILLIS = 150;
    private static final int POOR_FROM_MILLIS = 400;

    /** Of a {@link RoomClient#pingOf}. */
    public static Signal of(int ping) {
        if (ping <= 0) {
            return ping == ServerMessage.Clock.AWAY ? AWAY : UNKNOWN;
        }
        return ping < FAIR_FROM_MILLIS ? GOOD : ping < POOR_FROM_MILLIS ? FAIR : POOR;
    }
}

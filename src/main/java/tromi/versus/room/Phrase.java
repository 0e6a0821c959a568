package tromi.versus.room;

/** All that can be said in a room. Each page shows it in its own language. */
public enum Phrase {
    HELLO,
    READY,
    ONE_MOMENT,
    GOOD_LUCK,
    NICE,
    GOOD_GAME,
    ONE_MORE,
    GOODBYE
}

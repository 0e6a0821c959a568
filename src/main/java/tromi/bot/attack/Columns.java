package tromi.bot.attack;

import tromi.engine.Field;

/** A field as one {@code int} for each column, with bit 0 for the bottom row. Rows count up from there. */
final class Columns {
    static final int WIDTH = 10;
    static final int HEIGHT = 20;

    private Columns() {}

    static int[] of(Field field) {
        int[] columns = new int[WIDTH];
        for (int y = field.topRow(); y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                columns[x] |= (field.row(y) >> x & 1) << (HEIGHT - 1 - y);
            }
        }
        return columns;
    }

    static int heightOf(int column) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(column);
    }

    static void copy(int[] from, int[] to) {
        for (int x = 0; x < WIDTH; x++) {
            to[x] = from[x];
        }
    }

    /** A bit for each. */
    static int fullRows(int[] columns) {
        int full = -1;
        for (int column : columns) {
            full &= column;
        }
        return full;
    }

    /** Removes the full rows, and returns how many there were. */
    static int clear(int[] columns) {
        int lines = 0;
        for (int full = fullRows(columns); full != 0; lines++) {
            int below = (full & -full) - 1;
            for (int x = 0; x < WIDTH; x++) {
                columns[x] = (columns[x] & below) | (columns[x] >>> 1 & ~below);
            }
            full = (full & (full - 1)) >>> 1;
        }
        return lines;
    }

    static boolean isEmpty(int[] columns) {
        int any = 0;
        for (int column : columns) {
            any |= column;
        }
        return any == 0;
    }
}

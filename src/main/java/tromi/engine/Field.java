package tromi.engine;

import java.util.Arrays;

/** The blocks that have locked. Cells count from 0 at the top left; walls, floor and ceiling are solid. */
public final class Field {
    public static final char EMPTY = '.';
    public static final char GREY = 'X';

    private final int width;
    /** A bit for each filled column, so that rows are tested and flooded whole. */
    private final int[] filled;

    private final char[] letters;

    public Field(int width, int height) {
        this(width, new int[height], new char[width * height]);
        Arrays.fill(letters, EMPTY);
    }

    private Field(int width, int[] filled, char[] letters) {
        this.width = width;
        this.filled = filled;
        this.letters = letters;
    }

    public Field copy() {
        return new Field(width, filled.clone(), letters.clone());
    }

    public int width() {
        return width;
    }

    public int height() {
        return filled.length;
    }

    /** The letter of the piece that left this block, {@link #GREY} or {@link #EMPTY}. */
    public char letterAt(int x, int y) {
        return letters[y * width + x];
    }

    public boolean isBlocked(int x, int y) {
        return x < 0 || x >= width || y < 0 || y >= filled.length || (filled[y] & (1 << x)) != 0;
    }

    public boolean fits(Shape shape, int x, int y) {
        for (int cell = 0; cell < shape.size(); cell++) {
            if (isBlocked(x + shape.column(cell), y + shape.row(cell))) {
                return false;
            }
        }
        return true;
    }

    public void fill(int x, int y, char letter) {
        filled[y] |= 1 << x;
        letters[y * width + x] = letter;
    }

    void place(ActivePiece piece) {
        for (int cell = 0; cell < piece.shape().size(); cell++) {
            fill(piece.cellX(cell), piece.cellY(cell), piece.kind().letter());
        }
    }

    /** The row of the highest block, or the height if there is none. */
    public int topRow() {
        int y = 0;
        while (y < filled.length && filled[y] == 0) {
            y++;
        }
        return y;
    }

    /** Bit {@code y} is set for each full row. */
    public int fullRows() {
        int rows = 0;
        for (int y = 0; y < filled.length; y++) {
            if (filled[y] == wholeRow()) {
                rows |= 1 << y;
            }
        }
        return rows;
    }

    void removeFullRows() {
        for (int y = 0; y < filled.length; y++) {
            if (filled[y] == wholeRow()) {
                System.arraycopy(filled, 0, filled, 1, y);
                System.arraycopy(letters, 0, letters, width, y * width);
                filled[0] = 0;
                Arrays.fill(letters, 0, width, EMPTY);
            }
        }
    }

    /** Counts the empty cells that no path through empty cells joins to the top row. */
    public int holes() {
        int[] open = new int[filled.length];
        open[0] = emptyIn(0);
        boolean spread = true;
        while (spread) {
            spread = false;
            for (int y = 1; y < filled.length; y++) {
                int below = y + 1 < filled.length ? open[y + 1] : 0;
                int reached = (open[y] | (open[y] << 1) | (open[y] >> 1) | open[y - 1] | below) & emptyIn(y);
                spread |= reached != open[y];
                open[y] = reached;
            }
        }
        int holes = 0;
        for (int y = 0; y < filled.length; y++) {
            holes += Integer.bitCount(emptyIn(y) & ~open[y]);
        }
        return holes;
    }

    private int emptyIn(int y) {
        return wholeRow() & ~filled[y];
    }

    private int wholeRow() {
        return (1 << width) - 1;
    }
}

package tromi.engine;

import java.util.List;

/** The piece in play: where its box is and which way it faces. It moves only to places where it fits. */
public final class ActivePiece {
    private final Piece kind;
    private final List<Shape> orientations;
    private int orientation;
    private int x;
    private int y;

    /** The orientations are in clockwise order, and the piece starts in the first. */
    public ActivePiece(Piece kind, List<Shape> orientations, int x, int y) {
        this.kind = kind;
        this.orientations = orientations;
        this.x = x;
        this.y = y;
    }

    public ActivePiece copy() {
        ActivePiece copy = new ActivePiece(kind, orientations, x, y);
        copy.orientation = orientation;
        return copy;
    }

    public Piece kind() {
        return kind;
    }

    public Shape shape() {
        return orientations.get(orientation);
    }

    public Shape shapeAfter(Turn turn) {
        return orientations.get(orientationAfter(turn));
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int cellX(int cell) {
        return x + shape().column(cell);
    }

    public int cellY(int cell) {
        return y + shape().row(cell);
    }

    public boolean fitsIn(Field field) {
        return field.fits(shape(), x, y);
    }

    public boolean isResting(Field field) {
        return !field.fits(shape(), x, y + 1);
    }

    /** How many rows the piece could fall, up to a limit. */
    public int roomBelow(Field field, int limit) {
        int rows = 0;
        while (rows < limit && field.fits(shape(), x, y + rows + 1)) {
            rows++;
        }
        return rows;
    }

    /** Turns and moves the box in one go, if the piece fits there. */
    public boolean tryTurn(Field field, Turn turn, int right, int down) {
        return tryPlace(field, orientationAfter(turn), x + right, y + down);
    }

    boolean tryShift(Field field, int right) {
        return tryPlace(field, orientation, x + right, y);
    }

    /** Falls up to this many rows, and returns how many it did. */
    int fall(Field field, int limit) {
        int rows = roomBelow(field, limit);
        y += rows;
        return rows;
    }

    private boolean tryPlace(Field field, int newOrientation, int newX, int newY) {
        if (!field.fits(orientations.get(newOrientation), newX, newY)) {
            return false;
        }
        orientation = newOrientation;
        x = newX;
        y = newY;
        return true;
    }

    private int orientationAfter(Turn turn) {
        return (orientation + turn.clockwiseQuarters()) % orientations.size();
    }
}

package tromi.rules.pieces;

import java.util.List;
import tromi.engine.Piece;

/** The seven pieces of four cells. */
public final class Tetrominoes {
    public static final Piece I = new Piece('I');
    public static final Piece J = new Piece('J');
    public static final Piece L = new Piece('L');
    public static final Piece T = new Piece('T');
    public static final Piece O = new Piece('O');
    public static final Piece S = new Piece('S');
    public static final Piece Z = new Piece('Z');

    /** What a seed deals depends on this order. */
    public static final List<Piece> ALL = List.of(I, J, L, T, O, S, Z);

    private Tetrominoes() {}
}

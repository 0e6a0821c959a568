package tromi.engine;

/** A kind of piece. How it lies and turns is up to the {@link RotationSystem}. */
public record Piece(char letter) {}

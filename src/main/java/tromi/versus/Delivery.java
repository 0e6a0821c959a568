package tromi.versus;

/** Rows on their way from one seat to another. */
public record Delivery(int from, int to, int rows, int gap) {}

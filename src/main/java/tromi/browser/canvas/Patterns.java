package tromi.browser.canvas;

import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** A mark for each piece, so that they can be told apart without colour. */
final class Patterns {
    private Patterns() {}

    /** Paints on a block of this size at the pen's origin. The marks are drawn on a grid of ten by ten. */
    static void paint(CanvasRenderingContext2D pen, char letter, int size) {
        pen.scale(size / 10.0, size / 10.0);
        pen.setStrokeStyle("#0a0d16");
        pen.setLineWidth(1.25);
        pen.setLineCap("round");
        pen.setLineJoin("round");
        pen.beginPath();
        switch (letter) {
            case 'I' -> {
                line(pen, 2.6, 3.6, 7.4, 3.6);
                line(pen, 2.6, 6.4, 7.4, 6.4);
            }
            case 'O' -> pen.arc(5, 5, 2.3, 0, 2 * Math.PI);
            case 'S' -> line(pen, 5, 2.4, 5, 7.6);
            case 'Z' -> {
                line(pen, 2.9, 2.9, 7.1, 7.1);
                line(pen, 2.9, 7.1, 7.1, 2.9);
            }
            case 'T' -> line(pen, 2.7, 3.2, 7.3, 3.2, 5, 7.3, 2.7, 3.2);
            case 'J' -> {
                // Blue is too dark for a dark mark.
                pen.setStrokeStyle("#ffffff");
                pen.setLineWidth(2);
                pen.arc(5, 5, 0.9, 0, 2 * Math.PI);
            }
            case 'L' -> line(pen, 3.3, 2.7, 3.3, 6.9, 7.3, 6.9);
            default -> {}
        }
        pen.stroke();
    }

    private static void line(CanvasRenderingContext2D pen, double... points) {
        pen.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            pen.lineTo(points[i], points[i + 1]);
        }
    }
}

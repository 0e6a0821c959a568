package tromi.browser.canvas;

import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import tromi.art.BlockColours;
import tromi.art.Colours;

/** A block of each colour, painted once for the size of a cell and then stamped. */
final class Blocks {
    private static final int LIVE_ROW = 0;
    private static final int SETTLED_ROW = 1;
    /** Locked blocks are dimmer, so that the piece in play stands out from the stack. */
    private static final double SETTLED_SHADE = 0.2;

    private final Surface sheet = Surface.offScreen();

    void paint(int cell) {
        sheet.resize(BlockColours.ALL.size(), 2, cell);
        for (int index = 0; index < BlockColours.ALL.size(); index++) {
            paintBlock(BlockColours.ALL.get(index), index, LIVE_ROW, 0);
            paintBlock(BlockColours.ALL.get(index), index, SETTLED_ROW, SETTLED_SHADE);
        }
    }

    void stampLive(Surface surface, char letter, int x, int y) {
        stamp(surface, letter, LIVE_ROW, x, y);
    }

    void stampSettled(Surface surface, char letter, int x, int y) {
        stamp(surface, letter, SETTLED_ROW, x, y);
    }

    private void stamp(Surface surface, char letter, int row, int x, int y) {
        int cell = sheet.cell();
        int left = BlockColours.indexOf(letter) * cell;
        surface.pen().drawImage(sheet.canvas(), left, row * cell, cell, cell, x * cell, y * cell, cell, cell);
    }

    /** A glazed tile lit from the upper left: a dark joint, a bevel, and a face that is a little hollow. */
    private void paintBlock(BlockColours colours, int column, int row, double dimming) {
        CanvasRenderingContext2D pen = sheet.pen();
        int size = sheet.cell();
        int joint = Math.max(1, size / 36);
        int bevel = Math.max(1, size / 10);
        int body = Colours.mix(colours.body(), colours.shade(), dimming);
        int light = Colours.mix(colours.light(), colours.body(), dimming * 2);
        pen.setTransform(1, 0, 0, 1, column * size, row * size);

        pen.setFillStyle(Colours.css(Colours.mix(colours.shade(), Colours.BLACK, 0.35)));
        pen.fillRect(0, 0, size, size);
        int far = size - joint;
        facet(Colours.mix(body, light, 0.8), far, bevel);
        pen.setTransform(0, 1, 1, 0, column * size, row * size);
        facet(Colours.mix(body, light, 0.4), far, bevel);
        pen.setTransform(0, -1, -1, 0, column * size + far, row * size + far);
        facet(Colours.mix(body, colours.shade(), 0.3), far, bevel);
        pen.setTransform(-1, 0, 0, -1, column * size + far, row * size + far);
        facet(Colours.mix(body, colours.shade(), 0.55), far, bevel);

        pen.setTransform(1, 0, 0, 1, column * size, row * size);
        CanvasGradient glaze = pen.createLinearGradient(size * 0.3, 0, size * 0.7, size);
        glaze.addColorStop(0, Colours.css(Colours.mix(body, colours.shade(), 0.16)));
        glaze.addColorStop(0.45, Colours.css(body));
        glaze.addColorStop(1, Colours.css(Colours.mix(body, light, 0.34)));
        pen.setFillStyle(glaze);
        pen.fillRect(bevel, bevel, far - 2 * bevel, far - 2 * bevel);
    }

    /** One side of the bevel, along the top of the current transform. */
    private void facet(int colour, int length, int depth) {
        CanvasRenderingContext2D pen = sheet.pen();
        pen.setFillStyle(Colours.css(colour));
        pen.beginPath();
        pen.moveTo(0, 0);
        pen.lineTo(length, 0);
        pen.lineTo(length - depth, depth);
        pen.lineTo(depth, depth);
        pen.fill();
    }
}

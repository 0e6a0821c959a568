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
    private static final double SETTLED_SHADE = 0.24;

    private final Surface sheet = Surface.offScreen();

    void paint(int cell, Look look) {
        sheet.resize(BlockColours.ALL.size(), 2, cell);
        for (int column = 0; column < BlockColours.ALL.size(); column++) {
            for (int row = LIVE_ROW; row <= SETTLED_ROW; row++) {
                BlockColours colours = BlockColours.ALL.get(column);
                sheet.pen().setTransform(1, 0, 0, 1, column * cell, row * cell);
                if (look.highContrast()) {
                    paintFlat(colours, row == LIVE_ROW ? 0.45 : 0.15);
                } else {
                    paintTile(colours, row == LIVE_ROW ? 0 : SETTLED_SHADE);
                }
                if (look.patterns()) {
                    Patterns.paint(sheet.pen(), colours.letter(), cell - joint());
                }
            }
        }
    }

    void stampLive(Surface surface, char letter, int x, int y) {
        stamp(surface, letter, LIVE_ROW, x, y, 1);
    }

    void stampSettled(Surface surface, char letter, int x, int y) {
        stamp(surface, letter, SETTLED_ROW, x, y, 1);
    }

    /** A live block, smaller, about the middle of its cell. */
    void stampShrunk(Surface surface, char letter, int x, int y, double scale) {
        stamp(surface, letter, LIVE_ROW, x, y, scale);
    }

    private void stamp(Surface surface, char letter, int row, int x, int y, double scale) {
        int cell = sheet.cell();
        double size = cell * scale;
        double margin = (cell - size) / 2;
        int left = BlockColours.indexOf(letter) * cell;
        surface.pen()
                .drawImage(
                        sheet.canvas(), left, row * cell, cell, cell, x * cell + margin, y * cell + margin, size, size);
    }

    private int joint() {
        return Math.max(1, sheet.cell() / 30);
    }

    private void paintFlat(BlockColours colours, double paleness) {
        int size = sheet.cell();
        fill(Colours.BLACK, 0, size);
        fill(Colours.mix(colours.body(), colours.light(), paleness), joint(), size - 2 * joint());
    }

    /** A glazed tile lit from the upper left: a dark joint, a bevel, a face that is a little hollow, and a gleam. */
    private void paintTile(BlockColours colours, double dimming) {
        CanvasRenderingContext2D pen = sheet.pen();
        int size = sheet.cell() - joint();
        int bevel = Math.max(1, (size + 3) / 11);
        int face = size - 2 * bevel;
        int body = Colours.mix(colours.body(), colours.shade(), dimming);
        int light = Colours.mix(colours.light(), colours.body(), dimming * 1.6);
        fill(Colours.mix(colours.shade(), Colours.BLACK, 0.45), 0, sheet.cell());
        fill(body, 0, size);

        int[] sidesClockwise = {
            Colours.mix(body, light, 0.8),
            Colours.mix(body, colours.shade(), 0.32),
            Colours.mix(body, colours.shade(), 0.58),
            Colours.mix(body, light, 0.36)
        };
        for (int side : sidesClockwise) {
            pen.setFillStyle(Colours.css(side));
            pen.beginPath();
            pen.moveTo(0, 0);
            pen.lineTo(size, 0);
            pen.lineTo(size - bevel, bevel);
            pen.lineTo(bevel, bevel);
            pen.fill();
            pen.transform(0, 1, -1, 0, size, 0);
        }

        CanvasGradient glaze = pen.createRadialGradient(size * 0.7, size * 0.95, 0, size * 0.6, size * 0.8, size * 0.9);
        glaze.addColorStop(0, Colours.css(Colours.mix(body, light, 0.5)));
        glaze.addColorStop(0.5, Colours.css(body));
        glaze.addColorStop(1, Colours.css(Colours.mix(body, colours.shade(), 0.3)));
        pen.setFillStyle(glaze);
        pen.fillRect(bevel, bevel, face, face);

        CanvasGradient gleam = pen.createLinearGradient(bevel, bevel, size * 0.5, size * 0.62);
        gleam.addColorStop(0, dimming > 0 ? "#ffffff48" : "#ffffff80");
        gleam.addColorStop(1, "#ffffff08");
        pen.setFillStyle(gleam);
        pen.beginPath();
        pen.moveTo(bevel, bevel);
        pen.lineTo(bevel + face, bevel);
        pen.lineTo(bevel + face, bevel + face * 0.16);
        pen.quadraticCurveTo(bevel + face * 0.3, bevel + face * 0.22, bevel, bevel + face * 0.6);
        pen.fill();
    }

    private void fill(int colour, int offset, int size) {
        sheet.pen().setFillStyle(Colours.css(colour));
        sheet.pen().fillRect(offset, offset, size, size);
    }
}

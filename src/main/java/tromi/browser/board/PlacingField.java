package tromi.browser.board;

import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.PieceCells;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.play.coach.Placing;
import tromi.play.coach.ReviewText;

/** A field with one placement picked out: its outline, the rows that it clears and the cells that it covers. */
final class PlacingField {
    private static final String COVERED = "#ff6b5a";

    private final Surface surface;
    private final Blocks blocks = new Blocks();
    private final StackView stackView;
    private boolean lightField;

    PlacingField(HTMLElement canvas) {
        surface = new Surface(canvas);
        stackView = new StackView(surface, blocks);
    }

    void fit(Field field, int headroom, Look look) {
        lightField = look.hasLightField();
        surface.resize(field.width(), field.height(), headroom, surface.cellOnScreen(field.width()));
        blocks.paint(surface.cell(), look);
    }

    void draw(Placing placing) {
        Field field = placing.field();
        drawPiece(placing);
        for (int y = -field.hiddenRows(); y < field.height(); y++) {
            for (int x = 0; x < field.width() && placing.clears(y); x++) {
                surface.tint(x, y, ink(), placing.has(x, y) ? 0 : 0.3);
            }
        }
        placing.covered().forEach(this::cross);
    }

    /** The game as it is played. */
    void draw(Game game) {
        drawFaint(game.field());
        ActivePiece piece = game.piece();
        for (int cell = 0; piece != null && cell < piece.shape().size(); cell++) {
            blocks.stampLive(surface, piece.kind().letter(), piece.cellX(cell), piece.cellY(cell));
        }
    }

    /** Without what it clears or covers, as for a piece on its way down. */
    void drawPiece(Placing placing) {
        surface.canvas().setAttribute("aria-label", ReviewText.place(placing.pieceCells(), placing.field()));
        drawFaint(placing.field());
        for (PieceCells.Cell cell : placing.pieceCells().cells()) {
            blocks.stampLive(surface, placing.pieceCells().letter(), cell.x(), cell.y());
            outline(placing, cell, ink());
        }
    }

    private String ink() {
        return lightField ? "#000" : "#fff";
    }

    private void drawFaint(Field field) {
        surface.pen().setGlobalAlpha(0.5);
        stackView.draw(field, 0, Field.GREY);
        surface.pen().setGlobalAlpha(1);
    }

    private void outline(Placing placing, PieceCells.Cell at, String ink) {
        int cell = surface.cell();
        int line = Math.max(2, cell / 9);
        surface.pen().setFillStyle(ink);
        for (int side = -1; side <= 1; side += 2) {
            int far = side > 0 ? cell - line : 0;
            if (!placing.has(at.x() + side, at.y())) {
                surface.pen().fillRect(at.x() * cell + far, at.y() * cell, line, cell);
            }
            if (!placing.has(at.x(), at.y() + side)) {
                surface.pen().fillRect(at.x() * cell, at.y() * cell + far, cell, line);
            }
        }
    }

    private void cross(PieceCells.Cell at) {
        CanvasRenderingContext2D pen = surface.pen();
        double cell = surface.cell();
        pen.setStrokeStyle(COVERED);
        pen.setLineWidth(cell / 8);
        pen.beginPath();
        for (int side = -1; side <= 1; side += 2) {
            pen.moveTo((at.x() + 0.5 - side * 0.2) * cell, (at.y() + 0.3) * cell);
            pen.lineTo((at.x() + 0.5 + side * 0.2) * cell, (at.y() + 0.7) * cell);
        }
        pen.stroke();
    }
}

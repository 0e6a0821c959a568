package tromi.browser.board;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Field;

/** A field's blocks, standing still. The style sheet sizes the canvas by {@code --columns} and {@code --rows}. */
public final class FieldPicture {
    private final Surface surface;
    private final Blocks blocks = new Blocks();
    private final StackView stackView;

    public FieldPicture(HTMLElement canvas) {
        surface = new Surface(canvas);
        stackView = new StackView(surface, blocks);
    }

    public void draw(Field field, Look look) {
        Dom.setNumber(surface.canvas(), "--columns", field.width());
        Dom.setNumber(surface.canvas(), "--rows", field.height());
        if (surface.canvas().getOffsetWidth() > 0) {
            draw(field, look, surface.cellOnScreen(field.width()));
        }
    }

    /** With so many pixels to a cell, for a canvas that is not on the screen. */
    public void draw(Field field, Look look, int cell) {
        surface.resize(field.width(), field.height(), cell);
        blocks.paint(surface.cell(), look);
        stackView.draw(field, 0, Field.GREY);
    }
}

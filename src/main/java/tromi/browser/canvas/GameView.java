package tromi.browser.canvas;

import tromi.browser.dom.Dom;
import tromi.engine.ActivePiece;
import tromi.engine.Events;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Lock;

/** Draws a game: the stack, the piece in play and the preview, each on its own canvas and only when it changes. */
public final class GameView {
    private static final int PREVIEW_COLUMNS = 4;
    private static final int PREVIEW_ROWS = 2;
    private static final String OUTLINE = "#f4efe4";

    private final Surface stack = new Surface(Dom.byId("stack"));
    private final Surface piece = new Surface(Dom.byId("piece"));
    private final Surface preview = new Surface(Dom.byId("preview"));
    private final Blocks blocks = new Blocks();
    private int pendingEvents;

    /** Matches the canvases to their size on screen, and draws everything. */
    public void fit(Game game) {
        Field field = game.field();
        int cell = stack.cellOnScreen(field.width());
        stack.resize(field.width(), field.height(), cell);
        piece.resize(field.width(), field.height(), cell);
        preview.resize(PREVIEW_COLUMNS, PREVIEW_ROWS, cell);
        blocks.paint(cell);
        pendingEvents = ~Events.NONE;
        draw(game);
    }

    public void onFrame(int events) {
        pendingEvents |= events;
    }

    public void draw(Game game) {
        if (Events.any(pendingEvents, Events.LOCKED | Events.COLLAPSED)) {
            drawStack(game);
        }
        if (pendingEvents != Events.NONE) {
            drawPiece(game);
        }
        if (Events.any(pendingEvents, Events.SPAWNED)) {
            drawPreview(game);
        }
        pendingEvents = Events.NONE;
    }

    private void drawStack(Game game) {
        Lock lock = game.lastLock();
        Field field = lock != null && game.clearDelayLeft() > 0 ? lock.beforeClear() : game.field();
        int cleared = field.fullRows();
        stack.clear();
        for (int y = field.topRow(); y < field.height(); y++) {
            for (int x = 0; x < field.width(); x++) {
                if ((cleared >> y & 1) == 1) {
                    stack.tint(x, y, OUTLINE, 0.25);
                } else if (field.isBlocked(x, y)) {
                    blocks.stampSettled(stack, field.letterAt(x, y), x, y);
                }
            }
        }
    }

    private void drawPiece(Game game) {
        piece.clear();
        ActivePiece active = game.piece();
        for (int cell = 0; active != null && cell < active.shape().size(); cell++) {
            blocks.stampLive(piece, active.kind().letter(), active.cellX(cell), active.cellY(cell));
        }
    }

    private void drawPreview(Game game) {
        ActivePiece next = game.rules().rotation().spawn(game.preview(0), game.field());
        preview.clear();
        for (int cell = 0; cell < next.shape().size(); cell++) {
            blocks.stampLive(preview, next.kind().letter(), next.shape().column(cell), next.cellY(cell));
        }
    }
}

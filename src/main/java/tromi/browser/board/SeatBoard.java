package tromi.browser.board;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Display;
import tromi.browser.dom.Elements;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;

/** Draws the canvases of one seat of a match: its field with the rows above it, its hold and its previews. */
public final class SeatBoard extends Component {
    /** Garbage pushes a stack further up than a player would build it. */
    private static final int HEADROOM = 4;

    private final FieldRenderer field = new FieldRenderer(elements, true);
    private final PieceBox queue = new PieceBox(elements.get("queue"), true);
    private final PieceBox hold = new PieceBox(elements.get("hold"), true);
    private final HTMLElement stack = elements.get("stack");
    private final Supplier<Look> look;

    private ModeConfig config = ModeConfig.TROMI;
    private @Nullable Game game;
    private boolean fitIsDue = true;
    private boolean piecesChanged;

    public SeatBoard(Elements elements, Supplier<Look> look) {
        super(elements);
        this.look = look;
        Display.onResize(stack, this::fit);
        Display.onChange(this::fit);
    }

    /** For the games that follow. The look is taken anew too. */
    public void setMode(ModeConfig played) {
        config = played;
        game = null;
        fitIsDue = true;
        layout().applyTo(elements.root());
    }

    /** Shows this game from where it stands. */
    public void begin(Game next) {
        game = next;
        field.begin(layout());
        field.settle(next);
        piecesChanged = true;
    }

    public void onFrame(Game played, int events) {
        game = played;
        field.onFrame(played, events);
        piecesChanged |= Events.any(events, Events.SPAWNED);
    }

    /** Draws what has changed. */
    public void draw() {
        if (fitIsDue) {
            fit();
        }
        if (game != null && !fitIsDue) {
            field.draw(game);
            if (piecesChanged) {
                drawPieces(game);
            }
        }
    }

    private void fit() {
        fitIsDue = true;
        if (game != null && stack.getOffsetWidth() > 0) {
            fitIsDue = false;
            Look now = look.get().under(config.get(Options.ROTATION));
            PieceSet set = config.get(Options.PIECES);
            field.fit(game, now);
            queue.fit(set, game.rules().previews(), now);
            hold.fit(set, 1, now);
            drawPieces(game);
        }
    }

    private void drawPieces(Game shown) {
        piecesChanged = false;
        queue.drawPreviews(shown);
        hold.drawHeld(shown);
    }

    private BoardLayout layout() {
        return new BoardLayout(config, false, config.get(Options.HIDDEN_ROWS) ? HEADROOM : 0);
    }
}

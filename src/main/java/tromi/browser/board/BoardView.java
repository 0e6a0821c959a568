package tromi.browser.board;

import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Game;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

/** Draws one game inside a root element. Any number can be on a page. */
public final class BoardView {
    /** How much of a game is shown. */
    public enum Detail {
        /** The field, the hold and the previews, the figures, and what is announced. */
        WHOLE,
        /** The field, the hold and the previews, fitted to the nearest size container. */
        FIELD_AND_BOXES,
        /** The field alone, with no ghost and no flash at a lock. Its style sheet sets {@code --block}. */
        FIELD_ONLY
    }

    private final HTMLElement root;
    private final HTMLElement table = Page.instantiate("board");
    private final HTMLElement well;
    private final HTMLElement side;
    private final Supplier<Look> look;
    private final FieldRenderer field;
    private final @Nullable Hud hud;
    private ModeConfig config = ModeConfig.TROMI;
    private @Nullable Game game;
    private boolean fitIsDue;

    public BoardView(HTMLElement root, Detail detail, Supplier<Look> look) {
        this.root = root;
        this.look = look;
        Elements elements = new Elements(table);
        well = elements.get("well");
        side = elements.get("side");
        boolean hasBoxes = detail != Detail.FIELD_ONLY;
        field = new FieldRenderer(elements, hasBoxes);
        hud = hasBoxes ? new Hud(elements) : null;
        Display.onResize(elements.get("stack"), this::fit);
        Display.onChange(this::fit);
        Dom.setClass(root, hasBoxes ? "board" : "small-board", true);
        Dom.setClass(root, "without-figures", detail == Detail.FIELD_AND_BOXES);
        root.insertBefore(hasBoxes ? table : well, root.getFirstChild());
    }

    /** Takes in a screen's own parts: panels beside the field, a layer over it, and buttons in the corner. */
    public void add(List<HTMLElement> panels, HTMLElement overlay, HTMLElement tools) {
        HTMLElement figures = (HTMLElement) side.querySelector(".figures");
        panels.forEach(panel -> side.insertBefore(panel, figures));
        well.appendChild(overlay);
        table.appendChild(tools);
    }

    /** Takes in a layer on the field that pieces and stack are drawn over. */
    public void addBehindBlocks(HTMLElement layer) {
        well.insertBefore(layer, well.getFirstChild());
    }

    /** The listener gets the number of the landscape that goes with the game, whenever that may have changed. */
    public void onLandscape(IntConsumer listener) {
        hud().onLandscape(listener);
    }

    /** Shows this game from where it stands. Nothing that was shown so far leads up to it. */
    public void begin(ModeConfig played, Game next) {
        config = played;
        game = next;
        fitIsDue = true;
        BoardLayout layout = hud == null ? BoardLayout.fieldOnly(config) : BoardLayout.of(config);
        layout.applyTo(root);
        field.begin(layout);
        if (hud != null) {
            hud.begin(layout, next);
        }
    }

    /** Takes in a frame that has been played, and says whether it reached a level that is announced. */
    public boolean onFrame(Game played, int events) {
        game = played;
        field.onFrame(played, events);
        return hud != null && hud.onFrame(played, events);
    }

    /** Draws what has changed. If another call follows in the next animation frame, some of it may wait for that. */
    public void draw(boolean anotherFollows) {
        if (fitIsDue) {
            fit();
        }
        if (game != null) {
            field.draw(game);
            if (hud != null) {
                hud.draw(game, anotherFollows);
            }
        }
    }

    /** Whether the next frame will look different even if nothing happens in it. */
    public boolean isAnimating() {
        return (game != null && field.isAnimating(game)) || (hud != null && hud.hasWorkLeft());
    }

    /** Draws a game whose frames have not been taken in, and so without the effects of its locks. */
    public void showStill(Game still) {
        game = still;
        field.settle(still);
        draw(false);
    }

    /** Matches the canvases to their size on screen and to the look, and draws everything. */
    public void fit() {
        if (game != null && well.getOffsetWidth() > 0) {
            fitIsDue = false;
            Look now = look.get().under(config.get(Options.ROTATION));
            field.fit(game, now);
            if (hud != null) {
                hud.fit(game, now);
            }
        }
    }

    /** A beat of the count-in; 0 for none. */
    public void showCount(int beat) {
        hud().showCount(beat);
    }

    /** Shows a line for a few seconds, away from the field. */
    public void announce(String text) {
        hud().announce(text);
    }

    /** Clears all that is shown only for a moment. */
    public void clearMessages() {
        hud().clearMessages();
    }

    private Hud hud() {
        return Objects.requireNonNull(hud, "This board is only a field");
    }
}

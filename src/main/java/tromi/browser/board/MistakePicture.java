package tromi.browser.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.PieceTiming;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.engine.ActivePiece;
import tromi.engine.Game;
import tromi.engine.Piece;
import tromi.play.coach.Placing;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;
import tromi.text.Text;

/** Draws a review's mistake: the placement that was played, the better one, and the pieces that were in sight. */
public final class MistakePicture extends Component {
    private final HTMLElement boards = elements.get("boards");
    private final PlacingField played = new PlacingField(elements.get("played"));
    private final PlacingField better = new PlacingField(elements.get("better"));
    private final PieceBox dealt = new PieceBox(elements.get("dealt"), true);
    private final PieceBox next = new PieceBox(elements.get("next"), true);
    private final PieceBox hold = new PieceBox(elements.get("hold"), true);

    public MistakePicture(Elements elements) {
        super(elements);
    }

    /** The game stands at the piece's spawn. The canvases are matched to their size on screen. */
    public void draw(ModeConfig config, Game game, Mistake mistake, Look chosen) {
        drawAround(config, game, chosen);
        played.draw(new Placing(game.field(), mistake.played()));
        better.draw(new Placing(game.field(), mistake.better().pieceCells()));
    }

    /** The same for a slow piece: where it waited longest, and where it went. */
    public void draw(ModeConfig config, Game game, PieceTiming timing, Look chosen) {
        drawAround(config, game, chosen);
        played.drawPiece(new Placing(game.field(), timing.paused()));
        better.draw(new Placing(game.field(), timing.played()));
    }

    private void drawAround(ModeConfig config, Game game, Look chosen) {
        Look look = chosen.under(config.get(Options.ROTATION));
        BoardLayout layout = BoardLayout.of(config);
        layout.applyTo(boards);
        played.fit(game.field(), layout.headroom(), look);
        better.fit(game.field(), layout.headroom(), look);

        PieceSet set = config.get(Options.PIECES);
        ActivePiece piece = game.piece();
        fill(dealt, set, game, piece == null ? null : piece.kind(), look);
        fill(hold, set, game, game.heldPiece(), look);
        next.fit(set, game.rules().previews(), look);
        List<String> letters = new ArrayList<>();
        for (int place = 0; place < game.rules().previews(); place++) {
            next.draw(game, game.preview(place), place, false);
            letters.add(String.valueOf(game.preview(place).letter()));
        }
        next.describe(letters.isEmpty() ? Text.of("common.none") : Text.list(letters));
    }

    /** A frame of the game, in place of the placement that was played. */
    public void drawPlay(Game game) {
        played.draw(game);
    }

    private static void fill(PieceBox box, PieceSet set, Game game, @Nullable Piece piece, Look look) {
        box.fit(set, 1, look);
        box.describe(piece == null ? Text.of("common.none") : String.valueOf(piece.letter()));
        if (piece != null) {
            box.draw(game, piece, 0, false);
        }
    }
}

package tromi.browser.community;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.Strength;
import tromi.browser.app.AppContext;
import tromi.browser.board.BoardView;
import tromi.browser.dom.Dom;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.play.bot.BotOrder;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.Mode;

/** A short game of a mode, over and over. Until {@link PreviewPlayer} has that game, it shows the mode's first frame. */
final class MovingPreview {
    private static final int SEED = 3;

    private final BoardView board;
    private @Nullable Mode mode;
    private @Nullable Playback playback;

    MovingPreview(HTMLElement parent, BoardView.Detail detail, AppContext context) {
        board = new BoardView(Dom.add(parent, "div", ""), detail, context.appearance::look);
        context.settings.follow(board::fit);
    }

    void show(Mode next) {
        if (mode == null || !mode.id().equals(next.id())) {
            mode = next;
            playback = null;
            Game game = next.newGame(SEED);
            game.step(Buttons.NONE);
            showStill(game);
        }
    }

    /** The game that it lacks. Null if it has it. */
    @Nullable
    BotOrder wanted() {
        return mode == null || playback != null ? null : new BotOrder(mode, SEED, Strength.KYU_1);
    }

    /** It starts in the middle, where there is a stack to see. */
    void take(Replay replay) {
        Playback taken = new Playback(replay);
        taken.seek(taken.frames() / 2);
        playback = taken;
        showStill(taken.game());
    }

    void advance(int frames) {
        Playback playing = playback;
        if (playing != null && playing.isAtEnd()) {
            playing.seek(0);
            showStill(playing.game());
        } else if (playing != null) {
            for (int frame = 0; frame < frames; frame++) {
                board.onFrame(playing.game(), playing.step());
            }
            board.draw(false);
        }
    }

    private void showStill(Game game) {
        board.begin(Objects.requireNonNull(mode).config(), game);
        board.showStill(game);
    }
}

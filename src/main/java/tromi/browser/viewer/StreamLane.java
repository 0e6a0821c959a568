package tromi.browser.viewer;

import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.Appearance;
import tromi.browser.board.BoardView;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Game;
import tromi.play.ReplayPlayer;
import tromi.play.versus.MatchText;
import tromi.play.viewer.ReplayText;
import tromi.play.words.Labels;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.text.Text;

/** One of the replays that stand side by side: its field, its player's name, and its figures so far. */
final class StreamLane extends Component implements ReplayPlayer.Listener {
    private final HTMLElement name = elements.get("name");
    private final HTMLElement figure = elements.get("figure");
    private final HTMLElement progress = elements.get("progress");
    private final BoardView board;
    private @Nullable Playback playback;

    StreamLane(HTMLElement parent, Appearance appearance) {
        super(new Elements(Page.instantiate("stream-lane")));
        parent.appendChild(elements.root());
        board = new BoardView(elements.get("board"), BoardView.Detail.FIELD_AND_BOXES, appearance::look);
    }

    void onLandscape(IntConsumer listener) {
        board.onLandscape(listener);
    }

    /** With null it is hidden. */
    void load(@Nullable Playback next) {
        playback = next;
        elements.root().setHidden(next == null);
        name.setTextContent(next == null ? "" : Labels.name(next.replay().name()));
    }

    @Override
    public void onJump(Game game) {
        board.begin(Objects.requireNonNull(playback).replay().setup().mode().config(), game);
    }

    @Override
    public void onFrame(Game game, int events) {
        board.onFrame(game, events);
    }

    void draw() {
        if (playback == null) {
            return;
        }
        Game game = playback.game();
        Replay replay = playback.replay();
        boolean ended = playback.isAtEnd();
        board.draw(false);
        Dom.setClass(elements.root(), "ended", ended);
        Dom.updateText(
                figure,
                ended
                        ? ReplayText.result(replay)
                        : MatchText.standing(replay.setup().mode().config(), game));
        Dom.updateText(progress, ended ? ReplayText.summary(replay) : Text.of("unit.lines", "count", game.lines()));
    }
}

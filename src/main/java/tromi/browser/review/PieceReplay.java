package tromi.browser.review;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.browser.dom.FrameRequest;
import tromi.engine.Game;
import tromi.play.ReplayPlayer;
import tromi.play.coach.Finding;
import tromi.replay.Playback;

/** Plays one piece of a replay again, at its own pace. */
final class PieceReplay implements ReplayPlayer.Listener {
    private final Consumer<Game> draw;
    private final Runnable onEnd;
    private @Nullable ReplayPlayer replayPlayer;
    private int piece;
    private final FrameRequest frames = new FrameRequest(this::animate);

    PieceReplay(Consumer<Game> draw, Runnable onEnd) {
        this.draw = draw;
        this.onEnd = onEnd;
    }

    void start(Playback playback, Finding finding) {
        playback.seek(finding.retryFrame());
        piece = finding.piece();
        replayPlayer = new ReplayPlayer(playback, this);
        replayPlayer.play();
        frames.request();
    }

    void stop() {
        if (replayPlayer != null) {
            replayPlayer.pause();
        }
        replayPlayer = null;
    }

    @Override
    public void onJump(Game game) {}

    @Override
    public void onFrame(Game game, int events) {
        if (game.placed() >= piece || game.isOver()) {
            onEnd.run();
        } else {
            draw.accept(game);
        }
    }

    private void animate(double now) {
        if (replayPlayer != null) {
            replayPlayer.tick(now);
            frames.request();
        }
    }
}

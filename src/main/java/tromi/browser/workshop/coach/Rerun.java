package tromi.browser.workshop.coach;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tromi.bot.coach.Lesson;
import tromi.engine.Game;
import tromi.play.Screening;
import tromi.replay.Playback;

/** Plays one piece of a replay again, at its own pace. */
final class Rerun implements Screening.Listener {
    private final Consumer<Game> draw;
    private final Runnable onEnd;
    private @Nullable Screening screening;
    private int piece;
    private boolean frameRequested;

    Rerun(Consumer<Game> draw, Runnable onEnd) {
        this.draw = draw;
        this.onEnd = onEnd;
    }

    void start(Playback playback, Lesson lesson) {
        playback.seek(lesson.retryFrame());
        piece = lesson.piece();
        screening = new Screening(playback, this);
        screening.play();
        requestFrame();
    }

    void stop() {
        if (screening != null) {
            screening.pause();
        }
        screening = null;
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

    private void requestFrame() {
        if (!frameRequested && screening != null) {
            frameRequested = true;
            Window.requestAnimationFrame(this::animate);
        }
    }

    private void animate(double now) {
        frameRequested = false;
        if (screening != null) {
            screening.tick(now);
        }
        requestFrame();
    }
}

package tromi.browser.community;

import java.util.List;
import org.teavm.jso.browser.Window;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Display;
import tromi.browser.worker.BotWorker;
import tromi.engine.Game;
import tromi.play.bot.BotFeed;
import tromi.play.bot.BotInputs;
import tromi.play.bot.BotOrder;
import tromi.play.jobs.JobQueue;
import tromi.play.jobs.PreviewJob;
import tromi.player.settings.Toggle;

/**
 * Runs a screen's previews. One worker has the bot play each mode once, in turn, and then ends. One slow timer moves
 * them all, unless motion is unwelcome.
 */
final class PreviewPlayer {

    private static final int FRAMES_A_STEP = 4;

    private final AppContext context;
    private final BotWorker worker = new BotWorker("preview");
    private List<MovingPreview> previews = List.of();
    private int timer;

    PreviewPlayer(AppContext context) {
        this.context = context;
    }

    void play(List<MovingPreview> shown) {
        stop();
        previews = shown;
        if (!shown.isEmpty() && !context.settings.isOn(Toggle.REDUCED_MOTION)) {
            timer = Window.setInterval(this::advance, 1000.0 * FRAMES_A_STEP / Game.FRAMES_PER_SECOND);
        }
        recordNext();
    }

    void stop() {
        Window.clearInterval(timer);

        worker.stop();
    }

    private void advance() {
        if (!Display.isHidden()) {
            previews.forEach(preview -> preview.advance(FRAMES_A_STEP));
        }
    }

    private void recordNext() {
        for (MovingPreview preview : previews) {
            BotOrder order = preview.wanted();
            if (order != null) {
                worker.ask(new PreviewJob(order), new Recorder(preview, order));
                return;
            }
        }
        worker.stop();
    }

    private final class Recorder implements JobQueue.Listener<BotInputs> {
        private final MovingPreview preview;

        private final BotFeed feed;

        Recorder(MovingPreview preview, BotOrder order) {
            this.preview = preview;

            feed = new BotFeed(order, context.platform);
        }

        @Override
        public void onAnswer(BotInputs inputs) {
            feed.take(inputs);
            preview.take(feed.replay());
            recordNext();
        }

        /** The previews then stay at their first frames. */
        @Override
        public void onFailure(String reason) {}
    }
}

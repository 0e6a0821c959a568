package tromi.browser.review;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.board.MistakePicture;
import tromi.browser.dom.Component;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.play.coach.Finding;
import tromi.replay.Assist;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.config.ModeConfig;
import tromi.text.Text;

/** One mistake or slow piece on two boards, and the ways to watch it and to try it again. */
final class FindingView extends Component {
    private final AppContext context;
    private final MistakePicture picture = new MistakePicture(elements);
    private final PieceReplay pieceReplay;
    private final HTMLElement panel = elements.get("finding");
    private final HTMLElement reason = elements.get("reason");
    private final HTMLElement why = elements.get("why");
    private final HTMLElement cost = elements.get("cost");
    private final HTMLElement leftCaption = elements.get("left-caption");
    private final HTMLElement rightCaption = elements.get("right-caption");
    private final HTMLElement how = elements.get("how");
    private final HTMLElement howHeading = elements.get("how-heading");
    private final HTMLElement presses = elements.get("presses");
    private @Nullable Playback playback;
    private @Nullable Finding shown;

    FindingView(AppContext context, Elements elements) {
        super(elements);
        this.context = context;
        pieceReplay = new PieceReplay(picture::drawPlay, this::draw);
        elements.onClick("retry", this::tryAgain);
        elements.onClick(
                "watch", () -> pieceReplay.start(Objects.requireNonNull(playback), Objects.requireNonNull(shown)));
        Display.onResize(elements.get("played"), this::draw);
    }

    /** It is hidden until one of this game's findings is shown. */
    void open(Playback game) {
        playback = game;
        shown = null;
        panel.setHidden(true);
    }

    void show(Finding finding) {
        shown = finding;
        panel.setHidden(false);
        Dom.updateText(reason, finding.heading());
        Dom.updateText(why, finding.explanation());
        Dom.updateText(cost, finding.detail());
        how.setHidden(finding.presses().isEmpty());
        if (finding instanceof Finding.Misplaced misplaced) {
            boolean holds = misplaced.mistake().better().holds();
            label(
                    Text.of("reviewScreen.played"),
                    Text.of(holds ? "reviewScreen.botHolds" : "reviewScreen.botMove"),
                    Text.of("reviewScreen.inputs"));
        } else {
            label(Text.of("reviewScreen.paused"), Text.of("reviewScreen.landed"), Text.of("reviewScreen.quickest"));
        }
        draw();
    }

    /** Scrolls to it, where the tabs lie below. */
    void reveal() {
        Focus.reveal(panel);
    }

    /** With the keys and the look as they are now. */
    void draw() {
        stop();
        if (playback == null || shown == null || panel.getOffsetWidth() == 0) {
            return;
        }
        playback.seek(shown.spawnFrame());
        ModeConfig config = playback.replay().setup().mode().config();
        if (shown instanceof Finding.Misplaced misplaced) {
            picture.draw(config, playback.game(), misplaced.mistake(), context.appearance.look());
        } else if (shown instanceof Finding.Slow slow) {
            picture.draw(config, playback.game(), slow.slow().timing(), context.appearance.look());
        }
        PressList.show(presses, shown.presses(), context.settings.bindings(), context.inputs.names());
    }

    void stop() {
        pieceReplay.stop();
    }

    private void label(String left, String right, String inputs) {
        leftCaption.setTextContent(left);
        rightCaption.setTextContent(right);
        howHeading.setTextContent(inputs);
    }

    private void tryAgain() {
        Replay replay = Objects.requireNonNull(playback).replay();
        int frame = Objects.requireNonNull(shown).retryFrame();
        context.starter.playOn(replay.cutAt(frame, replay.setup().with(Assist.TAKEN_OVER)));
    }
}

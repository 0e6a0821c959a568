package tromi.browser.viewer;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.app.Appearance;
import tromi.browser.board.BoardView;
import tromi.browser.board.HeldButtons;
import tromi.browser.dom.Component;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.FrameRequest;
import tromi.engine.Game;
import tromi.play.ReplayPlayer;
import tromi.play.viewer.SeekScale;
import tromi.play.words.ClockText;
import tromi.replay.Playback;
import tromi.rules.GameClock;
import tromi.text.Text;

/** Runs a replay on a board, with the seek bar and the buttons that play and step it. */
final class PlaybackControls extends Component implements ReplayPlayer.Listener {
    private record Loaded(ReplayPlayer player, SeekScale scale, HeldButtons held) {}

    private final FrameRequest frames = new FrameRequest(time -> act(player -> player.tick(time)));
    private final Runnable onMove;
    private final HTMLInputElement slider = elements.input("seek");
    private final HTMLElement bar = elements.get("bar");
    private final Element clears = elements.any("clears");
    private final Element quads = elements.any("quads");
    private final Element levels = elements.any("levels");
    private final HTMLElement clock = elements.get("clock");
    private final HTMLElement length = elements.get("length");
    private final HTMLElement speed = elements.get("speed");
    private final HTMLElement toggle;
    private final HTMLElement playOn = elements.get("play-on");
    private final HTMLElement lamps = elements.get("held");
    private final BoardView board;
    private @Nullable Loaded loaded;

    /** {@code onMove} runs whenever the replay may have moved. */
    PlaybackControls(Elements elements, Appearance appearance, Runnable onMove) {
        super(elements);
        this.onMove = onMove;
        toggle = elements.onClick("toggle", () -> act(PlaybackControls::playOrPause));
        elements.onClick("stage", () -> act(PlaybackControls::playOrPause));
        elements.onClick("frame-back", () -> act(player -> player.stepFrame(false)));
        elements.onClick("frame-on", () -> act(player -> player.stepFrame(true)));
        elements.onClick("piece-back", () -> act(player -> player.stepPiece(false)));
        elements.onClick("piece-on", () -> act(player -> player.stepPiece(true)));
        elements.onClick("slower", () -> act(player -> player.changeSpeed(false)));
        elements.onClick("faster", () -> act(player -> player.changeSpeed(true)));
        Dom.onInput(slider, this::seekToSlider);
        // Enter and a pad's first button click whatever has the focus; a pointer's click has a count.
        slider.addEventListener("click", (MouseEvent click) -> {
            if (click.getDetail() == 0) {
                act(PlaybackControls::playOrPause);
            }
        });
        Display.onLeave(() -> {
            if (Display.isHidden()) {
                act(ReplayPlayer::pause);
            }
        });
        board = new BoardView(elements.get("board"), BoardView.Detail.WHOLE, appearance::look);
        board.onLandscape(appearance::showLandscape);
    }

    /** A game that is still being played has no seek bar. */
    HTMLElement firstControl(boolean live) {
        return live ? toggle : slider;
    }

    /** Shows a replay at the frame where it stands. */
    void load(ReplayPlayer player) {
        Playback playback = player.playback();
        loaded = new Loaded(
                player,
                new SeekScale(playback),
                new HeldButtons(lamps, playback.game().rules().controls()));
        measure();
        act(shown -> shown.seek(shown.frame()));
    }

    /** Sets out the seek bar for the replay as long as it is now. */
    void measure() {
        SeekScale scale = Objects.requireNonNull(loaded).scale();
        slider.setAttribute("max", "" + scale.notches());
        clears.setAttribute("d", scale.clears(false));
        quads.setAttribute("d", scale.clears(true));
        levels.setAttribute("d", scale.levels());
        length.setTextContent(ClockText.exact(loaded.player().playback().frames()));
    }

    void unload() {
        if (loaded != null) {
            loaded.player().pause();
        }
        loaded = null;
    }

    /** Does something to the replay, if one is showing, and shows what came of it. */
    void act(Consumer<ReplayPlayer> action) {
        Loaded now = loaded;
        if (now != null) {
            action.accept(now.player());
            onMove.run();
            show(now);
        }
    }

    @Override
    public void onJump(Game game) {
        if (loaded != null) {
            board.begin(loaded.player().playback().replay().setup().mode().config(), game);
        }
    }

    @Override
    public void onFrame(Game game, int events) {
        board.onFrame(game, events);
    }

    private static void playOrPause(ReplayPlayer player) {
        if (player.isPlaying()) {
            player.pause();
        } else {
            player.play();
        }
    }

    private void seekToSlider() {
        if (loaded != null) {
            int frame = loaded.scale().frameAt(Integer.parseInt(slider.getValue()));
            act(player -> player.seek(frame));
        }
    }

    private void show(Loaded now) {
        ReplayPlayer player = now.player();
        int frame = player.frame();
        boolean playing = player.isPlaying();
        board.draw(false);
        now.held().show(player.playback().held());
        slider.setValue("" + now.scale().notchOf(frame));
        Dom.setNumber(bar, "--share", now.scale().shareOf(frame));
        clock.setTextContent(ClockText.exact(frame));
        Dom.updateText(speed, player.speedText());
        Dom.updateAttribute(slider, "aria-valuetext", playing ? GameClock.plain(frame) : ClockText.exact(frame));
        Dom.updateAttribute(toggle, "data-icon", playing ? "pause" : "play");
        Dom.updateAttribute(toggle, "aria-label", Text.of(playing ? "play.pause" : "viewer.play"));
        Dom.updateAttribute(
                playOn, "aria-disabled", "" + player.playback().game().isOver());
        if (playing) {
            frames.request();
        }
    }
}

package tromi.browser.workshop.viewer;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.canvas.Look;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.play.Screening;
import tromi.play.viewer.SeekScale;
import tromi.play.words.Figures;
import tromi.replay.Playback;

/** Runs a replay on the table, under the seek bar and the buttons that play and step it. */
final class Deck {
    private final BorrowedTable table;
    private final Runnable onMove;
    private final HTMLInputElement slider = (HTMLInputElement) Dom.byId("viewer-seek");
    private final HTMLElement bar = Dom.byId("viewer-bar");
    private @Nullable Loaded loaded;
    private boolean frameRequested;

    private record Loaded(Screening screening, SeekScale scale, HeldButtons held) {}

    /** {@code onMove} runs whenever the replay may have moved. */
    Deck(BorrowedTable table, Runnable onMove) {
        this.onMove = onMove;
        this.table = table;
        button("viewer-toggle", Deck::toggle);
        button("viewer-stage", Deck::toggle);
        button("viewer-frame-back", screening -> screening.stepFrame(false));
        button("viewer-frame-on", screening -> screening.stepFrame(true));
        button("viewer-piece-back", screening -> screening.stepPiece(false));
        button("viewer-piece-on", screening -> screening.stepPiece(true));
        button("viewer-slower", screening -> screening.changeSpeed(false));
        button("viewer-faster", screening -> screening.changeSpeed(true));
        slider.addEventListener("input", (Event event) -> seekToSlider());
        // Enter and a pad's first button click whatever has the focus; a pointer's click has a count.
        slider.addEventListener("click", (Click click) -> {
            if (click.getDetail() == 0) {
                act(Deck::toggle);
            }
        });
        Display.onResize(Dom.byId("stack"), this::fit);
        Display.onChange(this::fit);
        Display.onLeave(() -> {
            if (Display.isHidden()) {
                act(Screening::pause);
            }
        });
    }

    /** Shows a replay at the frame where it stands. */
    void load(Screening screening, Look look) {
        Playback playback = screening.playback();
        loaded = new Loaded(
                screening,
                new SeekScale(playback),
                new HeldButtons(playback.game().rules().controls()));
        table.borrow(playback.replay(), look);
        measure();
        act(shown -> shown.seek(shown.frame()));
    }

    /** Sets out the seek bar for the replay as long as it is now. */
    void measure() {
        SeekScale scale = Objects.requireNonNull(loaded).scale();
        slider.setAttribute("max", "" + scale.notches());
        bar.querySelector("#viewer-clears").setAttribute("d", scale.clears(false));
        bar.querySelector("#viewer-quads").setAttribute("d", scale.clears(true));
        bar.querySelector("#viewer-levels").setAttribute("d", scale.levels());
        Dom.setText(
                "viewer-length",
                Figures.exactClock(loaded.screening().playback().frames()));
    }

    void unload() {
        if (loaded != null) {
            loaded.screening().pause();
            table.giveBack();
        }
        loaded = null;
    }

    /** Does something to the replay, if one is showing, and shows what came of it. */
    void act(Consumer<Screening> action) {
        Loaded now = loaded;
        if (now != null) {
            action.accept(now.screening());
            onMove.run();
            show(now);
        }
    }

    private static void toggle(Screening screening) {
        if (screening.isPlaying()) {
            screening.pause();
        } else {
            screening.play();
        }
    }

    private void button(String id, Consumer<Screening> action) {
        Dom.onClick(id, () -> act(action));
    }

    private void seekToSlider() {
        if (loaded != null) {
            int frame = loaded.scale().frameAt(Integer.parseInt(slider.getValue()));
            act(screening -> screening.seek(frame));
        }
    }

    private void fit() {
        act(screening -> table.fit(screening.playback().game()));
    }

    private void show(Loaded now) {
        Screening screening = now.screening();
        int frame = screening.frame();
        table.draw(screening.playback().game());
        now.held().show(screening.playback().held());
        slider.setValue("" + now.scale().notchOf(frame));
        Dom.setNumber(bar, "--share", now.scale().shareOf(frame));
        Dom.setText("viewer-clock", Figures.exactClock(frame));
        if (!screening.speedText().equals(Dom.byId("viewer-speed").getTextContent())) {
            Dom.setText("viewer-speed", screening.speedText());
        }
        boolean playing = screening.isPlaying();
        change(slider, "aria-valuetext", playing ? Figures.clock(frame) : Figures.exactClock(frame));
        change(Dom.byId("viewer-toggle"), "data-icon", playing ? "pause" : "play");
        change(Dom.byId("viewer-toggle"), "aria-label", playing ? "Pause" : "Play");
        change(
                Dom.byId("viewer-play-on"),
                "aria-disabled",
                "" + screening.playback().game().isOver());
        if (playing && !frameRequested) {
            frameRequested = true;
            Window.requestAnimationFrame(this::animate);
        }
    }

    private void animate(double time) {
        frameRequested = false;
        act(screening -> screening.tick(time));
    }

    /** Screen readers would speak even an attribute that was set to what it had been. */
    private static void change(HTMLElement element, String attribute, String value) {
        if (!value.equals(element.getAttribute(attribute))) {
            element.setAttribute(attribute, value);
        }
    }

    private interface Click extends Event {
        @JSProperty
        int getDetail();
    }
}

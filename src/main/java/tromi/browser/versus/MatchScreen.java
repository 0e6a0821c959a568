package tromi.browser.versus;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.FrameRequest;
import tromi.browser.dom.Fullscreen;
import tromi.browser.game.LiveBoard;
import tromi.browser.input.Inputs;
import tromi.browser.input.TouchButtons;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.browser.settings.SettingControls;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.MatchStore;
import tromi.versus.MatchSetup;

/** A match that is played on this device, and its pause. */
public final class MatchScreen extends Screen<VersusRoute.Play> {
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement keys = elements.get("keys");
    private final MatchPause pause = new MatchPause(elements, this::giveUp);
    private final BotWorkers workers = new BotWorkers(this::onBotFailure);
    private final FrameRequest frames = new FrameRequest(this::animate);
    private final MatchView view = new MatchView(elements.get("stage"), context.appearance::look);
    private final TouchButtons touch = new TouchButtons(root(), context.touch);

    private @Nullable LiveMatch live;
    private boolean starts;

    public MatchScreen(AppContext context) {
        super(context, "match");
        elements.onClick("pause", this::pause);
        elements.onClick("resume", this::resume);
        elements.onClick("later", context.router::back);
        link("settings", new Route.Settings());
        link("players", new VersusRoute.Players());
        SettingControls.connect(context, root());
        Inputs inputs = context.inputs;
        context.games.pauseMatchesBy(this::pause);
        Display.onLeave(this::pause);
        inputs.gamepads().onUnplugging(this::pause);
        inputs.gamepads().listenToEach((pad, held, time) -> {
            if (isRunning()) {
                live().controls().onPad(pad, held, time);
            }
        });
        // In fullscreen the browser keeps Escape for itself.
        Fullscreen.onChange(() -> pauseIf(!Fullscreen.isOn()));
        Display.onMatchChange("(orientation: portrait)", () -> pauseIf(inputs.device() == Device.TOUCH));
    }

    @Override
    protected void onEnter(VersusRoute.Play route) {
        live = null;
        KeptMatch kept = new MatchStore(context.saves).get(route.id());
        Matches.Checked checked = Matches.check(context, () -> kept == null ? null : kept.replay());
        if (kept == null || checked == null) {
            return;
        }
        MatchSetup setup = kept.replay().setup();
        if (checked.match().isOver()) {
            context.router.replace(new VersusRoute.Results(route.id()));
        } else if (!Seating.isPlayableHere(setup)) {
            context.router.replace(new VersusRoute.Watch(route.id(), ""));
        } else {
            starts = route.starts();
            context.router.setAddress(new VersusRoute.Play(route.id(), false));
            live = new LiveMatch(context, kept, checked.match(), view, workers);
            heading.setTextContent(MatchText.title(setup));
            touch.showFor(setup.mode().rules().controls());
            context.legend.fill(keys, setup.mode().rules().controls(), Action.PAUSE);
            // Gestures measure the field by this.
            Dom.setNumber(root(), "--columns", setup.mode().rules().width());
            Dom.setClass(root(), "shared", live().isShared());
        }
    }

    /** It is taken from the saves each time, with the theme and the settings as they are then. */
    @Override
    protected boolean isStale() {
        return true;
    }

    @Override
    protected HTMLElement onShow() {
        Matches.showLandscape(context, live().match().setup());
        if (starts) {
            resume();
            return root();
        }
        return showPause();
    }

    @Override
    protected void onHide() {
        if (live != null) {
            live.pause();
        }
        live = null;
        workers.stop();
    }

    @Override
    protected void onBack() {
        resume();
    }

    @Override
    protected boolean playsWith(String control) {
        return isRunning() && live().controls().playsWith(control);
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        boolean pauses = live().isShared() ? TwoPlayers.isPause(control) : pausesAlone(control);
        if (!isRunning()) {
            if (pauses && !repeat) {
                resume();
            }
            return pauses || super.onPress(control, repeat, time);
        }
        if (!repeat && pauses) {
            pause();
        } else if (!repeat) {
            live().controls().press(control, time);
        }
        return pauses || playsWith(control) || LiveBoard.SCROLLING_KEYS.contains(control);
    }

    @Override
    protected void onRelease(String control, double time) {
        live().controls().release(control, time);
    }

    private boolean pausesAlone(String control) {
        return context.settings.bindings().actionOf(control) == Action.PAUSE;
    }

    private void animate(double now) {
        context.inputs.gamepads().poll();
        if (!isRunning()) {
            return;
        }
        live().tick(now);
        if (isRunning()) {
            frames.request();
        } else {
            showResults();
        }
    }

    private void resume() {
        pause.hide();
        Dom.setClass(root(), "paused", false);
        Dom.dropSelection();
        Focus.moveTo(root());
        context.appearance.setPaused(false);
        live().resume();
        frames.request();
    }

    /** Says whether it did. */
    private boolean pause() {
        boolean paused = live != null && live.pause();
        if (paused) {
            Focus.moveTo(showPause());
        }
        return paused;
    }

    private void pauseIf(boolean needed) {
        if (needed) {
            pause();
        }
    }

    private HTMLElement showPause() {
        Dom.setClass(root(), "paused", true);
        context.appearance.setPaused(true);
        return pause.show(live(), TwoPlayers.in(context.documents), context.inputs);
    }

    /** Resuming tries again. */
    private void onBotFailure(String reason) {
        pause();
        live().loop().dropBots();
        pause.warn(reason);
    }

    private void giveUp(int seat) {
        live().giveUp(seat);
        showResults();
    }

    private void showResults() {
        context.router.replace(new VersusRoute.Results(live().id()));
    }

    private boolean isRunning() {
        return live != null && live.loop().isRunning();
    }

    private LiveMatch live() {
        return Objects.requireNonNull(live);
    }
}

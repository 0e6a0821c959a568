package tromi.browser.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.FrameRequest;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.route.ViewerRoute;
import tromi.engine.Game;
import tromi.play.JointPlayer;
import tromi.play.words.Labels;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.GameClock;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** One to four replays on one clock, for an audience: it gives away no ending, and its panel and background can go. */
public final class StreamScreen extends Screen<ViewerRoute.Stream> {
    private static final int SECOND = Game.FRAMES_PER_SECOND;

    private final HTMLElement stage = elements.get("lanes");
    private final HTMLElement panel = elements.get("panel");
    private final HTMLElement adding = elements.get("adding");
    private final HTMLElement clock = elements.get("clock");
    private final HTMLElement stageClock = elements.get("stage-clock");
    private final HTMLInputElement address = elements.input("address");
    private final HTMLElement copy = elements.onClick("copy", this::copyLink);
    private final HTMLElement speed = elements.get("speed");
    private final HTMLElement removals = elements.get("removals");
    private final HTMLInputElement slider = elements.input("seek");
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLElement toggle = elements.onClick("toggle", () -> act(StreamScreen::playOrPause));
    private final HTMLElement add = elements.onClick("add", () -> showAdding(adding.isHidden()));
    private final HTMLElement clear = elements.onClick("transparent", this::flipBackground);
    private final HTMLElement reveal = elements.onClick("reveal", () -> showPanel(true));
    private final ReplayPicker picker = new ReplayPicker(context, elements, this::add, status::warn);
    private final FrameRequest frames = new FrameRequest(time -> act(player -> player.tick(time)));
    private final List<StreamLane> lanes = new ArrayList<>();
    private List<Replay> replays = List.of();
    private JointPlayer player = new JointPlayer();
    private boolean transparent = context.urlOptions.isTransparent();

    public StreamScreen(AppContext context) {
        super(context, "stream");
        ViewerKeys.listen(root());
        elements.onClick("hide", () -> showPanel(false));
        elements.onClick("slower", () -> act(shown -> shown.speed().change(false)));
        elements.onClick("faster", () -> act(shown -> shown.speed().change(true)));
        Dom.onInput(slider, () -> act(shown -> shown.seek(Integer.parseInt(slider.getValue()) * SECOND)));
        while (lanes.size() < JointPlayer.MOST) {
            lanes.add(new StreamLane(stage, context.appearance));
        }
        lanes.get(0).onLandscape(context.appearance::showLandscape);
    }

    @Override
    protected void onEnter(ViewerRoute.Stream route) {
        try {
            load(route.replays());
        } catch (FormatException e) {
            context.router.showMissing(Text.of("viewer.notOpened", "problem", e.problem()));
        }
        if (!route.codes().isEmpty()) {
            StreamLink.open(
                    route.codes(),
                    opened -> ifStillAt(route, () -> context.router.replace(new ViewerRoute.Stream(opened))),
                    reason -> ifStillAt(route, () -> context.router.showMissing(reason)));
        }
    }

    @Override
    protected HTMLElement onShow() {
        boolean onAir = context.urlOptions.isForStream() && !replays.isEmpty();
        applyBackground(transparent);
        showPanel(!onAir);
        act(shown -> shown.seek(shown.frame()));
        if (onAir) {
            act(JointPlayer::play);
        }
        return onAir ? reveal : replays.isEmpty() ? add : toggle;
    }

    @Override
    protected void onHide() {
        player.pause();
        applyBackground(false);
    }

    @Override
    protected void onBack() {
        if (panel.isHidden()) {
            showPanel(true);
        } else {
            super.onBack();
        }
    }

    /** Changes nothing if one is not what it claims. */
    private void load(List<Replay> next) {
        List<Playback> playbacks =
                next.stream().limit(JointPlayer.MOST).map(Playback::new).toList();
        replays = playbacks.stream().map(Playback::replay).toList();
        player = new JointPlayer();
        removals.clear();
        for (int place = 0; place < lanes.size(); place++) {
            lanes.get(place).load(place < playbacks.size() ? playbacks.get(place) : null);
            if (place < playbacks.size()) {
                player.add(playbacks.get(place), lanes.get(place));
                offerRemoval(place);
            }
        }
        stage.setAttribute("data-count", "" + replays.size());
        slider.setAttribute("max", "" + (player.length() + SECOND - 1) / SECOND);
        status.clear();
        address.setHidden(true);
        copy.setHidden(replays.isEmpty());
        picker.offerBeside(replays);
        Dom.setClass(adding, "full", replays.size() == JointPlayer.MOST);
        showAdding(replays.isEmpty());
    }

    private void ifStillAt(ViewerRoute.Stream route, Runnable action) {
        if (route.equals(context.router.current())) {
            action.run();
        }
    }

    private void copyLink() {
        StreamLink.make(
                replays,
                transparent,
                link -> {
                    address.setValue(link);
                    Clipboard.copy(address, Text.of("viewer.linkCopied"), status::say);
                },
                problem -> status.warn(Text.of("viewer.noLink", "problem", problem)));
    }

    private void offerRemoval(int place) {
        String name = Labels.isolated(Labels.name(replays.get(place).name()));
        String label = Text.of("stream.remove", "name", name, "number", place + 1);
        Dom.onClick(Dom.add(removals, "button", label), () -> {
            List<Replay> rest = new ArrayList<>(replays);
            rest.remove(place);
            change(rest);
        });
    }

    private void add(Replay replay) {
        if (isShowing()) {
            List<Replay> more = new ArrayList<>(replays);
            more.add(replay);
            change(more);
        }
    }

    private void change(List<Replay> next) {
        load(next);
        context.router.setAddress(new ViewerRoute.Stream(replays));
        act(shown -> shown.seek(0));
        showAdding(replays.size() < JointPlayer.MOST);
        Focus.moveTo(replays.isEmpty() ? add : toggle);
    }

    private void showAdding(boolean shown) {
        adding.setHidden(!shown);
        add.setAttribute("aria-expanded", "" + shown);
    }

    private void showPanel(boolean shown) {
        panel.setHidden(!shown);
        reveal.setHidden(shown);
        Focus.moveTo(shown ? toggle : reveal);
    }

    private void flipBackground() {
        transparent = !transparent;
        applyBackground(transparent);
    }

    private void applyBackground(boolean none) {
        Dom.setPressed(clear, none);
        Dom.setClass(Dom.root(), "transparent", none);
    }

    private void act(Consumer<JointPlayer> action) {
        if (!isShowing()) {
            return;
        }
        action.accept(player);
        lanes.forEach(StreamLane::draw);
        slider.setValue("" + (player.frame() + SECOND - 1) / SECOND);
        Dom.updateText(clock, GameClock.plain(player.frame()));
        Dom.updateText(stageClock, GameClock.plain(player.frame()));
        Dom.updateText(speed, player.speed().text());
        Dom.updateAttribute(slider, "aria-valuetext", GameClock.plain(player.frame()));
        Dom.updateAttribute(toggle, "data-icon", player.isPlaying() ? "pause" : "play");
        Dom.updateAttribute(toggle, "aria-label", Text.of(player.isPlaying() ? "play.pause" : "viewer.play"));
        if (player.isPlaying()) {
            frames.request();
        }
    }

    private static void playOrPause(JointPlayer player) {
        if (player.isPlaying()) {
            player.pause();
        } else {
            player.play();
        }
    }
}

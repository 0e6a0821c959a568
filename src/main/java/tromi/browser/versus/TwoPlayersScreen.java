package tromi.browser.versus;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.StatusLine;
import tromi.browser.input.ControlNames;
import tromi.browser.input.Keyboard;
import tromi.browser.route.VersusRoute;
import tromi.play.versus.MatchText;
import tromi.play.words.Labels;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.text.Text;

/** Names two people at one screen, and sets each one's keys, gamepad and handling. */
public final class TwoPlayersScreen extends Screen<VersusRoute.Players> {
    /** A player with only a gamepad has no button to spare for cancelling. */
    private static final int CAPTURE_SECONDS = 6;

    private final StatusLine status = new StatusLine(elements.get("status"));
    private final ChoiceButtons<Device> devices = new ChoiceButtons<>(elements.get("devices"), () -> render(""));
    private final HTMLElement deviceRow = elements.get("devices");
    private final HTMLElement swap = elements.onClick("swap", () -> change(TwoPlayers::swapPads, ""));
    private final List<PlayerColumn> columns = new ArrayList<>();

    private TwoPlayers players = new TwoPlayers();
    /** What the next press will be bound to. */
    private TwoPlayers.@Nullable Use capturing;

    private int captureTimer;

    public TwoPlayersScreen(AppContext context) {
        super(context, "two-players");
        devices.show(List.of(Device.KEYBOARD, Device.PAD), device -> Text.of("controls.device", "device", device.id()));
        elements.onClick("reset", () -> change(both -> both.reset(devices.chosen()), Text.of("controls.wereReset")));
        for (int seat = 0; seat < TwoPlayers.SEATS; seat++) {
            columns.add(new PlayerColumn(context, this, elements.get("columns"), seat));
        }
        context.inputs.gamepads().onPlugging(() -> render(""));
    }

    @Override
    protected HTMLElement onShow() {
        devices.choose(context.inputs.device()::equals);
        onSavesChanged();
        return deviceRow.querySelector("[aria-pressed=true]");
    }

    @Override
    protected void onSavesChanged() {
        players = TwoPlayers.in(context.documents);
        columns.forEach(column -> column.showName(players));
        render("");
    }

    @Override
    protected void onHide() {
        render("");
    }

    @Override
    protected boolean isCapturing() {
        return capturing != null;
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        TwoPlayers.Use use = capturing;
        if (use == null) {
            return super.onPress(control, repeat, time);
        }
        if (repeat) {
            return true;
        }
        if (Device.of(control) != devices.chosen() || TwoPlayers.isPause(control)) {
            render(Text.of("controls.unchanged"));
        } else if (Keyboard.canBeBound(control)) {
            bind(use, control);
        } else {
            render(Text.of(
                    "controls.reserved", "control", context.inputs.names().of(control)));
            return false;
        }
        return true;
    }

    StatusLine status() {
        return status;
    }

    /** Makes a change, saves it, and says the news if there is any. */
    void change(Consumer<TwoPlayers> edit, String news) {
        edit.accept(players);
        players.saveIn(context.documents);
        render(news);
    }

    void capture(TwoPlayers.Use use) {
        String device = devices.chosen().id();
        render(Text.of(
                "controls.press", "device", device, "action", Labels.of(use.action()), "seconds", CAPTURE_SECONDS));
        capturing = use;
        columns.get(use.seat()).show(players, devices.chosen(), use);
        captureTimer = Window.setTimeout(() -> render(Text.of("controls.unchanged")), CAPTURE_SECONDS * 1000);
    }

    private void bind(TwoPlayers.Use use, String control) {
        ControlNames names = context.inputs.names();
        TwoPlayers.Use other = players.bind(use, control);
        players.saveIn(context.documents);
        String news = Text.of("controls.bound", "control", names.of(control), "action", Labels.of(use.action()));
        if (other != null) {
            news += " "
                    + Text.of(
                            "twoPlayers.taken",
                            "name",
                            Labels.isolated(MatchText.name(players, other.seat())),
                            "action",
                            Labels.of(other.action()),
                            "controls",
                            Text.list(players.controlsFor(other, devices.chosen()).stream()
                                    .map(names::of)
                                    .toList()));
        }
        render(news);
    }

    /** With no news, it gives advice. */
    private void render(String news) {
        capturing = null;
        Window.clearTimeout(captureTimer);
        boolean pads = devices.chosen() == Device.PAD;
        status.say(news.isEmpty() ? Text.of(pads ? "twoPlayers.padAdvice" : "twoPlayers.keyAdvice") : news);
        swap.setHidden(!pads);
        columns.forEach(column -> column.show(players, devices.chosen(), null));
    }
}

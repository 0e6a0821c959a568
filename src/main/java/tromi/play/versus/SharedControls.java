package tromi.play.versus;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.engine.Controls;
import tromi.play.input.FourWay;
import tromi.play.input.HeldControls;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;

/** Gives each key of one keyboard, and each of two gamepads, to the player that it belongs to. */
public final class SharedControls {
    /** Where the edges of the engine's buttons go. */
    public interface Edges {
        void onButton(int seat, int button, boolean down, double time);
    }

    private record Hands(HeldControls held, FourWay fourWay, Set<String> onPad) {}

    private final TwoPlayers players;
    private final Controls mode;
    private final boolean fourWay;
    private final List<Hands> hands = new ArrayList<>();

    /** With nothing held. */
    public SharedControls(TwoPlayers players, Controls mode, boolean fourWay, Edges edges) {
        this.players = players;
        this.mode = mode;
        this.fourWay = fourWay;
        for (int seat = 0; seat < TwoPlayers.SEATS; seat++) {
            int own = seat;
            HeldControls held = new HeldControls((button, down, time) -> edges.onButton(own, button, down, time));
            hands.add(new Hands(held, new FourWay(), new LinkedHashSet<>()));
        }
    }

    /** Whether it is one of either player's keys. */
    public boolean playsWith(String control) {
        return Device.of(control) == Device.KEYBOARD && players.useOfKey(control) != null;
    }

    /** Any other device's control is ignored. */
    public void pressKey(String key, double time) {
        if (playsWith(key)) {
            press(players.useOfKey(key), key, time);
        }
    }

    public void releaseKey(String key, double time) {
        if (playsWith(key)) {
            hands.forEach(each -> each.held().release(key, time));
        }
    }

    /** All that one gamepad holds now. Gamepads count from 0. */
    public void onPad(int pad, Set<String> controls, double time) {
        for (int seat = 0; seat < TwoPlayers.SEATS; seat++) {
            if (players.padOf(seat) == pad) {
                follow(seat, new LinkedHashSet<>(controls), time);
            }
        }
    }

    private void follow(int seat, Set<String> now, double time) {
        Hands own = hands.get(seat);
        if (fourWay) {
            own.fourWay().filter(now, players.bindings(seat), time);
        }
        for (String control : List.copyOf(own.onPad())) {
            if (!now.contains(control)) {
                own.onPad().remove(control);
                own.held().release(control, time);
            }
        }
        for (String control : now) {
            if (own.onPad().add(control)) {
                press(players.useBy(seat, control), control, time);
            }
        }
    }

    private void press(TwoPlayers.@Nullable Use use, String control, double time) {
        if (use != null && use.action().isIn(mode)) {
            hands.get(use.seat()).held().press(control, use.action(), time);
        }
    }
}

package tromi.play.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tromi.engine.Buttons;
import tromi.engine.SeededRandom;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.rules.Modes;

class SharedControlsTest {
    private final TwoPlayers players = new TwoPlayers();
    private final int[] held = new int[2];
    private final SharedControls controls = new SharedControls(
            players,
            Modes.VERSUS.rules().controls(),
            true,
            (seat, button, down, time) -> held[seat] = down ? held[seat] | button : held[seat] & ~button);

    @Test
    void eachKeyMovesItsOwnPlayerAndNothingElseMovesEither() {
        List.of("KeyA", "ArrowRight", "ArrowUp", "KeyZ", "Escape", "PadLeft", "Touch3")
                .forEach(key -> controls.pressKey(key, 0));
        assertThat(held).containsExactly(Buttons.LEFT, Buttons.RIGHT | Buttons.HARD_DROP);
        controls.releaseKey("ArrowRight", 1);
        assertThat(held).containsExactly(Buttons.LEFT, Buttons.HARD_DROP);
    }

    @Test
    void twoPadsHoldTheSameButtonApartAndADiagonalOnOneDoesNotStopTheOthersDrop() {
        controls.onPad(0, Set.of("PadLeft", "PadDown"), 0);
        controls.onPad(1, Set.of("PadDown"), 0);
        assertThat(held).containsExactly(Buttons.LEFT, Buttons.DOWN);
        controls.onPad(1, Set.of("PadLeft"), 8);
        controls.onPad(0, Set.of(), 8);
        assertThat(held).containsExactly(Buttons.NONE, Buttons.LEFT);
    }

    @Test
    void aLonePadCanGoToTheRightWhileTheLeftHasTheKeyboard() {
        players.swapPads();
        controls.onPad(0, Set.of("Pad6"), 0);
        controls.pressKey("KeyD", 0);
        assertThat(held).containsExactly(Buttons.RIGHT, Buttons.HOLD);
    }

    @Test
    void aKeyThatIsTakenFromTheOtherPlayerIsSwapped() {
        assertThat(players.bind(new TwoPlayers.Use(0, Action.LEFT), "ArrowUp"))
                .isEqualTo(new TwoPlayers.Use(1, Action.HARD_DROP));
        controls.pressKey("ArrowUp", 0);
        assertThat(held).containsExactly(Buttons.LEFT, Buttons.NONE);
        controls.pressKey("KeyA", 0);
        assertThat(held).containsExactly(Buttons.LEFT, Buttons.HARD_DROP);
    }

    @Test
    void noRebindingLeavesAnActionWithoutAControlOrAKeyWithTwoUses() {
        List<String> pool =
                List.of("KeyA", "KeyD", "ArrowUp", "Slash", "Space", "KeyM", "Pad0", "Pad6", "PadUp", "Pad8");
        SeededRandom random = new SeededRandom(24, 0);
        for (int change = 0; change < 300; change++) {
            Action action = TwoPlayers.ACTIONS.get(random.below(TwoPlayers.ACTIONS.size()));
            players.bind(new TwoPlayers.Use(random.below(2), action), pool.get(random.below(pool.size())));
            List<String> keys = new ArrayList<>();
            for (Action each : TwoPlayers.ACTIONS) {
                for (int seat = 0; seat < 2; seat++) {
                    TwoPlayers.Use use = new TwoPlayers.Use(seat, each);
                    assertThat(players.controlsFor(use, Device.PAD)).isNotEmpty();
                    keys.addAll(players.controlsFor(use, Device.KEYBOARD));
                }
            }
            assertThat(keys).hasSize(2 * TwoPlayers.ACTIONS.size()).doesNotHaveDuplicates();
        }
    }
}

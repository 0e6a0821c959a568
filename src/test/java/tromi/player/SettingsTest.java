package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.engine.Handling;
import tromi.player.settings.Action;
import tromi.player.settings.Amount;
import tromi.player.settings.Bindings;
import tromi.player.settings.Device;
import tromi.player.settings.KeyPreset;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.player.store.DocumentStore;

class SettingsTest {
    private final Set<Toggle> system = new HashSet<>();
    private long now;
    private MemoryStore store = new MemoryStore();

    @Test
    void atFirstOnlyTheUsualTogglesAreOnAndNothingIsStored() {
        assertThat(Stream.of(Toggle.values()).filter(open()::isOn))
                .containsExactly(Toggle.EXPLANATIONS, Toggle.FOUR_WAY, Toggle.SPLITS, Toggle.LIVE_FINESSE);
        assertThat(store.items).isEmpty();
    }

    @Test
    void settingsOfVersionOneOpenWholeAndSurviveAChange() {
        store = MemoryStore.from("saves/settings-version-1.json");
        open().set(Amount.EFFECTS, 5);
        Settings settings = open();
        assertThat(Stream.of(Toggle.values()).filter(toggle -> !settings.isOn(toggle)))
                .containsExactly(
                        Toggle.FOUR_WAY,
                        Toggle.SOFT_DROP_FIRST,
                        Toggle.SOFT_DROP_PER_PIECE,
                        Toggle.DOUBLE_TAP,
                        Toggle.INPUT_LAMPS,
                        Toggle.PROJECTED_SCORE,
                        Toggle.LOOP_SECTION);

        // A later action takes none of their keys.
        assertThat(settings.bindings().actionOf("KeyA")).isEqualTo(Action.LEFT);
        assertThat(settings.bindings().actionOf("KeyU")).isEqualTo(Action.UNDO);
        assertThat(settings.bindings().actionOf("Space")).isEqualTo(Action.HARD_DROP);
        assertThat(Stream.of(Amount.values()).map(settings::get)).containsExactly(35, 5, 65, 1000, 200, 0, 5, 60);
        assertThat(settings.bindings().controlsFor(Action.TURN_RIGHT, Device.KEYBOARD))
                .containsExactly("KeyK", "KeyM");
        assertThat(settings.bindings().actionOf("PadAxis2+")).isEqualTo(Action.TURN_LEFT);
        assertThat(settings.bindings().actionOf("Touch4")).isEqualTo(Action.LEFT);
        assertThat(settings.bindings().actionOf("ArrowLeft")).isNull();
    }

    @Test
    void wholeFramesOfVersionOneKeepTheirMeaningAndGainTheGuard() {
        store.items.put("tromi.settings", "{\"version\":1,\"das\":7,\"arr\":0,\"softDrop\":125}");
        assertThat(open().handling()).isEqualTo(new Handling(700, 0, Handling.INSTANT, 0, false, false, 5));
    }

    @Test
    void handlingOfVersionTwoOpensWholeAndSurvivesAChange() {
        store = MemoryStore.from("saves/settings-version-2.json");
        open().set(Amount.DAS, 505);
        assertThat(open().handling()).isEqualTo(new Handling(505, 40, Handling.INSTANT, 150, true, true, 0));
    }

    @Test
    void aToggleFollowsTheSystemUnlessThePlayerDisagrees() {
        system.add(Toggle.REDUCED_MOTION);
        Settings settings = open();
        assertThat(settings.isOn(Toggle.REDUCED_MOTION)).isTrue();
        settings.flip(Toggle.REDUCED_MOTION);
        assertThat(open().isOn(Toggle.REDUCED_MOTION)).isFalse();
        settings.flip(Toggle.REDUCED_MOTION);
        system.clear();
        assertThat(open().isOn(Toggle.REDUCED_MOTION)).isFalse();
    }

    @Test
    void aControlHasOneActionAndAResetTouchesOneDevice() {
        Settings settings = open();
        settings.rebind(bindings -> List.of("KeyZ", "Pad0").forEach(control -> bindings.bind(control, Action.DOWN)));
        assertThat(open().bindings().controlsFor(Action.TURN_LEFT, Device.KEYBOARD))
                .containsExactly("KeyC");
        settings.rebind(bindings -> bindings.reset(Device.KEYBOARD));
        assertThat(open().bindings().actionOf("KeyZ")).isEqualTo(Action.TURN_LEFT);
        assertThat(open().bindings().actionOf("Pad0")).isEqualTo(Action.DOWN);
    }

    @ParameterizedTest
    @EnumSource
    void aPresetGivesEveryActionAKeyAndLeavesTheGamepadAlone(KeyPreset preset) {
        store = MemoryStore.from("saves/settings-version-1.json");
        open().rebind(bindings -> bindings.setKeys(preset.keys()));
        Bindings stored = open().bindings();
        assertThat(stored.keys()).isEqualTo(preset.keys()).containsValues(Action.values());
        assertThat(stored.actionOf("PadAxis2+")).isEqualTo(Action.TURN_LEFT);
    }

    @Test
    void aChangeThatCouldNotBeSavedOutlastsARefresh() {
        Settings settings = open();
        settings.set(Amount.MUSIC, 10);
        store.full = true;
        settings.set(Amount.MUSIC, 20);
        settings.refresh();
        assertThat(settings.get(Amount.MUSIC)).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"music\":101", "\"ghost\":1", "\"controls\":[]", "\"controls\":{\"left\":[7]}"})
    void damagedSettingsAreSetAsideAndTheDefaultsApply(String member) {
        String damaged = "{\"version\":1,\"effects\":5," + member + "}";
        store.items.put("tromi.settings", damaged);
        assertThat(open().get(Amount.EFFECTS)).isEqualTo(70);
        assertThat(store.items).containsExactly(Map.entry("tromi.damaged.1.settings", damaged));
    }

    @Test
    void aMuteForTheVisitIsNeverStoredAndYieldsToThePlayer() {
        Settings settings = open();
        settings.muteForVisit(true);
        assertThat(store.items).isEmpty();
        settings.flip(Toggle.GHOST);
        assertThat(settings.isOn(Toggle.MUTED)).isTrue();
        assertThat(open().isOn(Toggle.MUTED)).isFalse();
        settings.flip(Toggle.MUTED);
        assertThat(settings.isOn(Toggle.MUTED)).isFalse();
    }

    @Test
    void anUnmuteForTheVisitLeavesTheStoredMute() {
        Settings settings = open();
        settings.flip(Toggle.MUTED);
        settings.muteForVisit(false);
        assertThat(settings.isOn(Toggle.MUTED)).isFalse();
        assertThat(open().isOn(Toggle.MUTED)).isTrue();
    }

    @Test
    void twoTabsThatChangeDifferentSettingsKeepBothEvenIfTheirWritesCross() {
        Settings one = open();
        Settings other = open();
        one.set(Amount.MUSIC, 10);
        other.flip(Toggle.GHOST);
        Map<String, String> before = Map.copyOf(store.items);
        one.rebind(bindings -> bindings.bind("KeyQ", Action.HOLD));
        // The other tab's process has not heard of that yet.
        store.items.putAll(before);
        other.set(Amount.EFFECTS, 20);
        one.refresh();
        other.refresh();

        Settings both = open();
        assertThat(List.of(
                        both.get(Amount.MUSIC),
                        both.get(Amount.EFFECTS),
                        both.isOn(Toggle.GHOST),
                        both.bindings().actionOf("KeyQ")))
                .isEqualTo(List.of(10, 20, true, Action.HOLD));
    }

    @Test
    void aLaterChangeInAnotherTabIsNotUndone() {
        Settings one = open();
        one.set(Amount.MUSIC, 10);
        now += 2000;
        open().set(Amount.MUSIC, 30);
        one.refresh();
        assertThat(one.get(Amount.MUSIC)).isEqualTo(30);
    }

    @Test
    void aLegendNamesThePlayersOwnKeysFirstAndEscapeEvenWhenItIsUnbound() {
        Bindings bindings = open().bindings();
        bindings.bind("KeyJ", Action.TURN_LEFT);
        bindings.bind("Mouse2", Action.TURN_LEFT);
        bindings.bind("KeyZ", Action.HOLD);
        bindings.unbind("Escape");
        assertThat(bindings.controlsToName(Action.TURN_LEFT, Device.KEYBOARD))
                .containsExactly("Mouse2", "KeyJ", "KeyC");
        assertThat(bindings.controlsToName(Action.PAUSE, Device.KEYBOARD)).containsExactly("Escape");
    }

    private Settings open() {
        return new Settings(new DocumentStore(store), () -> now, system::contains);
    }
}

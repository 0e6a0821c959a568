package tromi.player.settings;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.player.store.DocumentStore;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.HandlingJson;

/** The names, controls and handling of two people at one screen. Seat 0 is on the left. No key belongs to both. */
public final class TwoPlayers {
    public static final String DOCUMENT = "two-players";
    public static final int SEATS = 2;
    public static final List<Action> ACTIONS = Stream.of(Action.values())
            .filter(action -> action.buttons() != Buttons.NONE)
            .toList();

    /** For each seat, in the order of {@link #ACTIONS}. Neither has a Shift, as Windows confuses the two. */
    private static final List<List<String>> USUAL_KEYS = List.of(
            List.of("KeyA", "KeyD", "KeyS", "KeyF", "KeyG", "KeyT", "KeyW", "KeyE"),
            List.of("ArrowLeft", "ArrowRight", "ArrowDown", "Comma", "Period", "KeyL", "ArrowUp", "Slash"));

    private static final int LONGEST_NAME = 200;

    /** One player's action. */
    public record Use(int seat, Action action) {}

    private record Person(String name, Handling handling, Bindings bindings) {}

    private final List<Person> people = new ArrayList<>();
    private boolean padsSwapped;

    public TwoPlayers() {
        for (int seat = 0; seat < SEATS; seat++) {
            people.add(new Person("", Handling.USUAL, new Bindings()));
        }
        reset(Device.KEYBOARD);
    }

    public static TwoPlayers in(DocumentStore documents) {
        TwoPlayers stored = documents.read(DOCUMENT, TwoPlayers::read);
        return stored == null ? new TwoPlayers() : stored;
    }

    public static TwoPlayers read(JsonReader document) {
        TwoPlayers read = new TwoPlayers();
        read.padsSwapped = document.flag("padsSwapped");
        read.people.set(0, readPerson(document.object("left")));
        read.people.set(1, readPerson(document.object("right")));
        return read;
    }

    public void saveIn(DocumentStore documents) {
        JsonObject json = Json.object()
                .add("padsSwapped", padsSwapped)
                .add("left", write(people.get(0)))
                .add("right", write(people.get(1)));
        documents.replace(DOCUMENT, json, TwoPlayers::read);
    }

    /** Empty until one is given. */
    public String name(int seat) {
        return people.get(seat).name();
    }

    public void setName(int seat, String name) {
        people.set(seat, new Person(name, handling(seat), bindings(seat)));
    }

    public Handling handling(int seat) {
        return people.get(seat).handling();
    }

    public void setHandling(int seat, Handling handling) {
        people.set(seat, new Person(name(seat), handling, bindings(seat)));
    }

    /** To look at; change them through {@link #bind}. */
    public Bindings bindings(int seat) {
        return people.get(seat).bindings();
    }

    /** That seat's place among the connected gamepads, from 0. */
    public int padOf(int seat) {
        return padsSwapped ? SEATS - 1 - seat : seat;
    }

    public void swapPads() {
        padsSwapped = !padsSwapped;
    }

    /** Whether it pauses, and so cannot be bound. */
    public static boolean isPause(String control) {
        return Bindings.defaults(Action.PAUSE).contains(control);
    }

    /** Null if it is neither player's. */
    public @Nullable Use useOfKey(String key) {
        Use left = useBy(0, key);
        return left != null ? left : useBy(1, key);
    }

    /** Null if that player has no use for it. */
    public @Nullable Use useBy(int seat, String control) {
        Action action = bindings(seat).actionOf(control);
        return action != null && ACTIONS.contains(action) ? new Use(seat, action) : null;
    }

    public List<String> controlsFor(Use use, Device device) {
        return bindings(use.seat()).controlsFor(use.action(), device);
    }

    /**
     * Makes this the action's only control on its device. Returns any other use that it had. If that is left with no
     * control, it gets those that this action had.
     */
    public @Nullable Use bind(Use use, String control) {
        Device device = Device.of(control);
        Use before = device == Device.PAD ? useBy(use.seat(), control) : useOfKey(control);
        List<String> freed = controlsFor(use, device);
        freed.forEach(bindings(use.seat())::unbind);
        Use other = use.equals(before) ? null : before;
        if (other != null) {
            Bindings theirs = bindings(other.seat());
            theirs.unbind(control);
            if (controlsFor(other, device).isEmpty()) {
                freed.forEach(each -> theirs.bind(each, other.action()));
            }
        }
        bindings(use.seat()).bind(control, use.action());
        return other;
    }

    /** For both players. */
    public void reset(Device device) {
        for (int seat = 0; seat < SEATS; seat++) {
            bindings(seat).reset(device);
            if (device == Device.KEYBOARD) {
                bindings(seat).setKeys(Map.of());
                for (int place = 0; place < ACTIONS.size(); place++) {
                    bindings(seat).bind(USUAL_KEYS.get(seat).get(place), ACTIONS.get(place));
                }
            }
        }
    }

    private static Person readPerson(JsonReader person) {
        return new Person(
                person.line("name", LONGEST_NAME),
                HandlingJson.read(person.object("handling")),
                Bindings.read(person.object("controls")));
    }

    private static JsonObject write(Person person) {
        return Json.object()
                .add("name", person.name())
                .add("handling", HandlingJson.write(person.handling()))
                .add("controls", person.bindings().toJson());
    }
}

package tromi.player.settings;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.player.store.DocumentStore;
import tromi.rules.json.JsonReader;

/** How this browser's players like the game. A toggle is stored only while it differs from its default. */
public final class Settings {
    private static final String DOCUMENT = DocumentStore.SETTINGS;
    private static final String CONTROLS = "controls";

    /** Longer than another tab's write takes to arrive, and shorter than a player takes to change tabs. */
    private static final int CROSSING_MILLIS = 1000;

    private record Edit(long time, Consumer<Choices> change) {}

    private record Choices(Map<String, Boolean> toggles, Map<String, Integer> amounts, Bindings bindings) {}

    private final DocumentStore documents;
    private final Predicate<Toggle> isOnUnlessChosen;
    private final LongSupplier clock;
    private final List<Edit> recentEdits = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Choices choices = new Choices(new HashMap<>(), new HashMap<>(), new Bindings());
    private @Nullable Boolean mutedForVisit;

    public Settings(DocumentStore documents, LongSupplier clock, Predicate<Toggle> isOnUnlessChosen) {
        this.clock = clock;
        this.documents = documents;
        this.isOnUnlessChosen = isOnUnlessChosen;
        refresh();
    }

    /** Runs now, and after each change. */
    public void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Takes in a change made in another tab or in the system. If that tab's write crossed this one's, both hold. */
    public void refresh() {
        readStored();
        if (!recentEdits.isEmpty()) {
            restoreRecentEdits();
        }
        listeners.forEach(Runnable::run);
    }

    public boolean isOn(Toggle toggle) {
        return (toggle == Toggle.MUTED && mutedForVisit != null)
                ? mutedForVisit
                : choices.toggles().getOrDefault(toggle.id(), isOnByDefault(toggle));
    }

    /** Overrules the stored choice, and leaves it as it is, until the player flips that toggle. */
    public void muteForVisit(boolean muted) {
        mutedForVisit = muted;
        refresh();
    }

    public void flip(Toggle toggle) {
        boolean on = !isOn(toggle);
        mutedForVisit = toggle == Toggle.MUTED ? null : mutedForVisit;
        if (on == isOnByDefault(toggle)) {
            edit(chosen -> chosen.toggles().remove(toggle.id()));
        } else {
            edit(chosen -> chosen.toggles().put(toggle.id(), on));
        }
    }

    /** For a default that is about to change. */
    public void chooseUnlessChosen(Toggle toggle, boolean on) {
        edit(chosen -> chosen.toggles().putIfAbsent(toggle.id(), on));
    }

    public int get(Amount amount) {
        return choices.amounts().getOrDefault(amount.id(), amount.usual());
    }

    public void set(Amount amount, int value) {
        edit(chosen -> chosen.amounts().put(amount.id(), Math.max(amount.least(), Math.min(amount.most(), value))));
    }

    public Handling handling() {
        return new Handling(
                get(Amount.DAS),
                get(Amount.ARR),
                get(Amount.SOFT_DROP),
                get(Amount.DAS_CUT),
                isOn(Toggle.SOFT_DROP_FIRST),
                isOn(Toggle.SOFT_DROP_PER_PIECE),
                get(Amount.DROP_GUARD));
    }

    /** To look at; change them through {@link #rebind}. */
    public Bindings bindings() {
        return choices.bindings();
    }

    /** The change may be made again, so making it twice must do no more than making it once. */
    public void rebind(Consumer<Bindings> change) {
        edit(chosen -> change.accept(chosen.bindings()));
    }

    private boolean isOnByDefault(Toggle toggle) {
        return toggle.isUsuallyOn() || isOnUnlessChosen.test(toggle);
    }

    private void edit(Consumer<Choices> change) {
        readStored();
        recentEdits.add(new Edit(clock.getAsLong(), change));
        change.accept(choices);
        documents.replace(DOCUMENT, toJson(), Settings::read);
        listeners.forEach(Runnable::run);
    }

    private void restoreRecentEdits() {
        String stored = toJson().toString();
        recentEdits.forEach(edit -> edit.change().accept(choices));
        JsonObject edited = toJson();
        if (!edited.toString().equals(stored)) {
            // Only once, so that two tabs which changed the same setting come to rest.
            recentEdits.clear();
            documents.replace(DOCUMENT, edited, Settings::read);
        }
    }

    private void readStored() {
        long now = clock.getAsLong();
        recentEdits.removeIf(edit -> Math.abs(now - edit.time()) > CROSSING_MILLIS);
        Choices stored = documents.read(DOCUMENT, Settings::read);
        if (stored != null) {
            choices = stored;
        }
    }

    private JsonObject toJson() {
        JsonObject json = Json.object();
        new TreeMap<>(choices.toggles()).forEach((id, on) -> json.add(id, on.booleanValue()));
        for (Amount amount : Amount.values()) {
            if (choices.amounts().containsKey(amount.id())) {
                json.add(amount.id(), amount.write(get(amount)));
            }
        }
        return json.add(CONTROLS, choices.bindings().toJson());
    }

    private static Choices read(JsonReader reader) {
        Choices read = new Choices(new HashMap<>(), new HashMap<>(), Bindings.read(reader.object(CONTROLS)));
        for (Toggle toggle : Toggle.values()) {
            if (reader.has(toggle.id())) {
                read.toggles().put(toggle.id(), reader.flag(toggle.id()));
            }
        }
        for (Amount amount : Amount.values()) {
            if (reader.has(amount.id())) {
                read.amounts().put(amount.id(), amount.read(reader));
            }
        }
        return read;
    }
}

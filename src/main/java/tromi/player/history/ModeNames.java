package tromi.player.history;

import java.util.HashMap;
import java.util.Map;
import tromi.player.GameRecord;
import tromi.player.Platform;
import tromi.player.store.DocumentStore;
import tromi.player.store.SavedItems;
import tromi.rules.ModeFile;
import tromi.rules.Modes;

/** What to call the mode of a game. A custom mode's games outlive it, and remember its name. */
public final class ModeNames {
    private final Map<String, String> saved = new HashMap<>();

    public ModeNames(DocumentStore documents, Platform platform) {
        SavedItems.ofModes(documents, platform)
                .entries()
                .forEach(entry ->
                        saved.putIfAbsent(entry.item().id(), entry.item().name()));
        Modes.WITH_VERSUS.forEach(mode -> saved.put(mode.id(), mode.name()));
    }

    public String of(GameRecord game) {
        String then = game.details().modeName();
        return saved.getOrDefault(game.mode(), then.isEmpty() ? ModeFile.UNNAMED : then);
    }
}

package tromi.browser.storage;

import java.time.LocalDate;
import java.util.Set;
import java.util.stream.Collectors;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.FileTransfer;
import tromi.leaderboard.Daily;
import tromi.player.ReplayStore;
import tromi.player.SavedGames;
import tromi.player.Saves;
import tromi.player.backup.BackupReminder;
import tromi.player.backup.BackupWriter;
import tromi.player.store.DocumentStore;
import tromi.text.Text;

/** Keeps the saves safe: knows whether they are, saves backups, and asks before the page closes on unstored games. */
public final class Backups {
    private final AppContext context;
    private final Saves saves;
    private final BackupReminder reminder;
    private final StorageSafety safety;
    /** What was only in memory when the last backup was saved. */
    private Set<String> backedUp = Set.of();

    private boolean writing;
    private boolean importing;

    public Backups(AppContext context, Runnable onSafetyChange) {
        this.context = context;
        saves = context.saves;
        reminder = new BackupReminder(saves);
        safety = new StorageSafety(onSafetyChange);
    }

    public void start() {
        safety.check();
        // A frame may not ask, and its question would seem to be the host's.
        if (!Focus.isFramed()) {
            Window.current().addEventListener("beforeunload", (Event event) -> {
                context.documents.checkRoom();
                if (importing || hasGamesOnlyInMemory()) {
                    event.preventDefault();
                }
            });
        }
    }

    /** An import that is cut off is incomplete until it is run again. */
    public void setImporting(boolean underWay) {
        importing = underWay;
    }

    public BackupReminder reminder() {
        return reminder;
    }

    public StorageSafety safety() {
        return safety;
    }

    /** Whether closing the page would lose a game that is in no backup either. */
    public boolean hasGamesOnlyInMemory() {
        return context.documents.waiting().stream()
                .anyMatch(name -> !backedUp.contains(name)
                        && (name.startsWith(DocumentStore.GAME)
                                || name.startsWith(ReplayStore.REPLAY)
                                || name.startsWith(SavedGames.PLAYING)));
    }

    /** Downloads one, and tells how that goes. */
    public void save(StatusLine status) {
        if (writing) {
            return;
        }
        writing = true;

        status.say(Text.of("backupScreen.saving", "share", Text.percent(0, 0)));
        Set<String> waiting = context.documents.waiting();
        BackupWriter.write(
                saves, TaskScheduler.slicer(status, share -> Text.of("backupScreen.saving", "share", share)), file -> {
                    writing = false;
                    reminder.postpone();
                    // A game in progress goes on changing.
                    backedUp = waiting.stream()
                            .filter(name -> !name.startsWith(SavedGames.PLAYING))
                            .collect(Collectors.toSet());
                    LocalDate day = LocalDate.ofEpochDay(Daily.dayOf(context.platform.now()));
                    status.show(
                            Text.of(file.hasAllReplays() ? "backupScreen.saved" : "backupScreen.savedWithoutReplays"),
                            !file.hasAllReplays());
                    FileTransfer.save(context, Text.of("backupScreen.fileName", "date", day), ".json", file.parts());
                });
    }
}

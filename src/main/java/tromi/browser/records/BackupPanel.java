package tromi.browser.records;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.files.FileTransfer;
import tromi.browser.storage.TaskScheduler;
import tromi.play.words.ImportText;
import tromi.player.GameRecord;
import tromi.player.backup.Backup;
import tromi.player.backup.BackupReader;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.Importer;
import tromi.player.store.TimeSlicer;
import tromi.text.Formats;
import tromi.text.Text;

/** Saves a backup, and imports one after showing what that will change. */
final class BackupPanel extends ScreenPart {
    /** A backup that waits for the player's consent, with the changes that they were shown. */
    private record Offer(Backup backup, List<ImportText.Line> changes) {}

    private final HTMLElement start = elements.get("backup-start");
    private final HTMLElement playerCount = elements.get("backup-players");
    private final HTMLElement gameCount = elements.get("backup-games");
    private final HTMLElement replayCount = elements.get("backup-replays");
    private final HTMLElement chooseButton =
            elements.onClick("backup-choose", () -> FileTransfer.choose(Backup.KIND, this::open, status::warn));
    private final HTMLElement preview = elements.get("backup-preview");
    private final HTMLElement heading = elements.get("backup-preview-heading");
    private final HTMLElement verdict = elements.get("backup-verdict");
    private final HTMLElement changeList = elements.get("backup-changes");
    private final HTMLElement settingsSwitch = elements.onClick("backup-settings", this::flipSettings);
    private final HTMLElement importButton = elements.onClick("backup-yes", this::confirm);
    private final HTMLElement cancelButton = elements.onClick("backup-no", this::cancel);
    private @Nullable Offer offer;
    private boolean takingSettings;
    /** Whether a backup is being read or imported, so that nothing else may start. */
    private boolean busy;

    BackupPanel(AppContext context, Elements elements) {
        super(context, elements);
        elements.onClick("backup-save", () -> context.backups.save(status));
    }

    void show() {
        offer = null;
        start.setHidden(false);
        preview.setHidden(true);
        showCounts();
    }

    void showCounts() {
        List<GameRecord> games = context.players.games();
        playerCount.setTextContent(Text.number(context.players.players().size()));
        gameCount.setTextContent(Text.number(games.size()));
        replayCount.setTextContent(Text.number((int) games.stream()
                .map(GameRecord::id)
                .filter(context.players.replays()::has)
                .count()));
    }

    /** Says whether a preview was open. */
    boolean cancel() {
        boolean open = offer != null;
        if (open && !busy) {
            show();
            Focus.moveTo(chooseButton);
        }
        return open;
    }

    void open(String text) {
        if (busy) {
            return;
        }
        busy = true;
        takingSettings = false;
        TimeSlicer slicer = checking();
        BackupReader.read(
                text,
                slicer.part(0, 0.7),
                backup -> plan(backup, slicer.part(0.7, 1), plan -> {
                    showPreview(backup, plan);
                    Focus.moveTo(heading);
                }),
                refusal -> {
                    busy = false;
                    status.warn(Text.of("files.refused", "problem", refusal.problem()));
                });
    }

    private void flipSettings() {
        if (!busy) {
            takingSettings = !takingSettings;
            Backup backup = Objects.requireNonNull(offer).backup();
            plan(backup, checking(), plan -> showPreview(backup, plan));
        }
    }

    private TimeSlicer checking() {
        return TaskScheduler.slicer(status, share -> Text.of("backupScreen.checking", "share", share));
    }

    private void plan(Backup backup, TimeSlicer slicer, Consumer<ImportPlan> then) {
        busy = true;
        ImportPlan.make(backup, context.saves, takingSettings, slicer, plan -> {
            busy = false;
            status.clear();
            then.accept(plan);
        });
    }

    private void showPreview(Backup backup, ImportPlan plan) {
        offer = new Offer(backup, ImportText.preview(plan));
        start.setHidden(true);
        preview.setHidden(false);
        heading.setTextContent(
                Text.of("backupScreen.from", "date", Text.date(backup.time(), Formats.DateStyle.LOCAL_DAY)));
        verdict.setTextContent(Text.of(plan.changesNothing() ? "backupScreen.nothingNew" : "backupScreen.preview"));
        changeList.clear();
        offer.changes().forEach(line -> Dom.setClass(Dom.add(changeList, "li", line.text()), "wrong", line.warning()));
        settingsSwitch.setHidden(!plan.settingsDiffer());
        Dom.setChecked(settingsSwitch, takingSettings);
        importButton.setHidden(plan.changesNothing());
        cancelButton.setTextContent(Text.of(plan.changesNothing() ? "backupScreen.close" : "records.cancel"));
    }

    private void confirm() {
        if (busy) {
            return;
        }
        Offer agreed = Objects.requireNonNull(offer);
        TimeSlicer slicer = TaskScheduler.slicer(status, share -> Text.of("backupScreen.importing", "share", share));
        plan(agreed.backup(), slicer.part(0, 0.2), plan -> {
            if (ImportText.preview(plan).equals(agreed.changes())) {
                busy = true;
                context.backups.setImporting(true);
                Importer.carryOut(plan, context.saves, slicer.part(0.2, 1), this::onImported);
            } else {
                showPreview(agreed.backup(), plan);
                status.warn(Text.of("backupScreen.changedMeanwhile"));
            }
        });
    }

    private void onImported(Importer.Shortfall shortfall) {
        busy = false;
        context.backups.setImporting(false);
        context.backups.reminder().postpone();
        context.reloadSaves();
        cancel();
        ImportText.Line report = ImportText.report(shortfall);
        status.show(report.text(), report.warning());
    }
}

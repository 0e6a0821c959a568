package tromi.browser.workshop.records;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.storage.LocalStore;
import tromi.browser.workshop.LocalDates;
import tromi.browser.workshop.Transfer;
import tromi.play.words.Figures;
import tromi.play.words.ImportWords;
import tromi.player.Host;
import tromi.player.Player;
import tromi.player.backup.Backup;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.Importer;
import tromi.player.history.UtcTime;
import tromi.player.store.Archive;

/** Saves a backup, and imports one after showing what that will change. */
final class BackupPanel {
    /** A backup that waits for the player's word, with what they have been told of it. */
    private record Offer(Backup backup, List<String> told) {}

    private final Office office;
    private final Archive archive;
    private final Host host;
    private @Nullable Offer offer;
    private boolean takingSettings;

    BackupPanel(Office office) {
        this.office = office;
        archive = office.bench().archive();
        host = office.bench().host();
        Dom.onClick("backup-save", this::save);
        Dom.onClick(
                "backup-choose", () -> Transfer.choose(Backup.KIND, this::open, refusal -> Office.tell(refusal, true)));
        Dom.onClick("backup-settings", () -> {
            takingSettings = !takingSettings;
            Backup backup = Objects.requireNonNull(offer).backup();
            preview(backup, plan(backup));
        });
        Dom.onClick("backup-yes", this::confirm);
        Dom.onClick("backup-no", this::dismiss);
    }

    void show() {
        offer = null;
        Dom.byId("backup-doors").setHidden(false);
        Dom.byId("backup-preview").setHidden(true);
        List<Player> players = office.roster().players();
        Dom.setText("backup-names", Figures.score(players.size()));
        Dom.setText(
                "backup-games",
                Figures.score(players.stream()
                        .mapToInt(player -> player.games().size())
                        .sum()));
        Dom.setText(
                "backup-replays",
                Figures.score(office.roster().replays().gameIds().size()));
    }

    /** Says whether a preview was open. */
    boolean dismiss() {
        boolean open = offer != null;
        if (open) {
            show();
            Focus.moveTo(Dom.byId("backup-choose"));
        }
        return open;
    }

    private void save() {
        Transfer.save("Tromi backup " + UtcTime.date(host.now()), ".json", Backup.write(archive, host.now()));
        Office.say("The backup is made. Look in your downloads.");
    }

    private void open(String text) {
        Backup backup = Backup.parse(text);
        takingSettings = false;
        Office.say("");
        preview(backup, plan(backup));
        Focus.moveTo(Dom.byId("backup-preview-heading"));
    }

    private ImportPlan plan(Backup backup) {
        return new ImportPlan(backup, archive, host, takingSettings);
    }

    private void preview(Backup backup, ImportPlan plan) {
        offer = new Offer(backup, sentences(plan));
        Dom.byId("backup-doors").setHidden(true);
        Dom.byId("backup-preview").setHidden(false);
        Dom.setText("backup-preview-heading", "The backup of " + LocalDates.day(backup.time()));
        Dom.setText(
                "backup-verdict",
                plan.changesNothing()
                        ? "It has nothing to add to this device."
                        : "Nothing has changed yet. This is what importing it does:");
        HTMLElement list = Dom.byId("backup-changes").clear();
        for (ImportWords.Line line : ImportWords.preview(plan)) {
            Dom.setClass(Dom.add(list, "li", line.text()), "wrong", line.warning());
        }
        Dom.byId("backup-options").setHidden(!plan.settingsDiffer());
        Dom.byId("backup-settings").setAttribute("aria-checked", String.valueOf(takingSettings));
        Dom.byId("backup-yes").setHidden(plan.changesNothing());
        Dom.setText("backup-no", plan.changesNothing() ? "Close" : "Cancel");
    }

    private void confirm() {
        Offer agreed = Objects.requireNonNull(offer);
        ImportPlan plan = plan(agreed.backup());
        if (!sentences(plan).equals(agreed.told())) {
            preview(agreed.backup(), plan);
            Office.tell("Another tab has saved something meanwhile. Look through the changes again.", true);
            return;
        }
        ImportWords.Line report = ImportWords.report(Importer.carryOut(plan, archive, host, office.roster()));
        office.bench().page().onSavesChanged();
        LocalStore.askToKeep();
        dismiss();
        Office.tell(report.text(), report.warning());
    }

    private static List<String> sentences(ImportPlan plan) {
        return ImportWords.preview(plan).stream().map(ImportWords.Line::text).toList();
    }
}

package tromi.player.backup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tromi.player.AccountEditor;
import tromi.player.PlayerRepository;
import tromi.player.Saves;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;

/** Carries out an {@link ImportPlan}. Each write stands alone, so importing again finishes what was cut short. */
public final class Importer {
    /**
     * How an import fell short.
     *
     * @param unstored documents that storage refused, apart from the replays below
     * @param replaysLeftOut those of the backup that found no room
     */
    public record Shortfall(int unstored, int replaysLeftOut) {}

    private static final int REPLAYS_AT_ONCE = 100;

    private final DocumentStore documents;
    private final PlayerRepository repository;
    private final boolean unavailable;

    private int unstored;
    private int replaysLeftOut;

    private Importer(DocumentStore documents, PlayerRepository repository) {
        this.documents = documents;
        this.repository = repository;
        unavailable = documents.isUnavailable();
    }

    /** Deletions come first, to free their room, and replays last. */
    public static void carryOut(ImportPlan plan, Saves saves, TimeSlicer slicer, Consumer<Shortfall> then) {
        Importer importer = new Importer(saves.documents(), saves.players());
        List<ImportPlan.Arrival> replays = plan.arrivals(kind -> kind == DocumentKind.REPLAY);
        Runnable bringInReplays = () -> slicer.part(0.6, 1)
                .forEachBatch(
                        replays,
                        REPLAYS_AT_ONCE,
                        importer::bringInReplays,
                        () -> then.accept(new Shortfall(importer.unstored, importer.replaysLeftOut)));
        Runnable bringInOthers = () -> slicer.part(0.1, 0.4)
                .forEach(
                        plan.arrivals(kind -> !kind.isMarker() && kind != DocumentKind.REPLAY),
                        importer::bringIn,
                        () -> saves.players().refresh(slicer.part(0.4, 0.6), bringInReplays));
        plan.arrivals(DocumentKind::isMarker).forEach(importer::bringIn);
        saves.players().refresh();
        new AccountEditor(saves.documents(), saves.platform(), saves.players())
                .sweep(slicer.part(0, 0.1), bringInOthers);
    }

    private void bringIn(ImportPlan.Arrival arrival) {
        SavedDocument copy = arrival.copyFirst();
        if (copy == null || storeCopy(copy)) {
            storeOrHold(arrival.document());
        } else {
            unstored++;
        }
    }

    private void bringInReplays(List<ImportPlan.Arrival> arrivals, Runnable then) {
        Map<String, String> texts = new HashMap<>();
        arrivals.forEach(
                arrival -> texts.put(arrival.document().id(), arrival.document().text()));
        repository.replays().addAll(texts, stored -> {
            if (!stored && unavailable) {
                arrivals.forEach(this::bringIn);
            } else if (!stored) {
                replaysLeftOut += texts.size();
            }
            then.run();
        });
    }

    /** Says whether the copy is as safe as its original, which may only then be written over. */
    private boolean storeCopy(SavedDocument copy) {
        if (unavailable) {
            storeOrHold(copy);
        }
        return unavailable || offer(copy);
    }

    private void storeOrHold(SavedDocument document) {
        if (unavailable || !offer(document)) {
            unstored++;
            if (clearPlace(document)) {
                documents.keepInMemory(document.name(), document.text());
            }
        }
    }

    private boolean offer(SavedDocument document) {
        return clearPlace(document) && documents.tryWrite(document.name(), document.text());
    }

    /** Sets aside damage that lies under this name, and says whether the name may now be written to. */
    private boolean clearPlace(SavedDocument document) {
        SavedDocument here = SavedDocument.in(documents, document.name());
        if (here == null || here.condition() == SavedDocument.Condition.VALID) {
            return true;
        }
        document.kind().tryReading(documents, document.name());
        return documents.text(document.name()) == null;
    }
}

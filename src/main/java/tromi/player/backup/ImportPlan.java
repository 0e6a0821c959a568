package tromi.player.backup;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.player.AccountChange;
import tromi.player.AccountEditor;
import tromi.player.Platform;
import tromi.player.PlayerRepository;
import tromi.player.ReplayStore;
import tromi.player.Saves;
import tromi.player.learning.SavedPuzzle;
import tromi.player.store.Database;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.player.versus.KeptMatch;

/** What importing a backup would change. Making the plan changes nothing; an {@link Importer} carries it out. */
public final class ImportPlan {
    /** Why a document of the backup is not taken. */
    public enum Omission {
        DAMAGED,
        NEWER_IN_BACKUP,
        NEWER_HERE,
        DELETED_GAME
    }

    /** A document to store, after the copy of the one that it replaces, if that is to be kept. */
    record Arrival(SavedDocument document, @Nullable SavedDocument copyFirst) {}

    private final DocumentStore documents;
    private final boolean takingSettings;
    /** The players and games as they will be. */
    private final PlayerRepository merged;

    private final ScratchStore mergedStore = new ScratchStore();
    private final ReplayStore replays;
    private final List<PlayerChange> players = new ArrayList<>();
    private final List<ItemChange> itemChanges = new ArrayList<>();
    private final List<Arrival> arrivals = new ArrayList<>();
    private final int[] omissions = new int[Omission.values().length];

    private boolean settingsDiffer;

    private ImportPlan(DocumentStore documents, Platform platform, ReplayStore replays, boolean takingSettings) {
        this.documents = documents;
        this.replays = replays;
        this.takingSettings = takingSettings;
        merged = new PlayerRepository(new DocumentStore(mergedStore), Database.NONE, platform);
    }

    /** @param takingSettings whether the backup's settings and choice of theme replace those of this device */
    public static void make(
            Backup backup, Saves saves, boolean takingSettings, TimeSlicer slicer, Consumer<ImportPlan> then) {
        PlayerRepository now = saves.players();
        ImportPlan plan = new ImportPlan(saves.documents(), saves.platform(), now.replays(), takingSettings);
        plan.omissions[Omission.DAMAGED.ordinal()] = backup.damaged();
        plan.omissions[Omission.NEWER_IN_BACKUP.ordinal()] = backup.newer();
        List<SavedDocument> theirs = new ArrayList<>();
        now.replays()
                .list(listed -> plan.merge(backup, theirs, slicer.part(0, 0.8), () -> {
                    now.refresh();
                    plan.players.addAll(PlayerChange.between(now, plan.merged));
                    slicer.part(0.8, 1).forEach(theirs, plan::consider, () -> then.accept(plan));
                }));
    }

    /** Also fills the list with the backup's documents, as they would come in. */
    private void merge(Backup backup, List<SavedDocument> theirs, TimeSlicer slicer, Runnable then) {
        SecondEndings secondEndings = new SecondEndings(documents);
        Consumer<String> addOwn = name -> {
            SavedDocument document = makesPlayers(DocumentKind.of(name)) ? SavedDocument.in(documents, name) : null;
            if (document != null) {
                mergedStore.add(document);
            }
        };
        Consumer<SavedDocument> addTheirs = given -> {
            SavedDocument document = secondEndings.setApart(given);
            if (document != null) {
                theirs.add(document);
                if (makesPlayers(document.kind()) && hasFreePlace(document)) {
                    mergedStore.add(document);
                }
            }
        };
        Runnable readMerged = () -> merged.refresh(slicer.part(0.4, 1), then);
        slicer.part(0, 0.2)
                .forEach(
                        documents.names(""),
                        addOwn,
                        () -> slicer.part(0.2, 0.4).forEach(backup.documents(), addTheirs, readMerged));
    }

    public List<PlayerChange> players() {
        return players;
    }

    public List<ItemChange> itemChanges() {
        return itemChanges;
    }

    public int arriving(DocumentKind kind) {
        return arrivals(other -> other == kind).size();
    }

    public int omitted(Omission why) {
        return omissions[why.ordinal()];
    }

    /** Whether this device has settings or a choice of theme of its own that differ from the backup's. */
    public boolean settingsDiffer() {
        return settingsDiffer;
    }

    public boolean changesNothing() {
        return arrivals.isEmpty();
    }

    List<Arrival> arrivals(Predicate<DocumentKind> wanted) {
        return arrivals.stream()
                .filter(arrival -> wanted.test(arrival.document().kind()))
                .toList();
    }

    private static boolean makesPlayers(DocumentKind kind) {
        return kind.isMarker() || kind == DocumentKind.ACCOUNT || kind == DocumentKind.GAME;
    }

    private boolean hasFreePlace(SavedDocument document) {
        SavedDocument here = SavedDocument.in(documents, document.name());
        return here == null
                || (!here.text().equals(document.text()) && here.condition() == SavedDocument.Condition.DAMAGED);
    }

    private void consider(SavedDocument document) {
        SavedDocument here = SavedDocument.in(documents, document.name());
        if ((here != null && here.text().equals(document.text())) || !belongs(document)) {
            return;
        }
        if (here == null || here.condition() == SavedDocument.Condition.DAMAGED) {
            take(null, document);
        } else if (here.condition() == SavedDocument.Condition.NEWER) {
            omit(Omission.NEWER_HERE);
        } else if (!here.saysTheSameAs(document)) {
            settle(here, document);
        }
    }

    /** What hangs on an account or a game comes only with it. */
    private boolean belongs(SavedDocument document) {
        String id = document.id();
        return switch (document.kind()) {
            case ACCOUNT_CHANGE -> !AccountEditor.isSpent(AccountChange.read(document.reader()), merged);
            case ACCOUNT -> !merged.isDeleted(id);
            case GAME -> {
                boolean deleted = merged.wasDeleted(id);
                if (deleted) {
                    omit(Omission.DELETED_GAME);
                }
                yield !deleted;
            }
            case PIN -> merged.gameWithId(id) != null;
            case REPLAY -> merged.gameWithId(id) != null && !replays.isInDatabase(id);
            case PLAYING -> !merged.isOvertaken(id, framesIn(document)) && !isOfDeletedAccount(document);
            case CURRENT, LESSON, PUZZLE, LADDER, MATCH -> !isOfDeletedAccount(document);
            case MEMBERSHIP, OUTBOX -> false;
            case MODE_DRAFT -> document.reader().has("draft");
            case THEME_DRAFT -> document.reader().has("id");
            default -> true;
        };
    }

    private boolean isOfDeletedAccount(SavedDocument document) {
        return merged.isDeleted(document.reader().text("account"));
    }

    /** Both are valid, and they differ. */
    private void settle(SavedDocument here, SavedDocument document) {
        boolean wins = switch (document.kind()) {
            case PIN, MODE, THEME -> document.time() > here.time();
            case PLAYING -> framesIn(document) > framesIn(here);
            case PUZZLE -> SavedPuzzle.read(document.reader()).supersedes(SavedPuzzle.read(here.reader()));
            case MATCH -> KeptMatch.read(document.reader()).supersedes(KeptMatch.read(here.reader()));
            case SETTINGS, TOUCH, THEME_CHOICE, TWO_PLAYERS -> {
                settingsDiffer = true;
                yield takingSettings;
            }
            case CURRENT, MODE_DRAFT, THEME_DRAFT -> !belongs(here);

            default -> false;
        };
        if (wins) {
            take(here, document);
        } else {
            noteItemChange(here, document);
        }
    }

    private void take(@Nullable SavedDocument here, SavedDocument document) {
        ItemChange change = noteItemChange(here, document);
        boolean overwrites = change != null && change.effect() == ItemChange.Effect.UPDATED;
        arrivals.add(new Arrival(document, here != null && overwrites ? ItemChange.earlierCopy(here) : null));
    }

    private @Nullable ItemChange noteItemChange(@Nullable SavedDocument here, SavedDocument document) {
        boolean isItem = document.kind() == DocumentKind.MODE || document.kind() == DocumentKind.THEME;
        ItemChange change = isItem ? ItemChange.of(here, document) : null;
        if (change != null) {
            itemChanges.add(change);
        }
        return change;
    }

    private void omit(Omission why) {
        omissions[why.ordinal()]++;
    }

    private static int framesIn(SavedDocument playing) {
        return playing.reader().object("replay").object("result").count("frames", Integer.MAX_VALUE)
                - playing.reader().count("inheritedFrames", Integer.MAX_VALUE, 0);
    }
}

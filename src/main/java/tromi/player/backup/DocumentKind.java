package tromi.player.backup;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.player.Account;
import tromi.player.AccountChange;
import tromi.player.GameRecordJson;
import tromi.player.ServerDocuments;
import tromi.player.learning.PassedLessons;
import tromi.player.learning.PuzzleStore;
import tromi.player.learning.SavedPuzzle;
import tromi.player.settings.LanguageChoice;
import tromi.player.settings.Settings;
import tromi.player.settings.TwoPlayers;
import tromi.player.store.DocumentStore;
import tromi.player.themes.ThemeChoice;
import tromi.player.themes.ThemeDraft;
import tromi.player.themes.ThemeReader;
import tromi.player.touch.TouchSettings;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.Ladder;
import tromi.player.versus.LadderResult;
import tromi.player.versus.MatchStore;
import tromi.player.versus.VersusChoices;
import tromi.replay.ReplayFile;
import tromi.rules.ModeFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** Every kind of document, in the order that those of a backup are stored when room may run out. */
public enum DocumentKind {
    ACCOUNT_CHANGE("account-change."),
    GAME_DELETION("game-deletion."),
    ACCOUNT("account."),
    GAME("game."),
    /** From release 1.0, which removed old replays unless they were pinned. */
    PIN("pin."),
    MODE("mode."),
    THEME("theme."),
    PLAYING("playing."),
    LESSON(PassedLessons.LESSON),
    PUZZLE(PuzzleStore.PUZZLE),
    LADDER(Ladder.LADDER),
    CURRENT("current"),
    SETTINGS("settings"),
    TOUCH("touch"),
    TWO_PLAYERS(TwoPlayers.DOCUMENT),
    VERSUS(VersusChoices.DOCUMENT),
    THEME_CHOICE("theme-choice"),
    BOARD_CHOICE("board-choice"),
    LANGUAGE(LanguageChoice.DOCUMENT),
    MODE_DRAFT("wizard"),
    THEME_DRAFT("theme-draft"),
    MATCH(MatchStore.MATCH),
    REPLAY("replay."),
    /** These two neither go into a backup nor come out of one. */
    MEMBERSHIP(ServerDocuments.MEMBERSHIP),
    OUTBOX(ServerDocuments.OUTBOX),
    /** From a later release. */
    UNKNOWN("");

    /** The name, or with a dot, how names start. */
    final String start;

    DocumentKind(String start) {
        this.start = start;
    }

    static DocumentKind of(String name) {
        for (DocumentKind kind : values()) {
            if (kind.start.endsWith(".") ? name.startsWith(kind.start) : name.equals(kind.start)) {
                return kind;
            }
        }
        return UNKNOWN;
    }

    /** Whether it renames or deletes something else. */
    boolean isMarker() {
        return this == ACCOUNT_CHANGE || this == GAME_DELETION;
    }

    /** Reads the document as the game would, so that the store notes what is wrong with it. */
    void tryReading(DocumentStore documents, String name) {
        switch (this) {
            case SETTINGS -> new Settings(documents, () -> 0, toggle -> false).refresh();
            case TOUCH -> new TouchSettings(documents).refresh();
            case THEME_CHOICE -> ThemeChoice.in(documents);
            case TWO_PLAYERS -> TwoPlayers.in(documents);
            case VERSUS -> VersusChoices.in(documents);
            default -> documents.read(name, reader -> content(reader, name.substring(start.length())));
        }
    }

    private @Nullable Object content(JsonReader reader, String id) {
        return switch (this) {
            case ACCOUNT_CHANGE -> AccountChange.read(reader);
            case ACCOUNT -> Account.read(withId(reader, id), "id");
            case GAME -> requireId(reader, GameRecordJson.read(reader).id(), id);
            case GAME_DELETION -> timed(reader);
            case PIN -> timed(reader).flag("pinned");
            case MODE -> timed(reader).flag("deleted", false) ? reader : ModeFile.read(reader.object("mode"));
            case THEME -> timed(reader).flag("deleted", false) ? reader : ThemeReader.read(reader.object("theme"));
            case PLAYING ->
                List.of(
                        reader.text("account"),
                        reader.count("inheritedFrames", Integer.MAX_VALUE, 0),
                        ReplayFile.read(withId(reader.object("replay"), id)));
            case LESSON -> timed(reader).text("account");
            case PUZZLE -> SavedPuzzle.read(reader);
            case CURRENT, MEMBERSHIP, OUTBOX -> reader.text("account");
            case LADDER -> LadderResult.read(reader);
            case MATCH -> requireId(reader, KeptMatch.read(reader).replay().id(), id);
            case BOARD_CHOICE -> reader.text("address");
            case LANGUAGE -> LanguageChoice.read(reader);
            case REPLAY -> ReplayFile.read(withId(reader, id));
            case MODE_DRAFT -> reader.object("draft");
            case THEME_DRAFT -> ThemeDraft.read(reader);
            case SETTINGS, TOUCH, THEME_CHOICE, TWO_PLAYERS, VERSUS, UNKNOWN -> reader;
        };
    }

    static long timeIn(JsonReader reader) {
        return GameRecordJson.timeIn(reader, "time");
    }

    private static JsonReader timed(JsonReader reader) {
        timeIn(reader);
        return reader;
    }

    private static JsonReader withId(JsonReader reader, String id) {
        return requireId(reader, reader.text("id"), id);
    }

    /** Under a second name, one game would count twice. */
    private static JsonReader requireId(JsonReader reader, String found, String id) {
        if (!found.equals(id)) {
            throw reader.invalid("id", Message.of("error.json.choice", "choices", FormatException.quote(id)));
        }
        return reader;
    }
}

package tromi.browser.records;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.FileTransfer;
import tromi.browser.storage.TaskScheduler;
import tromi.play.words.Labels;
import tromi.player.AccountEditor;
import tromi.player.GameRecord;
import tromi.player.Names;
import tromi.player.Player;
import tromi.player.history.HistoryCsv;
import tromi.player.history.ModeNames;
import tromi.rules.json.FormatException;
import tromi.text.Message;
import tromi.text.Text;

/** Exports, renames and deletes the player on show, which asks first in place of the buttons, and deletes their games. */
final class AccountActions extends ScreenPart {
    /** A question, and the button that opens it. */
    private record Question(HTMLElement form, HTMLElement opener, HTMLElement cancelButton) {}

    private final Supplier<Player> player;
    private final Runnable onChange;
    private final Supplier<HTMLElement> focusAfterDeletion;
    private final AccountEditor editor = new AccountEditor(context.documents, context.platform, context.players);
    private final HTMLElement buttons = elements.get("profile-actions");
    private final Question renaming = question("profile-rename", this::askForName);
    private final Question deleting = question("profile-delete", this::askToDelete);
    private final HTMLInputElement nameBox = elements.input("profile-new-name");
    private final StatusLine nameHint = new StatusLine(elements.get("profile-rename-hint"));
    private final HTMLElement deleteWarning = elements.get("profile-delete-what");
    private @Nullable Question open;
    private double askedAt;

    AccountActions(
            AppContext context,
            Elements elements,
            Supplier<Player> player,
            Runnable onChange,
            Supplier<HTMLElement> focusAfterDeletion) {
        super(context, elements);
        this.player = player;
        this.onChange = onChange;
        this.focusAfterDeletion = focusAfterDeletion;
        elements.onClick("profile-csv", this::export);
        elements.onClick("profile-rename-yes", this::rename);
        Dom.onEnterKey(nameBox, this::rename);
        Dom.onInput(nameBox, () -> showProblem(nameBox.getValue().isEmpty() ? null : problem()));
        elements.onClick("profile-delete-yes", () -> {
            // The second half of a double click on Delete is no confirmation.
            if (!ConfirmButton.isTooSoonAfter(askedAt)) {
                delete();
            }
        });
    }

    /** Says whether a question was open. */
    boolean cancel() {
        Question asked = open;
        closeQuestion();
        if (asked != null) {
            Focus.moveTo(asked.opener());
        }
        return asked != null;
    }

    void closeQuestion() {
        open = null;
        buttons.setHidden(false);
        renaming.form().setHidden(true);
        deleting.form().setHidden(true);
    }

    private Question question(String ref, Runnable ask) {
        return new Question(
                elements.get(ref + "-question"),
                elements.onClick(ref, ask),
                elements.onClick(ref + "-no", this::cancel));
    }

    private void ask(Question question) {
        open = question;
        askedAt = Performance.now();
        status.clear();
        buttons.setHidden(true);
        question.form().setHidden(false);
        // This also scrolls the end of the question into sight.
        Focus.moveTo(question.cancelButton());
    }

    private void export() {
        context.players.refresh();
        String csv = HistoryCsv.of(player.get(), new ModeNames(context.documents, context.platform));
        FileTransfer.save(
                context, Text.of("profile.fileName", "name", player.get().name()), ".csv", csv);
        status.say(Text.of("profile.exported", "count", player.get().games().size()));
    }

    private void askForName() {
        nameBox.setValue(player.get().name());
        showProblem(null);
        ask(renaming);
        Focus.moveTo(nameBox);
        nameBox.select();
    }

    private @Nullable Message problem() {
        return editor.problemWith(player.get(), nameBox.getValue());
    }

    private void showProblem(@Nullable Message problem) {
        nameHint.show(problem == null ? Text.of("profile.renameHint") : Text.of(problem), problem != null);
        nameBox.setAttribute("aria-invalid", String.valueOf(problem != null));
    }

    private void rename() {
        String before = player.get().name();
        String after = Names.tidy(nameBox.getValue());
        if (after.equals(before)) {
            cancel();
            return;
        }
        try {
            editor.rename(player.get(), nameBox.getValue());
        } catch (FormatException e) {
            showProblem(e.problem());
            Focus.moveTo(nameBox);
            return;
        }
        showChange();
        report(Text.of("profile.renamed", "before", before, "name", after));
        Focus.moveTo(renaming.opener());
    }

    private void askToDelete() {
        context.players.refresh();
        Player shown = player.get();
        deleteWarning.setTextContent(Text.of(
                "profile.deleteQuestion",
                "name",
                Labels.of(shown),
                "count",
                shown.games().size()));
        if (context.server != null && context.server.memberships().of(shown) != null) {
            Dom.add(deleteWarning, "span", " " + Text.of("join.staysOnServer"));
        }
        ask(deleting);
    }

    private void delete() {
        String name = player.get().name();
        // A game of theirs that is paused behind this screen would bring the name back.
        context.games.abandonIfOf(player.get());
        editor.delete(
                player.get(),
                TaskScheduler.slicer(status, share -> Text.of("profile.deleting", "name", name, "share", share)),
                () -> report(Text.of("profile.deleted", "name", name)));
        showChange();
        Focus.moveTo(focusAfterDeletion.get());
    }

    void delete(GameRecord game) {
        editor.delete(game, () -> report(Text.of("profile.gameDeleted")));
        showChange();
        Focus.moveTo(focusAfterDeletion.get());
    }

    private void showChange() {
        closeQuestion();
        context.reloadSaves();
        onChange.run();
    }

    private void report(String news) {
        boolean unsaved = context.documents.cannotSave();
        status.show(unsaved ? Text.of("profile.notSaved", "news", news) : news, unsaved);
    }
}

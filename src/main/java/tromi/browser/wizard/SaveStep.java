package tromi.browser.wizard;

import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.community.Publisher;
import tromi.browser.dom.Component;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.files.Clipboard;
import tromi.browser.files.FileTransfer;
import tromi.browser.files.Links;
import tromi.browser.route.VersusRoute;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.Draft;
import tromi.play.wizard.ModeLibrary;
import tromi.play.wizard.Step;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.config.Options;
import tromi.rules.json.ReadableJson;
import tromi.text.Text;

/** The editor's last step, where a mode is named, shared, copied, reset or deleted. */
final class SaveStep extends Component {
    private final WizardScreen screen;
    private final ModeLibrary library;
    private final ModeEditor editor;
    private final HTMLInputElement name = elements.input("name");
    private final HTMLInputElement description = elements.input("description");
    private final HTMLElement linkRow = elements.get("link-row");
    private final HTMLInputElement link = elements.input("link");
    private final ModeSummary summary = new ModeSummary(elements.get("summary"));
    private final HTMLElement copy;
    private final HTMLElement versus;
    private final HTMLElement reset = elements.get("reset-all");
    private final HTMLElement delete = elements.get("delete");

    SaveStep(WizardScreen screen, AppContext context, Elements elements, ModeLibrary library, ModeEditor editor) {
        super(elements);
        this.screen = screen;
        this.library = library;
        this.editor = editor;
        versus = elements.onClick(
                "versus", () -> editor.ifPlayable(mode -> context.router.go(new VersusRoute.NewMatch(mode))));
        copy = elements.onClick("copy", () -> editor.ifPlayable(mode -> copy()));
        for (HTMLElement box : List.of(name, description)) {
            Dom.onInput(box, () -> editor.change(draft -> draft.describe(name.getValue(), description.getValue())));
        }
        name.setAttribute("maxlength", String.valueOf(ModeFile.LONGEST_NAME));
        description.setAttribute("maxlength", String.valueOf(ModeFile.LONGEST_DESCRIPTION));
        link.addEventListener("focus", (Event event) -> link.select());
        elements.onClick("share", () -> editor.ifPlayable(this::share));
        elements.onClick(
                        "publish",
                        () -> editor.ifPlayable(mode -> {
                            editor.save();
                            Publisher.publish(context, editor.draft().mode(), screen.status());
                        }))
                .setHidden(context.server == null);
        elements.onClick(
                "export",
                () -> editor.ifPlayable(mode -> {
                    screen.status().say(Text.of("editor.exported"));
                    FileTransfer.save(
                            context, editor.name(), ".tromi-mode.json", ReadableJson.of(ModeFile.write(mode)));
                }));
        onSecondClick(reset, Text.of("editor.reallyResetAll"), this::resetRules);
        onSecondClick(delete, Text.of("editor.reallyDelete"), this::delete);
    }

    void begin(Draft draft) {
        name.setValue(editor.name());
        description.setValue(draft.description());
    }

    void show(Draft draft) {
        // A link that is still on show would be to the mode as it was.
        linkRow.setHidden(true);
        versus.setHidden(!draft.config().get(Options.ATTACK));
        copy.setHidden(draft.savedId() == null);
        delete.setHidden(draft.savedId() == null);
        reset.setHidden(Options.all().stream().noneMatch(draft::isChanged));
        summary.show(draft.config());
    }

    private void share(Mode mode) {
        Links.make(
                LinkFormat.MODE,
                ModeFile.writeShort(mode).toString(),
                this::showLink,
                problem -> screen.status().warn(Text.of("editor.noLink", "problem", problem)));
    }

    private void showLink(String address) {
        linkRow.setHidden(false);
        link.setValue(address);
        Focus.moveTo(link);
        String reach = Text.of("editor.linkReach", "reach", Links.base().reach().id());
        Clipboard.copy(
                link, Text.of("viewer.linkCopied"), news -> screen.status().say(news + " " + reach));
    }

    private void copy() {
        screen.store(() -> editor.begin(library.copy(editor.draft()), Step.SAVE), Text.of("editor.copied"));
        Focus.moveTo(name);
    }

    private void resetRules() {
        editor.change(Draft::resetRules);
        screen.status().say(Text.of("editor.wasReset"));
        Focus.moveTo(name);
    }

    private void delete() {
        screen.store(
                () -> {
                    library.delete(Objects.requireNonNull(editor.draft().savedId()));
                    editor.discard();
                    screen.goToStart();
                },
                Text.of("editor.deleted"));
    }

    private static void onSecondClick(HTMLElement button, String question, Runnable action) {
        ConfirmButton confirmation = new ConfirmButton(button, question);
        Dom.onClick(button, () -> {
            if (confirmation.press()) {
                action.run();
            }
        });
    }
}

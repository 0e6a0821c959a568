package tromi.browser.wizard;

import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.files.FileTransfer;
import tromi.browser.files.Links;
import tromi.browser.route.Route;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.ModeLibrary;
import tromi.play.wizard.Summary;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** Lists the modes to start from, and imports one from a file, a link or pasted JSON. */
final class StartView {
    private final WizardScreen screen;
    private final ModeLibrary library;
    private final HTMLElement list;
    private final HTMLInputElement pasteBox;

    StartView(WizardScreen screen, Elements elements, ModeLibrary library) {
        this.screen = screen;
        this.library = library;
        list = elements.get("origins");
        pasteBox = elements.input("paste");
        elements.onClick("import", () -> FileTransfer.choose(ModeFile.KIND, this::offer, screen.status()::warn));
        elements.onClick("paste-open", this::openPasted);
        Dom.onEnterKey(pasteBox, this::openPasted);
    }

    void show() {
        list.clear();
        pasteBox.setValue("");
        Modes.WITH_VERSUS.forEach(this::addButton);
        library.load().forEach(entry -> addButton(entry.item()));
        screen.show(WizardScreen.View.START, Text.of("editor.heading"), list.querySelector("button"));
    }

    private void addButton(Mode mode) {
        HTMLElement button = Dom.add(list, "button", "");
        button.setAttribute("translate", "no");
        Dom.onClick(button, () -> screen.edit(screen.newModeFrom(mode), null));
        Dom.add(button, "bdi", ModeText.name(mode));
        String about =
                mode.description().isEmpty() ? Summary.of(mode.config()).get(0).meaning() : ModeText.description(mode);
        Dom.add(button, "small", about).setAttribute("dir", "auto");
    }

    private void openPasted() {
        String text = pasteBox.getValue();
        if (LinkFormat.MODE.isLink(text)) {
            Links.open(LinkFormat.MODE, text, this::offer, screen.status()::warn);
        } else if (!text.contains("{")) {
            screen.status().warn(Text.of("editor.nothingToOpen", "mark", LinkFormat.MODE.mark()));
        } else {
            try {
                offer(text);
            } catch (FormatException e) {
                screen.status().warn(Text.of("editor.notImported", "problem", e.problem()));
            }
        }
    }

    private void offer(String file) {
        if (screen.isAt(Route.Wizard.START)) {
            screen.offer(ModeFile.parse(file));
        }
    }
}

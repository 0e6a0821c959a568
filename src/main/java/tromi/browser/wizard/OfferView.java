package tromi.browser.wizard;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.route.VersusRoute;
import tromi.play.wizard.ModeLibrary;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.text.Text;

/** Shows a mode from a link or a file. Nothing is stored until the player asks. */
final class OfferView {
    private final WizardScreen screen;
    private final ModeLibrary library;
    private final HTMLElement name;
    private final HTMLElement description;
    private final HTMLElement records;
    private final ModeSummary summary;
    private final ModePreview preview;
    private final HTMLElement play;
    private final HTMLElement save;
    private final HTMLElement versus;
    private Mode mode = Modes.TROMI;

    OfferView(WizardScreen screen, AppContext context, Elements elements, ModeLibrary library) {
        this.screen = screen;
        this.library = library;
        name = elements.get("offer-name");
        description = elements.get("offer-description");
        records = elements.get("offer-records");
        summary = new ModeSummary(elements.get("offer-summary"));
        preview = new ModePreview(elements.get("offer-picture"), context);
        play = elements.onClick("offer-play", () -> context.starter.play(mode));
        versus = elements.onClick("offer-versus", () -> context.router.go(new VersusRoute.NewMatch(mode)));
        save = elements.onClick("offer-save", this::save);
        elements.onClick("offer-edit", () -> screen.edit(mode, library.idOf(mode)));
    }

    void show(Mode offered) {
        mode = offered;
        name.setTextContent(ModeText.name(mode));
        description.setTextContent(ModeText.description(mode));
        summary.show(mode.config());
        preview.show(mode);
        versus.setHidden(!mode.config().get(Options.ATTACK));
        showWhetherSaved();
        screen.show(WizardScreen.View.OFFER, Text.of("editor.offer.heading"), play);
    }

    private void save() {
        screen.store(
                () -> {
                    if (library.idOf(mode) == null) {
                        library.add(mode);
                    }
                },
                Text.of("editor.savedNews"));
        showWhetherSaved();
    }

    private void showWhetherSaved() {
        library.load();
        String savedId = library.idOf(mode);
        records.setTextContent(library.recordsNote(mode, savedId));
        save.setTextContent(Text.of(savedId == null ? "editor.save" : "editor.saved"));
        Dom.setUsable(save, savedId == null);
    }
}

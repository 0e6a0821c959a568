package tromi.browser.wizard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Links;
import tromi.browser.route.Route;
import tromi.play.input.MenuCommand;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.Draft;
import tromi.play.wizard.ModeLibrary;
import tromi.play.wizard.Step;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** The mode wizard. It shows one view at a time, and asks before it drops unsaved changes. */
public final class WizardScreen extends Screen<Route.Wizard> {
    private final ModeLibrary library = new ModeLibrary(context.documents, context.platform);
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement back = elements.get("back");
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLElement unsavedName = elements.get("unsaved-name");
    private final StartView start = new StartView(this, elements, library);
    private final OfferView offer = new OfferView(this, context, elements, library);
    private final ModeEditor editor = new ModeEditor(this, context, elements, library);
    private final HTMLElement keepEditing = elements.onClick("unsaved-edit", editor::show);
    private View view = View.START;
    private HTMLElement firstControl = back;
    private Runnable afterAnswer = () -> {};

    /** The markup marks each with its name, as {@code data-view}. */
    enum View {
        START,
        /** Empty, while a link is unpacked. */
        WAITING,
        OFFER,
        EDITOR,
        UNSAVED
    }

    public WizardScreen(AppContext context) {
        super(context, "wizard");
        elements.onClick(
                "unsaved-save",
                () -> editor.ifPlayable(mode -> {
                    if (editor.save()) {
                        afterAnswer.run();
                    }
                }));
        elements.onClick("unsaved-discard", () -> {
            editor.discard();
            afterAnswer.run();
        });
    }

    @Override
    protected void onEnter(Route.Wizard route) {
        library.load();
        Draft stored = library.recall();
        if (stored != null && !editor.draft().hasUnsavedChanges()) {
            editor.load(stored);
        }
        if (!route.ownFragment().isEmpty()) {
            openLink(route);
        } else if (route.step() != null && editor.draft().hasUnsavedChanges()) {
            editor.show(route.step());
        } else if (route.step() == null && route.mode() != null) {
            offer.show(route.mode());
        } else {
            afterAsking(() -> open(route));
        }
    }

    @Override
    protected boolean isStale() {
        return view == View.WAITING;
    }

    @Override
    protected HTMLElement onShow() {
        return firstControl;
    }

    @Override
    protected void onBack() {
        switch (view) {
            case UNSAVED -> editor.show();
            case EDITOR -> afterAsking(super::onBack);
            default -> super.onBack();
        }
    }

    /** With nothing in focus, Enter must not press a control of a view that has since been hidden. */
    @Override
    protected void onChoice(MenuCommand command) {
        if (Dom.all(root(), ":is(button, input):focus").isEmpty()) {
            Focus.moveTo(firstControl);
        }
        super.onChoice(command);
    }

    void offer(Mode mode) {
        context.router.go(Route.Wizard.offering(mode));
    }

    /** Goes on to the editor with this mode, which has an id in the library if it is saved. */
    void edit(Mode mode, @Nullable String savedId) {
        afterAsking(() -> context.router.go(Route.Wizard.editor(mode, savedId, Step.FIELD)));
    }

    /** A new mode with the rules of another. */
    Mode newModeFrom(Mode origin) {
        String name = ModeText.name(origin);
        boolean prefixed = name.startsWith(Text.of("editor.newName", "mode", ""));
        return Draft.from(origin, library.freeName(prefixed ? name : Text.of("editor.newName", "mode", name)))
                .mode();
    }

    /** Returns to the list of modes if the player came from it, so that it is not in the history twice. */
    void goToStart() {
        if (!context.router.trailHas(Route.Wizard.START::equals)) {
            context.router.replace(Route.Wizard.START);
        }
        while (!isAt(Route.Wizard.START)) {
            context.router.back();
        }
    }

    /** A link unpacks in its own time, and the player may have gone elsewhere by then. */
    boolean isAt(Route.Wizard route) {
        return route.equals(context.router.current());
    }

    /** Changes the library and shows the message, unless the change is refused. Says whether it was made. */
    boolean store(Runnable change, String message) {
        try {
            change.run();
        } catch (FormatException e) {
            status.warn(Text.of(e.problem()));
            return false;
        }
        boolean cannotSave = context.documents.cannotSave();
        status.show(cannotSave ? Text.of("editor.cannotSave") : message, cannotSave);
        context.reloadSaves();
        return true;
    }

    StatusLine status() {
        return status;
    }

    void show(View shown, String title, HTMLElement focus) {
        view = shown;
        firstControl = focus;
        String name = Ascii.camelCase(shown);
        root().setAttribute("data-view", name);
        Dom.all(root(), "[data-view]").forEach(part -> part.setHidden(!name.equals(part.getAttribute("data-view"))));
        heading.setAttribute("translate", shown == View.EDITOR ? "no" : "yes");
        setHeading(title);
        status.clear();
        Focus.moveTo(focus);
    }

    boolean isEditing() {
        return view == View.EDITOR;
    }

    void setHeading(String title) {
        heading.setTextContent(title);
        updateTitle();
    }

    private void open(Route.Wizard route) {
        Mode builtIn = Modes.withId(route.modeId());
        Mode saved = route.modeId().isEmpty() ? null : library.get(route.modeId());
        if (route.mode() != null) {
            editor.begin(Draft.of(route.mode(), null), Objects.requireNonNull(route.step()));
        } else if (builtIn != null) {
            editor.begin(Draft.of(newModeFrom(builtIn), null), Step.FIELD);
        } else if (saved != null) {
            editor.begin(Draft.of(saved, route.modeId()), route.step() == null ? Step.SAVE : route.step());
        } else if (route.modeId().isEmpty()) {
            start.show();
        } else {
            context.router.showMissing(Text.of("editor.missing"));
        }
    }

    private void openLink(Route.Wizard route) {
        show(View.WAITING, Text.of("editor.openingLink"), back);
        Links.open(
                LinkFormat.MODE,
                route.ownFragment(),
                file -> {
                    if (isAt(route)) {
                        offer.show(ModeFile.parse(file));
                    }
                },
                refusal -> {
                    if (isAt(route)) {
                        context.router.setAddress(Route.Wizard.START);
                        start.show();
                        status.warn(refusal);
                    }
                });
    }

    private void afterAsking(Runnable action) {
        if (editor.draft().hasUnsavedChanges()) {
            afterAnswer = action;
            unsavedName.setTextContent(editor.name());
            show(View.UNSAVED, Text.of("editor.unsaved.heading"), keepEditing);
        } else {
            action.run();
        }
    }
}

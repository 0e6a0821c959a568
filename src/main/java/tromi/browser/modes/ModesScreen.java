package tromi.browser.modes;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.FieldPicture;
import tromi.browser.community.GalleryRoute;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.play.viewer.ModeScene;
import tromi.play.words.ModeText;
import tromi.player.Player;
import tromi.player.settings.Action;
import tromi.player.store.SavedItems;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The built-in modes and the player's own, each with a picture and its best game. */
public final class ModesScreen extends Screen<Route.ModeList> {
    private final SavedItems<Mode> savedModes = SavedItems.ofModes(context.documents, context.platform);
    private final HTMLElement classic = elements.get("classic");
    private final HTMLElement modern = elements.get("modern");
    private final HTMLElement own = elements.get("own");
    private final HTMLElement ownSection = elements.get("own-section");
    private final HTMLElement make = link("make", Route.Wizard.START);
    private final HTMLElement practice = elements.onClick("practice", () -> setPractising(!this.practising));

    /** Rows are reused, so that the focus can return to a button in one. */
    private final Map<String, Row> rows = new HashMap<>();

    private boolean practising;

    public ModesScreen(AppContext context) {
        super(context, "modes");
        link("daily", new Route.Daily());
        link("bot", new Route.Bot());
        link("gallery", new GalleryRoute()).setHidden(context.server == null);

        context.legend.follow(elements.get("keys"), Modes.MODERN, Action.RESTART);
    }

    @Override
    protected void onEnter(Route.ModeList route) {
        // Or a game that was meant to count might not.
        setPractising(false);
    }

    @Override
    protected HTMLElement onShow() {
        classic.clear();
        modern.clear();
        own.clear();
        Modes.ALL.forEach(mode -> addRow(mode.config().get(Options.HOLD) ? modern : classic, mode.id(), mode));
        savedModes.entries().forEach(entry -> addRow(own, entry.id(), entry.item()));
        ownSection.setHidden(!own.hasChildNodes());
        return classic.querySelector("button");
    }

    @Override
    protected void onSavesChanged() {
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        onShow();
        Focus.moveTo(focused.getOffsetWidth() > 0 ? focused : make);
    }

    private void addRow(HTMLElement list, String id, Mode mode) {
        list.appendChild(rows.computeIfAbsent(id, Row::new).show(mode));
    }

    private void setPractising(boolean now) {
        practising = now;
        Dom.setChecked(practice, now);
    }

    /** A button that plays a mode, and one that edits it. */
    private final class Row {
        private final Elements parts = new Elements(Page.instantiate("modes-row"));
        private final HTMLElement name = parts.get("name");
        private final HTMLElement best = parts.get("best");
        private final HTMLElement description = parts.get("description");
        private final FieldPicture picture = new FieldPicture(parts.get("picture"));
        private final HTMLElement edit;
        private Mode mode = Modes.TROMI;

        Row(String id) {
            Display.onResize(parts.get("picture"), this::drawPicture);
            edit = parts.onClick("edit", () -> context.router.go(new Route.Wizard(id, "")));
            parts.onClick("play", () -> {
                if (practising) {
                    context.router.go(new Route.Practice(mode));
                } else {
                    context.starter.play(mode);
                }
            });
        }

        HTMLElement show(Mode shown) {
            mode = shown;
            Player player = context.players.current();
            String figure = player == null ? "" : ModeText.best(player, mode);
            name.setTextContent(ModeText.name(mode));
            best.setTextContent(figure.isEmpty() ? "" : Text.of("modes.best", "best", figure));
            description.setTextContent(ModeText.description(mode));
            edit.setAttribute("aria-label", Text.of("modes.editMode", "mode", ModeText.name(mode)));
            parts.get("scene").setAttribute("data-scene", Ascii.idOf(ModeScene.of(mode.config())));
            return parts.root();
        }

        private void drawPicture() {
            ModeConfig config = mode.config();
            picture.draw(ModeScene.of(config).field(), context.appearance.look().under(config.get(Options.ROTATION)));
        }
    }
}

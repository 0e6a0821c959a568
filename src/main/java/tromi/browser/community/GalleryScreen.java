package tromi.browser.community;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.board.BoardView;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.leaderboard.api.GalleryMode;
import tromi.play.wizard.Summary;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.store.SavedItems;
import tromi.rules.Mode;
import tromi.text.Text;

/** The modes that players have published, and the way to add one's own. */
public final class GalleryScreen extends ServerScreen<GalleryRoute> {
    private final SectionTabs sections = new SectionTabs(context, elements, "to-gallery");
    private final ChoiceButtons<Boolean> order = new ChoiceButtons<>(elements.get("order"), () -> turnTo(0));
    private final PageButtons pages = new PageButtons(elements.get("pages"), GalleryMode.PAGE, this::turnTo);
    private final PreviewPlayer player = new PreviewPlayer(context);
    private final HTMLElement list = elements.get("list");
    private final HTMLElement empty = elements.get("empty");
    private final HTMLElement ownSection = elements.get("own-section");
    private final HTMLElement own = elements.get("own");
    private final HTMLElement publish = elements.onClick("publish", () -> showOwn(this.ownSection.isHidden()));

    /** They are reused, as a board is never taken down. */
    private final List<Card> cards = new ArrayList<>();

    private int offset;

    public GalleryScreen(AppContext context) {
        super(context, "gallery");
        link("make", Route.Wizard.START);
        order.show(List.of(false, true), mostPlayed -> Text.of(mostPlayed ? "gallery.mostPlayed" : "gallery.newest"));
    }

    @Override
    void begin(GalleryRoute route) {
        offset = 0;
    }

    @Override
    void load() {
        sections.show(api(), ownName());
        showOwn(false);
        status.clear();
        turnTo(offset);
    }

    @Override
    HTMLElement firstControl() {
        return sections.current();
    }

    @Override
    protected void onHide() {
        super.onHide();
        player.stop();
    }

    private void turnTo(int first) {
        offset = first;
        get(
                "modes?order=" + (order.chosen() ? "played" : "new") + "&offset=" + offset,
                json -> json.objects("modes").stream()
                        .limit(GalleryMode.PAGE)
                        .map(GalleryMode::read)
                        .toList(),
                this::show);
    }

    private void show(List<GalleryMode> modes) {
        while (cards.size() < modes.size()) {
            cards.add(new Card());
        }
        for (int place = 0; place < cards.size(); place++) {
            cards.get(place).parts.root().setHidden(place >= modes.size());
            if (place < modes.size()) {
                cards.get(place).show(modes.get(place));
            }
        }
        empty.setHidden(!modes.isEmpty());
        Dom.updateText(empty, Text.of(offset == 0 ? "gallery.empty" : "live.noMore"));
        pages.show(offset, modes.size());
        player.play(cards.stream().limit(modes.size()).map(card -> card.preview).toList());
    }

    private void showOwn(boolean expanded) {
        publish.setAttribute("aria-expanded", "" + expanded);
        ownSection.setHidden(!expanded);
        own.clear();
        if (expanded) {
            for (SavedItems.Entry<Mode> saved :
                    SavedItems.ofModes(context.documents, context.platform).entries()) {
                String label = Text.of("gallery.publishNamed", "mode", Labels.isolated(ModeText.name(saved.item())));
                Dom.onClick(Dom.add(own, "button", label), () -> Publisher.publish(context, saved.item(), status));
            }
        }
    }

    private final class Card {
        private final Elements parts = new Elements(Page.instantiate("gallery-card"));
        private final MovingPreview preview =
                new MovingPreview(parts.get("picture"), BoardView.Detail.FIELD_ONLY, context);
        private String id = "";

        Card() {
            list.appendChild(parts.root());
            Dom.onClick(parts.root(), () -> context.router.go(new GalleryModeRoute(id)));
        }

        void show(GalleryMode published) {
            Mode mode = published.mode();
            id = mode.id();
            NameBadge.tint(parts.root(), id);
            Dom.updateText(parts.get("name"), ModeText.name(mode));
            Dom.updateText(
                    parts.get("description"),
                    mode.description().isEmpty()
                            ? Summary.of(mode.config()).get(0).meaning()
                            : ModeText.description(mode));
            Dom.updateText(
                    parts.get("byline"),
                    Text.of("gallery.byline", "name", Labels.isolated(published.author()), "count", published.games()));
            preview.show(mode);
        }
    }
}

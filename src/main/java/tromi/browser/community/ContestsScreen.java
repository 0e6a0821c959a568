package tromi.browser.community;

import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.play.community.ContestText;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The contests that are open, to come and over. */
public final class ContestsScreen extends ServerScreen<ContestsRoute> {
    private final SectionTabs sections = new SectionTabs(context, elements, "to-contests");
    private final HTMLElement empty = elements.get("empty");
    private final List<Group> groups =
            Stream.of(ContestText.Phase.values()).map(this::groupOf).toList();
    private List<Contest> contests = List.of();
    private long serverAhead;
    private int timer;

    private record Group(ContestText.Phase phase, HTMLElement section, ItemList<Contest> list) {}

    public ContestsScreen(AppContext context) {
        super(context, "contests");
        link("new", new NewContestRoute(Modes.TROMI));
    }

    @Override
    void begin(ContestsRoute route) {
        contests = List.of();
    }

    @Override
    void load() {
        sections.show(api(), ownName());
        get(
                "contests",
                json -> json.objects("contests").stream().map(Contest::read).toList(),
                listed -> {
                    contests = listed;
                    serverAhead = listed.isEmpty() ? 0 : listed.get(0).now() - context.platform.now();
                    empty.setHidden(!listed.isEmpty());
                    showGroups();
                    Window.clearInterval(timer);
                    timer = Window.setInterval(this::showGroups, 1000);
                });
    }

    @Override
    HTMLElement firstControl() {
        return sections.current();
    }

    @Override
    protected void onHide() {
        super.onHide();
        Window.clearInterval(timer);
    }

    private Group groupOf(ContestText.Phase phase) {
        HTMLElement section = elements.get(Ascii.idOf(phase));
        return new Group(phase, section, new ItemList<>(section.querySelector("ul"), Contest::id, Card::new));
    }

    private long now() {
        return context.platform.now() + serverAhead;
    }

    private void showGroups() {
        long now = now();
        for (Group group : groups) {
            List<Contest> members = contests.stream()
                    .filter(contest -> ContestText.Phase.of(contest.rules(), now) == group.phase())
                    .toList();
            group.list().show(members);
            group.section().setHidden(members.isEmpty());
        }
    }

    private final class Card implements ItemList.View<Contest> {
        private final Elements parts = new Elements(Page.instantiate("contest-card"));
        private final HTMLElement label = parts.get("clock-label");
        private final HTMLElement clock = parts.get("clock");
        private String id = "";

        Card() {
            Dom.onClick(parts.root(), () -> context.router.go(new ContestRoute(id)));
        }

        @Override
        public HTMLElement root() {
            return parts.root();
        }

        @Override
        public void show(Contest contest) {
            ContestRules rules = contest.rules();
            if (id.isEmpty()) {
                id = contest.id();
                NameBadge.tint(root(), id);
                parts.get("title").setTextContent(rules.title());
                parts.get("byline").setTextContent(ContestText.byline(contest));
                parts.get("terms")
                        .setTextContent(Text.of(
                                "contest.terms",
                                "tries",
                                ContestText.tries(rules.tries()),
                                "pieces",
                                ContestText.pieces(rules.oneSeed())));
            }
            Dom.updateText(label, ContestText.clockLabel(rules, now()));
            Dom.updateText(clock, ContestText.countdown(rules, now()));
        }
    }
}

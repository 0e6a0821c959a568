package tromi.browser.viewer;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.community.PlayerRoute;
import tromi.browser.community.ReportButton;
import tromi.browser.community.ReportRoute;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.files.FileTransfer;
import tromi.browser.files.Links;
import tromi.leaderboard.api.ModerationKind;
import tromi.play.share.LinkBase;
import tromi.play.viewer.ReplayText;
import tromi.play.words.ModeText;
import tromi.replay.Replay;
import tromi.text.Formats;
import tromi.text.Text;

/** What the viewer tells of a replay, and the ways to pass it on. */
final class ReplayCard {

    private final AppContext context;
    private final StatusLine status;
    private final Map<HTMLElement, Function<Replay, String>> facts = new LinkedHashMap<>();
    private final HTMLInputElement link;
    private final HTMLElement save;

    private final HTMLElement playerPage;
    private final ReportButton report;
    private @Nullable Replay shown;
    private String serverId = "";

    ReplayCard(AppContext context, Elements elements, StatusLine status) {

        this.context = context;
        this.status = status;
        playerPage = elements.onClick("player-page", () -> context.router.go(new PlayerRoute(replay().name())));
        report = new ReportButton(context, elements.get("report"));
        link = elements.input("link");
        link.addEventListener("focus", (Event event) -> link.select());
        elements.onClick("share", this::share);
        save = elements.onClick("save", () -> FileTransfer.saveReplay(context, replay()));

        facts.put(elements.get("name"), Replay::name);
        facts.put(elements.get("mode"), replay -> ModeText.name(replay.setup().mode()));
        facts.put(elements.get("result"), ReplayText::result);
        facts.put(elements.get("course"), replay -> ReplayText.summary(replay.claim()));
        facts.put(elements.get("date"), replay -> Text.date(replay.time(), Formats.DateStyle.LOCAL_MINUTE));
        facts.put(elements.get("seed"), replay -> ReplayText.seed(replay.setup()));
        facts.put(elements.get("help"), replay -> ReplayText.assists(replay.setup()));
        facts.put(
                elements.get("handling"),
                replay -> ReplayText.handlingNote(replay.setup(), context.settings.handling()));
    }

    /** For the replays that follow: the community server's id of the game, or empty if it came from elsewhere. */
    void setServerId(String id) {
        serverId = id;
    }

    String serverId() {
        return serverId;
    }

    void show(Replay replay) {
        shown = replay;
        facts.forEach((element, fact) -> element.setTextContent(fact.apply(replay)));
        link.setHidden(true);
        playerPage.setHidden(serverId.isEmpty());
        String label = ReplayLink.label(replay);
        report.show(serverId.isEmpty() ? null : new ReportRoute(ModerationKind.HIDE_GAME, serverId, label));
    }

    private void share() {
        ReplayLink.make(context, replay(), serverId, this::offerLink, problem -> tell(problem, true));
    }

    private void offerLink(String address, String advice) {
        link.setHidden(false);
        link.setValue(address);
        Clipboard.copy(link, Text.of("viewer.linkCopied"), news -> {
            tell((news + " " + advice).trim(), false);
            if (serverId.isEmpty() && Links.base().reach() == LinkBase.Reach.THIS_COMPUTER) {
                Focus.moveTo(save);
            }
        });
    }

    private void tell(String news, boolean warning) {
        status.show(news, warning);
        Focus.reveal(status.element());
    }

    private Replay replay() {
        return Objects.requireNonNull(shown);
    }
}

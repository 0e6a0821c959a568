package tromi.browser.community;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.route.Route;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.BoardQuery;
import tromi.play.community.ContestPoller;
import tromi.play.community.ContestText;
import tromi.play.community.Failure;
import tromi.play.community.LiveText;
import tromi.player.Player;
import tromi.rules.json.Ascii;
import tromi.text.Formats;
import tromi.text.Text;

/** A contest: Play, the countdown and the standings. */
public final class ContestScreen extends ServerScreen<ContestRoute> implements ContestPoller.Listener {

    private final ContestClock clock = new ContestClock(elements, this::showTime);
    private final SliceView slice = new SliceView(context, elements, this::turnTo);
    private final ReportButton report = new ReportButton(context, elements.get("report"));
    private final HTMLElement title = elements.get("title");
    private final HTMLElement caption = elements.get("caption");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement freshness = elements.get("freshness");
    private final HTMLElement note = elements.get("note");
    private final HTMLElement play = elements.onClick("play", this::play);
    private BoardQuery query = new BoardQuery(BoardRoute.FIRST.board());
    private @Nullable Contest contest;
    private String winners = "";
    private boolean unfinished;

    /** The countdown waits for the server's time. */
    private boolean answered;

    public ContestScreen(AppContext context) {
        super(context, "contest");
        ContestSharing.connect(context, this, elements, this::contest);
        elements.onClick(
                "rules",
                () -> context.router.go(new Route.Guide(contest().rules().mode())));
    }

    @Override
    void begin(ContestRoute route) {
        query = new BoardQuery(BoardId.of(GameCategory.CONTEST, route.id()));
        contest = null;
        winners = "";
        title.setTextContent(Text.of("contest.heading"));
    }

    @Override
    void load() {
        unfinished = hasUnfinishedTry();
        Dom.updateText(play, Text.of(unfinished ? "title.continue" : "title.play"));
        turnTo(query.offset());
    }

    @Override
    protected void onHide() {
        super.onHide();
        clock.stop();
    }

    @Override
    public void onStandings(Contest latest, BoardSlice standings) {
        boolean first = contest == null;
        contest = latest;
        answered = true;
        winners = standings.offset() == 0 ? ContestText.winners(standings.rows()) : winners;
        showLoaded(() -> {
            if (first) {
                describe(latest);
            }
            showTime();
            showFreshness(true);
            Dom.updateText(standing, LiveText.standing(standings, ownName()));
            String ifEmpty = Text.of(
                    "contest.noGames", "phase", Ascii.camelCase(ContestText.Phase.of(latest.rules(), latest.now())));
            slice.show(standings, false, ownName(), ifEmpty, latest.now());
            report.show(new ReportRoute(
                    ModerationKind.HIDE_CONTEST, latest.id(), latest.rules().title()));
        });
        if (first) {
            lead(play);
        }
    }

    /** Standings that are on show stay there while the server is away. */
    @Override
    public void onFailure(Failure failure) {
        if (isLoaded() && failure.isPassing()) {
            showFreshness(false);
        } else {
            showFailure(failure);
        }
    }

    private void turnTo(int offset) {
        query = query.from(offset);
        answered = false;
        clock.start(new ContestPoller(api(), context.platform::now, query, ownName(), this));
    }

    private void describe(Contest shown) {
        ContestRules rules = shown.rules();
        title.setTextContent(rules.title());
        updateTitle();
        NameBadge.tint(root(), shown.id());
        Map.of(
                        "byline",
                        ContestText.byline(shown),
                        "starts",
                        Text.date(rules.starts(), Formats.DateStyle.LOCAL_MINUTE),
                        "ends",
                        Text.date(rules.ends(), Formats.DateStyle.LOCAL_MINUTE),
                        "tries",
                        ContestText.tries(rules.tries()),
                        "pieces",
                        ContestText.pieces(rules.oneSeed()))
                .forEach((ref, text) -> elements.get(ref).setTextContent(text));
    }

    private void showFreshness(boolean fresh) {
        Dom.setClass(freshness, "stale", !fresh);
        Dom.updateText(freshness, Text.of(fresh ? "contest.live" : "contest.reconnecting"));
    }

    private void showTime() {
        Contest shown = contest;
        if (shown != null && answered) {
            long now = clock.show(shown.rules());
            boolean ended = now >= shown.rules().ends();
            boolean isFinal = shown.now() >= shown.rules().ends();
            Dom.setUsable(play, unfinished || ContestText.canPlay(shown, now));
            String advice = unfinished && !ended ? Text.of("contest.unfinished") : ContestText.playNote(shown, now);
            Dom.updateText(note, isFinal ? winners : advice);
            Dom.updateText(caption, Text.of(isFinal ? "contest.finalStandings" : "contest.standings"));
            if (ended && !Dom.all(root(), "[data-ref=play]:focus").isEmpty()) {
                Focus.moveTo(back);
            }
            play.setHidden(ended);
        }
    }

    private void play() {
        if ("false".equals(play.getAttribute("aria-disabled"))) {
            status.clear();
            ContestStart.play(context, contest(), this::warn);
        }
    }

    private boolean hasUnfinishedTry() {
        Player player = context.players.current();
        return player != null
                && context.players.savedGames().latestThat(player, saved -> {
                            Ticket ticket = GameSession.ticketIn(saved.startedAs());
                            return ticket != null && ticket.board().equals(query.board());
                        })
                        != null;
    }

    private Contest contest() {
        return Objects.requireNonNull(contest);
    }
}

package tromi.browser.community;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.Failure;
import tromi.play.community.TriesText;
import tromi.text.Text;

/** "Play again" on the results of a contest's try, which says what it would use up. */
public final class ContestRetry {
    private final AppContext context;
    private final HTMLElement label;
    private final HTMLElement remark;
    /** Empty after any other game. */
    private String contestId = "";
    /** Null until the server has said how many tries are left. */
    private @Nullable Contest contest;

    public ContestRetry(AppContext context, HTMLElement label, HTMLElement remark) {
        this.context = context;
        this.label = label;
        this.remark = remark;
    }

    public void show(GameSession session) {
        Ticket ticket = session.ticket();
        String id = ticket != null && session.isDealtFor(GameCategory.CONTEST)
                ? ticket.board().subject()
                : "";
        contestId = id;
        contest = null;
        label.setTextContent(Text.of(id.isEmpty() ? "results.again" : "join.toContest"));
        if (!id.isEmpty() && context.server != null) {
            context.server
                    .api()
                    .get(
                            "contests/" + id,
                            Contest::read,
                            answer -> {
                                if (contestId.equals(id)) {
                                    contest = answer;
                                    label.setTextContent(TriesText.again(answer));
                                    remark.setTextContent(TriesText.remark(answer));
                                }
                            },
                            failure -> {});
        }
    }

    public boolean isShown() {
        return !contestId.isEmpty();
    }

    /** Whether a press costs nothing, so that the restart key may stand for it. */
    public boolean isFree() {
        return !isShown() || (contest != null && contest.rules().tries() == 0);
    }

    public void press() {
        if (contest != null && TriesText.allowsTry(contest)) {
            ContestStart.play(context, contest, this::onFailure);
        } else {
            openContest(context, contestId);
        }
    }

    static void openContest(AppContext context, String id) {
        ContestRoute route = new ContestRoute(id);
        if (context.router.trailHas(route::equals)) {
            context.router.replaceLatest(ContestRoute.class, route);
        } else {
            context.router.go(route);
        }
    }

    private void onFailure(Failure failure) {
        context.notices.tell(failure.sentence());
        if (!failure.isPassing() && isShown()) {
            contest = null;
            label.setTextContent(Text.of("join.toContest"));
        }
    }
}

package tromi.browser.review;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.LossBreakdown;
import tromi.bot.coach.Review;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.browser.worker.BotWorker;
import tromi.play.coach.Target;
import tromi.play.coach.TimeText;
import tromi.play.jobs.JobQueue;
import tromi.play.jobs.ReviewJob;
import tromi.play.viewer.ReplayText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.text.Text;

/** The review of a game, which a worker makes while the screen is showing. */
public final class ReviewScreen extends Screen<Route.Review> implements JobQueue.Listener<Review> {
    private final BotWorker worker = new BotWorker("review");
    private final BreakdownView breakdown = new BreakdownView(elements);
    private final HabitView habits = new HabitView(elements);
    private final TimeView time = new TimeView(elements);
    private final FindingView finding = new FindingView(context, elements);
    private final FindingTabs tabs = new FindingTabs(elements, finding);
    private final HTMLElement lead = elements.get("lead");
    private final HTMLElement points = elements.get("breakdown");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement mode = elements.get("mode");
    private final HTMLElement course = elements.get("course");
    private final HTMLElement status = elements.get("status");
    private final HTMLElement progress = elements.get("progress");
    private final HTMLElement back = elements.get("back");
    private final HTMLElement puzzles = elements.onClick("puzzles", this::makePuzzles);

    private @Nullable GameRef game;
    private @Nullable Replay replay;

    /** The file of the game whose review is on show. Empty if none is. */
    private String reviewed = "";

    public ReviewScreen(AppContext context) {
        super(context, "review");
        elements.onClick("again", () -> {
            ask();
            Focus.moveTo(back);
        });
    }

    @Override
    protected void onEnter(Route.Review route) {
        game = route.game();
        replay = subject();
        if (replay == null) {
            context.router.showMissing(Text.of("missing.replay"));
            return;
        }
        name.setTextContent(Labels.name(replay.name()));
        mode.setTextContent(ModeText.name(replay.setup().mode()));
        course.setTextContent(ReplayText.summary(replay));
    }

    @Override
    protected HTMLElement onShow() {
        if (reviewed.equals(file())) {
            finding.draw();
        } else {
            ask();
        }
        return back;
    }

    @Override
    protected void onHide() {
        worker.stop();
        finding.stop();
    }

    @Override
    public void onProgress(double share) {
        progress.setAttribute("value", String.valueOf(share));
    }

    @Override
    public void onAnswer(Review review) {
        worker.stop();
        reviewed = file();
        LossBreakdown losses = review.pieces() == 0 ? null : review.breakdown();
        setState("done", Text.of("reviewScreen.ready"));
        Target target = Target.of(replay(), context.players.players());
        String timeFirst = TimeText.lead(review.time(), replay());
        lead.setTextContent((timeFirst + " " + (losses == null ? "" : target.sentence())).trim());
        points.setHidden(losses == null);
        if (losses != null) {
            habits.show(losses, target.gap());
            breakdown.show(losses);
        }
        time.show(review.time());
        puzzles.setHidden(review.mistakes().isEmpty());
        finding.open(new Playback(replay()));
        tabs.show(review, !timeFirst.isEmpty());
    }

    @Override
    public void onFailure(String reason) {
        setState("failed", reason);
    }

    private void makePuzzles() {
        context.router.go(new Route.Puzzles(game));
    }

    private void ask() {
        reviewed = "";
        setState("working", Text.of("reviewScreen.working"));

        onProgress(0);
        worker.ask(new ReviewJob(replay()), this);
    }

    private void setState(String state, String news) {
        root().setAttribute("data-state", state);
        status.setTextContent(news);
        Dom.setClass(status, "unseen", !reviewed.isEmpty());
    }

    private String file() {
        return ReplayFile.write(replay()).toString();
    }

    private Replay replay() {
        return Objects.requireNonNull(replay);
    }
}

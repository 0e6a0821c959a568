package tromi.browser.game;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Elements;
import tromi.browser.route.Route;
import tromi.browser.stats.SectionTable;
import tromi.browser.stats.TechniquePanel;
import tromi.play.GameSession;
import tromi.play.learn.FinesseCourse;
import tromi.play.stats.BestGames;
import tromi.player.GameRecord;

/** The foot of the results: technique, the sections and the curves. */
final class ResultDetails {
    /** The best game may have to be replayed, so the results get their first frame before that. */
    private static final int DELAY_MILLIS = 50;

    private final BestGames bestGames;
    private final ScoreChart chart;
    private final SectionTable sections;
    private final TechniquePanel technique;
    private int timer;

    ResultDetails(AppContext context, Elements elements) {
        bestGames = context.games.bestGames();
        chart = new ScoreChart(elements);
        sections = new SectionTable(elements, context.starter::practise);
        technique = new TechniquePanel(elements, () -> context.router.go(new Route.Drill(FinesseCourse.ID)));
    }

    /** All of it takes its place at once, so that no button moves when the comparisons arrive. */
    void show(GameSession session) {
        GameRecord best = BestGames.recordFor(session);
        technique.show(session.game().placed() == 0 ? null : session.stats().technique());
        sections.show(session, best != null);
        chart.begin(session, best != null && session.isRanked());
        Window.clearTimeout(timer);
        timer = Window.setTimeout(() -> compare(session, best), DELAY_MILLIS);
    }

    private void compare(GameSession session, @Nullable GameRecord record) {
        int asked = timer;
        bestGames.load(record, best -> {
            if (asked == timer) {
                sections.compare(session.stats(), best);
                chart.draw(session.stats(), session.isRanked() ? best : null);
            }
        });
    }
}

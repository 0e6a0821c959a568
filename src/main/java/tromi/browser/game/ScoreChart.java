package tromi.browser.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.play.GameSession;
import tromi.play.stats.GameStats;
import tromi.play.viewer.ScoreCurves;
import tromi.rules.GameClock;
import tromi.text.Text;

/** The results' curves: the game's, beside that of the player's best other game. */
final class ScoreChart {
    private final HTMLElement figure;
    private final HTMLElement caption;
    private final HTMLElement name;
    private final HTMLElement values;
    private final HTMLElement times;
    private final List<Element> curves;
    private String count = "";

    ScoreChart(Elements elements) {
        figure = elements.get("chart");
        caption = elements.get("caption");
        name = elements.get("chart-name");
        values = elements.get("chart-values");
        times = elements.get("chart-times");
        curves = List.of(elements.any("curve"), elements.any("curve-best"));
    }

    /** Takes its place, as yet empty, unless the game cleared no line. */
    void begin(GameSession session, boolean withBest) {
        curves.forEach(curve -> curve.removeAttribute("points"));
        figure.setHidden(session.isTrial()
                || session.game().placed() == 0
                || session.game().lines() == 0);
        count = session.mode().config().hasScore() ? "score" : "lines";
        name.setTextContent(Text.of("stat." + count));
        values.clear();
        times.clear();
        describe(withBest);
    }

    void draw(GameStats game, @Nullable GameStats best) {
        describe(best != null);
        ScoreCurves chart = ScoreCurves.of(best == null ? List.of(game) : List.of(game, best));
        Dom.add(values.clear(), "span", Text.number(chart.most()));
        Dom.add(values, "span", Text.number(0));
        times.clear();
        List.of(0, chart.frames() / 2, chart.frames()).forEach(frame -> Dom.add(times, "span", GameClock.plain(frame)));
        List<String> points = chart.points();
        for (int place = 0; place < points.size(); place++) {
            curves.get(place).setAttribute("points", points.get(place));
        }
    }

    private void describe(boolean withBest) {
        caption.setTextContent(Text.of(withBest ? "results.chartWithBest" : "results.chart", "count", count));
    }
}

package tromi.browser.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Elements;
import tromi.play.GameSession;
import tromi.play.stats.GameStats;
import tromi.play.viewer.ScoreCurves;
import tromi.text.Text;

/** The results' curves: the game's, beside that of the player's best other game. */
final class ScoreChart {
    private final HTMLElement figure;
    private final HTMLElement caption;
    private final List<Element> curves;
    private String count = "";

    ScoreChart(Elements elements) {
        figure = elements.get("chart");
        caption = elements.get("caption");
        curves = List.of(elements.any("curve"), elements.any("curve-best"));
    }

    /** Takes its place, as yet empty, unless the game cleared no line. */
    void begin(GameSession session, boolean withBest) {
        curves.forEach(curve -> curve.removeAttribute("points"));
        figure.setHidden(session.isTrial()
                || session.game().placed() == 0
                || session.game().lines() == 0);
        count = session.mode().config().hasScore() ? "score" : "lines";
        describe(withBest);
    }

    void draw(GameStats game, @Nullable GameStats best) {
        describe(best != null);
        List<String> points = ScoreCurves.of(best == null ? List.of(game) : List.of(game, best));
        for (int place = 0; place < points.size(); place++) {
            curves.get(place).setAttribute("points", points.get(place));
        }
    }

    private void describe(boolean withBest) {
        caption.setTextContent(Text.of(withBest ? "results.chartWithBest" : "results.chart", "count", count));
    }
}

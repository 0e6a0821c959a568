package tromi.browser.records;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.play.words.Figures;
import tromi.player.history.PlayerTotals;
import tromi.player.history.Skill;
import tromi.player.history.Stretch;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** One {@link Skill}: its recent value, its value before that, and a small chart of its whole history. */
final class TrendChart {
    private static final int RECENT_GAMES = 10;
    private static final int MOST_POINTS = 30;

    private final Skill skill;
    private final HTMLElement recentValue;
    private final HTMLElement comparison;
    private final Element picture;
    private final Element line;
    private final HTMLElement high;
    private final HTMLElement low;
    private final HTMLElement gameCount;

    TrendChart(Elements profile, Skill skill) {
        this.skill = skill;
        Elements elements = new Elements(Page.instantiate("trend"));
        profile.get("profile-trends").appendChild(elements.root());
        elements.get("heading").setTextContent(Text.of("profile.skill", "skill", Ascii.camelCase(skill)));
        recentValue = elements.get("recent");
        comparison = elements.get("comparison");
        picture = elements.any("picture");
        line = elements.any("line");
        high = elements.get("high");
        low = elements.get("low");
        gameCount = elements.get("games");
    }

    /** Says whether any of the games has a value for the skill. */
    boolean show(List<PlayerTotals.Entry> games) {
        int[] values = skill.series(games);
        if (values.length == 0) {
            return false;
        }
        int count = Math.max(1, Math.min(RECENT_GAMES, values.length / 2));
        int start = values.length - count;
        recentValue.setTextContent(formatMean(values, start, count));
        comparison.setTextContent(
                start == 0
                        ? Text.of("profile.trendOfOne")
                        : Text.of("profile.trend", "count", count, "before", formatMean(values, start - count, count)));

        List<Stretch> stretches = Stretch.divide(values, MOST_POINTS);
        int[] means = stretches.stream().mapToInt(Stretch::mean).toArray();
        Stretch range = Stretch.of(means, 0, means.length);
        line.setAttribute("d", new Plot(means.length, range.low(), range.high()).line(stretches));
        high.setTextContent(format(range.high()));
        low.setTextContent(format(range.low()));
        gameCount.setTextContent(Text.of("profile.gameCount", "count", values.length));
        String last = format(means[means.length - 1]);
        picture.setAttribute(
                "aria-label",
                Text.of("profile.trendChart", "count", values.length, "from", format(means[0]), "to", last));
        return true;
    }

    private String formatMean(int[] values, int start, int count) {
        return format(Stretch.of(values, start, start + count).mean());
    }

    private String format(int value) {
        return switch (skill) {
            case EFFICIENCY -> Figures.efficiency(value);
            case QUAD_RATE -> Text.percent(value / 1000.0, 0);
            case HOLES -> Text.decimal(value / 10.0, 1);
        };
    }
}

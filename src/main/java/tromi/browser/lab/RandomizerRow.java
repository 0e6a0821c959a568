package tromi.browser.lab;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Randomizer;
import tromi.play.jobs.LabJob;
import tromi.play.wizard.Term;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.json.PlainText;
import tromi.rules.lab.SequenceStats;
import tromi.rules.randomizer.Randomizers;
import tromi.text.Text;

/** One randomizer's row in the lab. The lab's markup has its heading, and the rest comes from a template. */
final class RandomizerRow {
    private static final int SAMPLE_LENGTH = 14;

    private final Randomizers kind;
    private final Elements elements = new Elements(Page.instantiate("lab-row"));
    private final HTMLElement sample = elements.get("sample");
    private final HTMLElement chart = elements.get("chart");
    private final HTMLElement tallest = elements.get("top-share");
    private final HTMLElement repeats = elements.get("repeats");
    private final HTMLElement drought = elements.get("drought");
    private final HTMLElement guessed = elements.get("guessed");
    private final List<HTMLElement> bars = new ArrayList<>();

    RandomizerRow(Randomizers kind, HTMLElement row, AppContext context) {
        this.kind = kind;
        row.appendChild(elements.root());
        elements.get("no-share").setTextContent(Text.percent(0, 0));
        for (int wait = 0; wait <= SequenceStats.LONG_WAIT; wait++) {
            bars.add(Dom.add(elements.get("bars"), "i", ""));
        }
        String name = Term.of(Options.RANDOMIZER, kind).name();
        String modeName = PlainText.truncate(Text.of("lab.modeName", "randomizer", name), ModeFile.LONGEST_NAME);
        ModeConfig config = ModeConfig.TROMI.with(Options.RANDOMIZER, kind);
        elements.onClick("play", () -> context.starter.play(Modes.custom(modeName, "", config)))
                .setAttribute("aria-label", Text.of("lab.playNamed", "randomizer", name));
    }

    /** Shows how a game with this seed opens. */
    void showSample(int seed) {
        Randomizer randomizer = kind.start(seed);
        List<String> letters = new ArrayList<>();
        sample.clear();
        for (int place = 0; place < SAMPLE_LENGTH; place++) {
            letters.add(String.valueOf(randomizer.deal().letter()));
            Dom.add(sample, "i", "").setAttribute("data-piece", letters.get(place));
        }
        sample.setAttribute("aria-label", Text.of("lab.sample", "pieces", letters));
        chart.setAttribute("aria-label", Text.of("lab.chartUnfinished"));
    }

    void showFigures(LabJob.Figures figures, double tallestShare, boolean finished) {
        for (int wait = 0; wait < bars.size(); wait++) {
            Dom.setNumber(bars.get(wait), "--height", figures.waitShares().get(wait) / tallestShare);
        }
        tallest.setTextContent(Text.percent(tallestShare, 0));
        repeats.setTextContent(percent(figures.waitShares().get(0)));
        drought.setTextContent(Text.number(figures.longestWait()));
        guessed.setTextContent(percent(figures.guessRate()));
        if (finished) {
            describeChart(figures);
        }
    }

    /** Gives the chart's numbers to screen readers, and each bar's to a pointer that rests on it. */
    private void describeChart(LabJob.Figures figures) {
        List<String> spoken = new ArrayList<>();
        for (int wait = 0; wait < bars.size(); wait++) {
            String key = wait == SequenceStats.LONG_WAIT ? "lab.lastBar" : "lab.bar";
            String bar = Text.of(
                    key, "wait", wait, "share", percent(figures.waitShares().get(wait)));
            bars.get(wait).setTitle(bar);
            if (wait <= figures.longestWait()) {
                spoken.add(bar);
            }
        }
        chart.setAttribute("aria-label", Text.of("lab.chart", "bars", spoken));
    }

    /** To one decimal, which is as exact as a million deals allow. */
    static String percent(double share) {
        return Text.percent(share, 1);
    }
}

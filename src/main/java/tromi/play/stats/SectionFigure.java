package tromi.play.stats;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.play.words.ClockText;
import tromi.play.words.Figures;
import tromi.rules.Count;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.text.Text;

/** A figure of a section, as it is shown and compared. The earlier ones say more. */
public enum SectionFigure {
    TIME,
    EFFICIENCY,
    POINTS,
    QUADS,
    HOLES,
    LINES,
    PIECES;

    private static final int PER_HUNDREDTH = EfficiencyScoring.FULL_EFFICIENCY / 100;

    /** Those that mean something in the mode, led by the one that a split goes by. */
    public static List<SectionFigure> in(SectionPlan plan) {
        List<SectionFigure> figures = new ArrayList<>(List.of(values()));
        if (plan.config().get(Options.SCORING) != Scorings.TROMI) {
            figures.remove(EFFICIENCY);
        }
        if (!plan.config().hasScore()) {
            figures.remove(POINTS);
            figures.remove(plan.measure() == Count.TIME ? LINES : PIECES);
            figures.add(1, plan.measure() == Count.TIME ? LINES : PIECES);
        }
        if (plan.by() == Count.LINES) {
            figures.remove(LINES);
        }
        // What ends a section is about the same in every one.
        for (SectionFigure figure : List.of(TIME, POINTS)) {
            if (figure.wanted(plan) == 0 && figures.remove(figure)) {
                figures.add(figure);
            }
        }
        return figures;
    }

    public String label() {
        return Text.of("sections.figure." + Ascii.camelCase(this));
    }

    public String text(Section section) {
        return switch (this) {
            case TIME -> ClockText.quick(section.frames());
            case EFFICIENCY -> section.pieces() == 0 ? "—" : Figures.efficiency(section.efficiency());
            default -> Text.number(of(section));
        };
    }

    /** Null if the two cannot be compared: of a section that was cut short, only a mean says anything. */
    public @Nullable Difference against(SectionPlan plan, Section mine, @Nullable Section best) {
        if (best == null || wanted(plan) == 0) {
            return null;
        }
        if (this == EFFICIENCY ? mine.pieces() == 0 || best.pieces() == 0 : !mine.whole() || !best.whole()) {
            return null;
        }
        int more = of(mine) - of(best);
        return this == TIME
                ? Difference.ofTime(more, wanted(plan))
                : Difference.of(more, this == EFFICIENCY ? 2 : 0, wanted(plan));
    }

    private int of(Section section) {
        return switch (this) {
            case TIME -> section.frames();
            case EFFICIENCY -> section.efficiency() / PER_HUNDREDTH;
            case POINTS -> section.points();
            case QUADS -> section.quads();
            case HOLES -> section.holes();
            case LINES -> section.lines();
            case PIECES -> section.pieces();
        };
    }

    /** 1 if more is better, −1 if less is, and 0 if neither. */
    private int wanted(SectionPlan plan) {
        Count measure = plan.measure();
        return switch (this) {
            case TIME -> measure == Count.TIME ? 0 : -1;
            case EFFICIENCY -> 1;
            case QUADS -> plan.config().ranking() == Ranking.FASTEST ? 0 : 1;
            case POINTS -> measure == Count.SCORE ? 0 : 1;
            case HOLES -> -1;
            case LINES -> linesWanted(measure);
            case PIECES -> measure == Count.PIECES ? 0 : measure == Count.TIME ? 1 : -1;
        };
    }

    /** Points or garbage are best had for few lines. */
    private static int linesWanted(Count measure) {
        return switch (measure) {
            case SCORE, GARBAGE -> -1;
            case LINES -> 0;
            default -> 1;
        };
    }
}

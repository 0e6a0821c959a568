package tromi.play.coach;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.coach.LossBreakdown;
import tromi.text.Text;

/**
 * A way of playing that would have earned more, as the review shows it.
 *
 * @param id that of its {@link Loss}
 * @param figure the exact points that it would have won back or, for lasting longer, the lines that it takes
 * @param share how much of the gap it would have covered, from 0 to 1
 * @param phrase its name within a sentence
 */
public record Habit(String id, String name, String remedy, String figure, double share, String phrase) {
    /** The costliest first, and lasting longer last. None if no line was cleared or nothing was missed. */
    public static List<Habit> in(LossBreakdown breakdown, int gap) {
        List<Habit> habits = new ArrayList<>();
        if (breakdown.score() == 0 || gap == 0) {
            return habits;
        }
        List<Loss> losses = new ArrayList<>(Loss.in(breakdown));
        losses.removeIf(loss -> !isHabit(loss.id(), breakdown));
        losses.sort((one, other) -> other.points() - one.points());
        for (Loss loss : losses) {
            String id = loss.id();
            double share = Math.min(1, (double) loss.points() / gap);
            habits.add(new Habit(
                    id,
                    Text.of("habit.name." + id),
                    loss.remedy(),
                    loss.figure(),
                    share,
                    Text.of("habit.phrase." + id)));
        }
        int lines = breakdown.linesToEarn(gap);
        if (lines > 0) {
            habits.add(new Habit(
                    "lines",
                    Text.of("habit.lasting.name"),
                    Text.of(
                            "habit.lasting.remedy",
                            "points",
                            Text.number((double) breakdown.score() / breakdown.lines())),
                    Text.of("habit.lasting.figure", "count", lines),
                    1,
                    Text.of("habit.lasting.phrase", "count", lines)));
        }
        return habits;
    }

    /** Which of them would have covered the gap: each that does so alone, or else the fewest that do together. */
    public static String advice(LossBreakdown breakdown, int gap) {
        if (breakdown.score() == 0 || gap == 0) {
            return gap == 0 ? Text.of("loss.none") : Text.of("habit.advice.noLines");
        }
        List<Habit> habits = in(breakdown, gap);
        List<String> alone = habits.stream()
                .filter(habit -> habit.share() == 1)
                .map(Habit::phrase)
                .toList();
        if (!alone.isEmpty()) {
            return Text.of("habit.advice.alone", "count", alone.size(), "habits", Text.list(alone));
        }
        List<String> together = new ArrayList<>();
        double share = 0;
        for (Habit habit : habits) {
            together.add(habit.phrase());
            share += habit.share();
            if (share >= 1) {
                return Text.of("habit.advice.together", "habits", Text.list(together));
            }
        }
        return breakdown.linesNotPlayed() > 0 ? Text.of("habit.advice.longerAndBetter") : Text.of("habit.advice.all");
    }

    private static boolean isHabit(String id, LossBreakdown breakdown) {
        return id.equals("idle") || id.equals("holes") || (id.equals("clears") && breakdown.quadsPay());
    }
}

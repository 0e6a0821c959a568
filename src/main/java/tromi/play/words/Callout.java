package tromi.play.words;

import tromi.engine.Award;
import tromi.engine.Lock;
import tromi.engine.Spin;
import tromi.rules.json.Ascii;
import tromi.rules.scoring.Scorings;
import tromi.text.Text;

/**
 * What is said of a clear or a spin: its name, and up to two labelled figures. An empty label has no figure.
 */
public record Callout(String name, String firstLabel, String first, String secondLabel, String second) {

    public static boolean isDue(Lock lock) {
        return lock.lines() > 0 || lock.award().spin() != Spin.NONE;
    }

    public static Callout of(Lock lock, Scorings scoring) {
        Award award = lock.award();
        String name = nameOf(lock);
        String points = "+" + Text.number(award.points());
        String bonus = "+" + Text.number(award.bonus());
        String bonusLabel = award.bonus() > 0 ? Text.of("callout.bonus") : "";
        return switch (scoring) {
            case NONE -> new Callout(name, "", "", "", "");
            case TROMI -> new Callout(name, Text.of("callout.points"), points, Text.of("callout.bonus"), bonus);
            case TESSELLATE -> new Callout(name, Text.of("callout.points"), points, "", "");
            case MODERN -> new Callout(name, Text.of("callout.points"), points, bonusLabel, bonus);
        };
    }

    private static String nameOf(Lock lock) {
        String name =
                Text.of("callout.spin." + Ascii.camelCase(lock.award().spin()), "lines", String.valueOf(lock.lines()));
        return lock.award().backToBack() ? Text.of("callout.backToBack") + "\n" + name : name;
    }
}

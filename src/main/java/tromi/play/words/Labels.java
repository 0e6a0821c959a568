package tromi.play.words;

import tromi.art.landscape.Landscapes;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.player.grade.Grade;
import tromi.player.history.Achievement;
import tromi.player.settings.Action;
import tromi.player.themes.ThemeLibrary;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The shown names of things that the lower layers know only by their ids. */
public final class Labels {
    private Labels() {}

    public static String of(Grade grade) {
        return grade.tier() == Grade.Tier.EXPERT
                ? Text.of("grade.dan", "number", grade.number())
                : Text.of("grade.kyu", "number", grade.number());
    }

    public static String of(Action action) {
        return Text.of("action." + action.id());
    }

    public static String of(Achievement achievement) {
        return Text.of("milestone." + Ascii.camelCase(achievement));
    }

    public static String of(Player player) {
        return name(player.name());
    }

    /** A player's, as it is stored in their account or a replay. */
    public static String name(String stored) {
        return stored.equals(Guest.NAME) ? Text.of("play.guest") : stored;
    }

    public static String landscape(int level) {
        return Text.of("landscape." + Landscapes.IDS.get(level));
    }

    public static String themeName(ThemeLibrary.Item theme) {
        return theme.isBuiltIn()
                ? Text.of("themeName." + theme.id())
                : theme.named().name();
    }

    public static String themeDescription(ThemeLibrary.Item theme) {
        return theme.isBuiltIn()
                ? Text.of("themeDescription." + theme.id())
                : theme.named().description();
    }

    /** For a name in a sentence, so that a right-to-left one does not reorder the words around it. */
    public static String isolated(String name) {
        return "\u2068" + name + "\u2069";
    }
}

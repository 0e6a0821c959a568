package tromi.play.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tromi.player.Player;
import tromi.player.backup.DocumentKind;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.ImportPlan.Omission;
import tromi.player.backup.Importer;
import tromi.player.backup.ItemChange;
import tromi.player.backup.PlayerChange;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** What the page says before and after it imports a backup. */
public final class ImportText {
    /** A sentence of the preview. A warning is about something that is lost or left out. */
    public record Line(String text, boolean warning) {}

    /** The kinds of document that the preview counts. */
    public static final List<DocumentKind> COUNTED = List.of(
            DocumentKind.REPLAY,
            DocumentKind.PLAYING,
            DocumentKind.LESSON,
            DocumentKind.PUZZLE,
            DocumentKind.LADDER,
            DocumentKind.MATCH,
            DocumentKind.TWO_PLAYERS,
            DocumentKind.SETTINGS,
            DocumentKind.TOUCH,
            DocumentKind.THEME_CHOICE,
            DocumentKind.BOARD_CHOICE,
            DocumentKind.LANGUAGE,
            DocumentKind.MODE_DRAFT,
            DocumentKind.THEME_DRAFT);

    private ImportText() {}

    /** Warnings come first. */
    public static List<Line> preview(ImportPlan plan) {
        List<Line> lines = new ArrayList<>();
        plan.players().forEach(change -> lines.add(line(change)));
        plan.itemChanges().forEach(change -> lines.add(line(change)));
        for (DocumentKind kind : COUNTED) {
            if (plan.arriving(kind) > 0) {
                lines.add(new Line(
                        Text.of("import.arriving." + Ascii.camelCase(kind), "count", plan.arriving(kind)), false));
            }
        }
        if (lines.isEmpty() && !plan.changesNothing()) {
            lines.add(new Line(Text.of("import.nothingVisible"), false));
        }
        for (Omission why : Omission.values()) {
            if (plan.omitted(why) > 0) {
                lines.add(
                        new Line(Text.of("import.omitted." + Ascii.camelCase(why), "count", plan.omitted(why)), true));
            }
        }
        lines.sort(Comparator.comparingInt(line -> line.warning() ? 0 : 1));
        return lines;
    }

    public static Line report(Importer.Shortfall shortfall) {
        List<String> sentences = new ArrayList<>();
        if (shortfall.unstored() > 0) {
            sentences.add(Text.of("import.report.unstored", "count", shortfall.unstored()));
        }
        if (shortfall.replaysLeftOut() > 0) {
            sentences.add(Text.of("import.report.noRoom", "count", shortfall.replaysLeftOut()));
        }
        boolean whole = sentences.isEmpty();
        sentences.add(whole ? Text.of("import.report.done") : Text.of("import.report.incomplete"));

        return new Line(String.join(" ", sentences), !whole);
    }

    /** In quotes. */
    public static String quoted(String name) {
        return Text.of("import.quoted", "name", Labels.isolated(name));
    }

    private static Line line(PlayerChange change) {
        Player after = change.after();
        List<String> names =
                change.before().stream().map(player -> quoted(player.name())).toList();
        int games = change.before().stream()
                .mapToInt(player -> player.games().size())
                .sum();
        if (after == null) {
            return new Line(Text.of("import.player.deleted", "name", names.get(0), "games", games), true);
        }
        String name = quoted(after.name());
        String grade = Labels.of(after.standing().grade());
        int total = after.games().size();
        if (names.isEmpty()) {
            return new Line(Text.of("import.player.added", "name", name, "games", total, "grade", grade), false);
        }
        if (names.size() > 1) {
            return new Line(
                    Text.of("import.player.merged", "names", names, "name", name, "games", total, "grade", grade),
                    true);
        }
        String renamed = names.get(0).equals(name)
                ? ""
                : Text.of("import.player.renamed", "before", names.get(0), "name", name) + " ";
        String count = total == games
                ? Text.of("import.player.same", "name", name, "games", total, "grade", grade)
                : Text.of("import.player.changed", "name", name, "before", games, "games", total, "grade", grade);
        return new Line(renamed + count, total < games);
    }

    private static Line line(ItemChange change) {
        String kind = Ascii.idOf(change.kind());
        String text =
                Text.of("import.item." + Ascii.camelCase(change.effect()), "kind", kind, "name", quoted(change.name()));
        return new Line(
                text, change.effect() == ItemChange.Effect.DELETED || change.effect() == ItemChange.Effect.OUTDATED);
    }
}

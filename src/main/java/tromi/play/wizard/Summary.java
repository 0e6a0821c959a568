package tromi.play.wizard;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Speed;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Option;
import tromi.rules.config.Options;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** A config in a few plain lines. */
public final class Summary {
    private final ModeConfig config;

    private Summary(ModeConfig config) {
        this.config = config;
    }

    public static List<Term> of(ModeConfig config) {
        Summary summary = new Summary(config);
        String rankedBy = Text.of("summary.rankedBy", "by", summary.idOf(Options.RANKED_BY));
        return List.of(
                line(Text.of("summary.goal"), summary.goal(), rankedBy),
                summary.field(),
                summary.pieces(),
                summary.moves(),
                summary.speed(),
                summary.scoring());
    }

    private String goal() {
        int target = config.target();
        return switch (config.get(Options.GOAL)) {
            case LINES -> Text.of("summary.goalLines", "count", target);
            case TIME -> Text.of("summary.goalTime", "time", amount(Options.TARGET));
            case PIECES -> Text.of("summary.goalPieces", "count", target);
            case LEVEL -> Text.of("summary.goalLevel", "level", target);
            case GARBAGE -> Text.of("summary.goalGarbage");
            case NONE, SCORE -> Text.of("summary.goalNone");
        };
    }

    private Term field() {
        return line(
                Text.of("summary.field"),
                Text.of("summary.size", "width", config.get(Options.WIDTH), "height", config.get(Options.HEIGHT)),
                ifOn(Options.HIDDEN_ROWS),
                config.get(Options.START_ROWS) == 0
                        ? ""
                        : Text.of("summary.startRows", "count", config.get(Options.START_ROWS)),
                ifOn(Options.MESSY),
                config.get(Options.GARBAGE_RISES) ? waits() : "",
                ifOn(Options.ATTACK));
    }

    private String waits() {
        int shortest = config.get(Options.SHORTEST_WAIT);
        String longest = amount(Options.LONGEST_WAIT);
        return shortest == config.get(Options.LONGEST_WAIT)
                ? Text.of("summary.garbageEvery", "time", longest)
                : Text.of("summary.garbageBetween", "shortest", amount(Options.SHORTEST_WAIT), "longest", longest);
    }

    private Term pieces() {

        return line(
                Text.of("summary.pieces"),
                choice(Options.PIECES),
                Text.of("summary.randomizer", "name", choice(Options.RANDOMIZER)),
                Text.of("summary.previews", "count", config.get(Options.PREVIEWS)),
                config.get(Options.HOLD) ? Text.of("summary.hold") : Text.of("summary.noHold"));
    }

    private Term moves() {
        return line(
                Text.of("summary.moves"),
                Text.of("summary.rotation", "name", choice(Options.ROTATION)),
                ifOn(Options.IRS),
                ifOn(Options.HALF_TURNS),
                Text.of("summary.hardDrop", "kind", idOf(Options.HARD_DROP)),
                ifOn(Options.SOFT_DROP_LOCKS),
                Text.of("summary.lockReset", "kind", idOf(Options.LOCK_RESET)));
    }

    private Term speed() {
        Stages stages = Stages.of(config);
        Speed first = stages.speed(0);
        Speed last = stages.speed(stages.count() - 1);
        return line(
                Text.of("summary.speed"),
                stages.count() == 1
                        ? Text.of("summary.steady")
                        : Text.of("summary.stages", "by", idOf(Options.SPEED_BY), "count", stages.count()),
                span(SpeedColumn.GRAVITY, first, last),
                span(SpeedColumn.LOCK, first, last),
                ifOn(Options.OWN_HANDLING));
    }

    private Term scoring() {
        List<String> parts = new ArrayList<>(List.of(choice(Options.SCORING)));
        for (Option.Flag factor : List.of(
                Options.COMBOS, Options.MULTI_ROW, Options.TWISTS, Options.PROGRESS_POINTS, Options.SPEED_POINTS)) {
            if (config.uses(factor) && !config.get(factor)) {
                parts.add(Text.of("summary.off." + factor.id()));
            }
        }
        if (config.hasArcadeLevel()) {
            parts.add(Text.of("summary.arcadeLevels"));
        } else if (config.hasLevels()) {
            parts.add(Text.of(
                    "summary.levels", "amount", amount(Options.LEVEL_EVERY), "last", config.get(Options.LAST_LEVEL)));
        }
        parts.add(ifOn(Options.LEVEL_BLOCKS));
        return line(Text.of("summary.scoring"), parts.toArray(new String[0]));
    }

    private static String span(SpeedColumn column, Speed first, Speed last) {
        Unit unit = column.scale().unit();
        String start = unit.phrase(column.of(first));
        String end = unit.phrase(column.of(last));
        return column.of(first) == column.of(last)
                ? Text.of("summary.speedFixed", "column", Ascii.camelCase(column), "value", start)
                : Text.of("summary.speedRange", "column", Ascii.camelCase(column), "first", start, "last", end);
    }

    private String amount(Option.Range option) {
        return Scale.of(option, config).unit().phrase(config.get(option));
    }

    private String ifOn(Option.Flag flag) {
        return config.uses(flag) && config.get(flag) ? Text.of("summary.on." + flag.id()) : "";
    }

    private <E extends Enum<E>> String choice(Option.Choice<E> option) {
        return Term.of(option, config.get(option)).name();
    }

    private String idOf(Option.Choice<?> option) {
        return Ascii.camelCase(config.get(option));
    }

    private static Term line(String name, String... parts) {
        List<String> said = new ArrayList<>(List.of(parts));
        said.removeIf(String::isEmpty);
        return new Term(name, Text.list(said));
    }
}

package tromi.rules.config;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.engine.Speed;
import tromi.rules.Count;
import tromi.rules.json.JsonReader;
import tromi.rules.speed.SpeedTable;

/** A config as the groups of a mode file. What a file leaves out is as in Tromi. */
public final class ModeConfigJson {
    private ModeConfigJson() {}

    public static List<String> groups() {
        return Options.all().stream().map(Option::group).distinct().toList();
    }

    public static ModeConfig read(JsonReader file) {
        ModeConfig config = ModeConfig.TROMI;
        for (String name : groups()) {
            JsonReader group = file.object(name);
            List<Option<?>> options = Options.all().stream()
                    .filter(option -> option.group().equals(name))
                    .toList();
            for (Option<?> option : options) {
                config = group.has(option.key()) ? withRead(config, option, group) : config;
            }
            group.allowOnly(options.stream().map(Option::key).toList());
        }
        return config;
    }

    /** The first option that a mode file of version 1 cannot hold; null if there is none. */
    public static @Nullable Option<?> laterOptionIn(ModeConfig config) {
        if (config.uses(Options.MESSY) && config.get(Options.MESSY)) {
            return Options.MESSY;
        }
        if (config.get(Options.ATTACK)) {
            return Options.ATTACK;
        }
        return config.get(Options.GOAL) == Count.GARBAGE ? Options.GOAL : null;
    }

    /** Every option that has an effect, but for those that version 1 lacks and that are as usual. */
    public static JsonObject whole(ModeConfig config) {
        return write(config, true);
    }

    /**
     * The same for all configs that differ only in what has no effect. It has only what differs from Tromi, so an
     * option that is added later leaves it as it was.
     */
    public static JsonObject canonical(ModeConfig config) {
        SpeedTable speeds = config.get(Options.SPEEDS);
        if (config.get(Options.OWN_HANDLING)) {
            speeds = speeds.with(speed -> new Speed(
                    speed.gravity(),
                    speed.entryDelay(),
                    speed.clearDelay(),
                    speed.lockDelay(),
                    Handling.USUAL.das() / Handling.FRAME));
        }
        ModeConfig plain = config.countsPiecesAsProgress() ? config : config.with(Options.PROGRESS, Count.LINES);
        return write(plain.with(Options.SPEEDS, speeds.merged()), false);
    }

    private static <T> ModeConfig withRead(ModeConfig config, Option<T> option, JsonReader group) {
        return config.with(option, option.read(group));
    }

    private static JsonObject write(ModeConfig config, boolean withUsual) {
        JsonObject groups = Json.object();
        for (Option<?> option : Options.all()) {
            boolean always = withUsual && option != Options.MESSY && option != Options.ATTACK;
            if (config.uses(option) && (always || !config.get(option).equals(option.usual()))) {
                if (groups.get(option.group()) == null) {
                    groups.add(option.group(), Json.object());
                }
                groups.get(option.group()).asObject().add(option.key(), written(config, option));
            }
        }
        return groups;
    }

    private static <T> JsonValue written(ModeConfig config, Option<T> option) {
        return option.write(config.get(option));
    }
}

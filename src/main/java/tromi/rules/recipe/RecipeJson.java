package tromi.rules.recipe;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import tromi.engine.Handling;
import tromi.engine.Speed;
import tromi.rules.Count;
import tromi.rules.json.Lists;
import tromi.rules.json.Members;
import tromi.rules.speed.SpeedTable;

/** A recipe as the groups of a mode file. What a file leaves out is as in Tromi. */
public final class RecipeJson {
    private RecipeJson() {}

    public static List<String> groups() {
        List<String> groups = new ArrayList<>();
        for (Option<?> option : Options.all()) {
            if (!Lists.has(groups, option.group())) {
                groups.add(option.group());
            }
        }
        return groups;
    }

    public static Recipe read(Members file) {
        Recipe recipe = Recipe.TROMI;
        for (String name : groups()) {
            Members group = file.object(name);
            List<String> keys = new ArrayList<>();
            for (Option<?> option : Options.all()) {
                if (option.group().equals(name)) {
                    keys.add(option.key());
                    recipe = group.has(option.key()) ? withRead(recipe, option, group) : recipe;
                }
            }
            group.allowOnly(keys);
        }
        return recipe;
    }

    /** Every option that has an effect. */
    public static JsonObject whole(Recipe recipe) {
        return write(recipe, true);
    }

    /**
     * The same for all recipes that differ only in what has no effect. It has only what differs from Tromi, so an
     * option that is added later leaves it as it was.
     */
    public static JsonObject canonical(Recipe recipe) {
        SpeedTable speeds = recipe.get(Options.SPEEDS);
        if (recipe.get(Options.OWN_HANDLING)) {
            speeds = speeds.with(speed -> new Speed(
                    speed.gravity(), speed.entryDelay(), speed.clearDelay(), speed.lockDelay(), Handling.USUAL.das()));
        }
        Recipe plain = recipe.countsPiecesAsProgress() ? recipe : recipe.with(Options.PROGRESS, Count.LINES);
        return write(plain.with(Options.SPEEDS, speeds.merged()), false);
    }

    private static <T> Recipe withRead(Recipe recipe, Option<T> option, Members group) {
        return recipe.with(option, option.read(group));
    }

    private static JsonObject write(Recipe recipe, boolean withUsual) {
        JsonObject groups = Json.object();
        for (Option<?> option : Options.all()) {
            if (recipe.uses(option) && (withUsual || differs(recipe, option))) {
                if (groups.get(option.group()) == null) {
                    groups.add(option.group(), Json.object());
                }
                groups.get(option.group()).asObject().add(option.key(), written(recipe, option));
            }
        }
        return groups;
    }

    /** As text: {@code JsonValue.equals} would bring that method of every record into the page. */
    private static boolean differs(Recipe recipe, Option<?> option) {
        return !written(Recipe.TROMI, option)
                .toString()
                .equals(written(recipe, option).toString());
    }

    private static <T> JsonValue written(Recipe recipe, Option<T> option) {
        return option.write(recipe.get(option));
    }
}

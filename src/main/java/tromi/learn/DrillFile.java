package tromi.learn;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import java.util.Locale;
import tromi.engine.Handling;
import tromi.engine.Piece;
import tromi.engine.Rules;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.FileKind;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.rules.json.PlainText;
import tromi.rules.scenario.Scenario;
import tromi.rules.scenario.StartJson;
import tromi.text.Message;

/** A drill as JSON. */
public final class DrillFile {
    public static final FileKind KIND = new FileKind("drill", 1, 200);
    public static final int LONGEST_NAME = 80;

    private static final int PER_CENT = 100;
    private static final List<String> GOAL_KEYS =
            List.of("aim", "count", "pieces", "efficiency", "rules", "pictures", "outlined");

    private DrillFile() {}

    public static Drill parse(String text) {
        return read(KIND.parse(text));
    }

    /** Refuses a drill whose first piece has no room, or whose goal the mode cannot give. */
    public static Drill read(JsonReader file) {
        KIND.check(file, List.of("name", "mode", "seed", "start", "goal"));
        Mode mode = Scenario.modeIn(file);
        file.object("start").allowOnly(StartJson.KEYS);
        StartState start =
                StartJson.read(file.object("start"), mode, file.count("seed", Integer.MAX_VALUE, 0), Handling.USUAL);
        Drill drill = new Drill(file.line("name", LONGEST_NAME), mode, start, goal(file.object("goal"), mode));
        Message problem = DrillProblems.firstIn(drill);
        if (problem != null) {
            throw new FormatException(problem);
        }
        return drill;
    }

    public static JsonObject write(Drill drill) {
        Mode mode = drill.mode();
        JsonObject file = KIND.begin();
        if (!drill.name().isEmpty()) {
            file.add("name", drill.name());
        }
        return file.add("mode", ModeFile.writeIdOrShort(mode))
                .add("seed", drill.start().seed())
                .add("start", StartJson.write(drill.start()))
                .add("goal", write(drill.goal(), mode.rules().width()));
    }

    private static DrillGoal goal(JsonReader goal, Mode mode) {
        goal.allowOnly(GOAL_KEYS);
        DrillGoal.Aim aim = goal.constant("aim", List.of(DrillGoal.Aim.values()));
        List<String> pictures = goal.texts("pictures");
        if (pictures.size() > DrillGoal.MOST_PICTURES || (pictures.isEmpty() && aim == DrillGoal.Aim.PICTURE)) {
            throw goal.invalid("pictures", Message.of("error.drill.pictures", "most", DrillGoal.MOST_PICTURES));
        }
        return new DrillGoal(
                aim,
                aim.counts() && goal.has("count") ? (int) goal.wholeNumber("count", 1, DrillGoal.MOST_PIECES) : 1,
                (int) goal.wholeNumber("pieces", 1, DrillGoal.MOST_PIECES),
                goal.count("efficiency", PER_CENT, 0),
                goal.constants("rules", List.of(DrillGoal.Rule.values())),
                pictures.stream().map(rows -> picture(rows, goal, mode.rules())).toList(),
                goal.flag("outlined", false));
    }

    private static Picture picture(String text, JsonReader goal, Rules rules) {
        List<String> rows =
                List.of(PlainText.tidy(text).toUpperCase(Locale.ROOT).split(" ", -1));
        Picture picture = Picture.drawn(rows);
        boolean fits = rows.stream().allMatch(row -> row.length() == rules.width())
                && picture.blocks().stream().allMatch(block -> rules.pieces().contains(new Piece(block.letter())));
        if (!fits || picture.blocks().isEmpty()) {
            throw goal.invalid("pictures", Message.of("error.drill.picture", "width", rules.width()));
        }
        return picture;
    }

    private static JsonObject write(DrillGoal goal, int width) {
        JsonObject json = Json.object().add("aim", Ascii.idOf(goal.aim()));
        if (goal.aim().counts()) {
            json.add("count", goal.count());
        }
        json.add("pieces", goal.pieces());
        if (goal.efficiency() > 0) {
            json.add("efficiency", goal.efficiency());
        }
        if (!goal.rules().isEmpty()) {
            json.add("rules", JsonArrays.of(goal.rules(), rule -> Json.value(Ascii.idOf(rule))));
        }
        if (!goal.pictures().isEmpty()) {
            json.add(
                    "pictures",
                    JsonArrays.of(goal.pictures(), picture -> Json.value(String.join(" ", picture.rows(width)))));
        }
        return goal.outlined() ? json.add("outlined", true) : json;
    }
}

package tromi.rules;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.ModeConfigJson;
import tromi.rules.config.Option;
import tromi.rules.json.FileKind;
import tromi.rules.json.JsonReader;

/** A mode as JSON: for people to read, keep and pass on. It is written as version 1 if that can hold it. */
public final class ModeFile {
    public static final FileKind KIND = new FileKind("mode", 2, 64);
    public static final int LONGEST_NAME = 40;
    public static final int LONGEST_DESCRIPTION = 160;
    public static final String UNNAMED = "Unnamed mode";

    private static final String NAME = "name";
    private static final String DESCRIPTION = "description";

    private ModeFile() {}

    public static Mode parse(String text) {
        return read(KIND.parse(text));
    }

    public static Mode read(JsonReader file) {
        List<String> keys = new ArrayList<>(List.of(NAME, DESCRIPTION));
        keys.addAll(ModeConfigJson.groups());
        KIND.check(file, keys);
        ModeConfig config = ModeConfigJson.read(file);
        Option<?> later = ModeConfigJson.laterOptionIn(config);
        FileKind.checkVersionOne(file, later == null ? null : later.path());
        String name = file.line(NAME, LONGEST_NAME);
        return Modes.custom(name.isEmpty() ? UNNAMED : name, file.line(DESCRIPTION, LONGEST_DESCRIPTION), config);
    }

    /** With every option that has an effect. */
    public static JsonObject write(Mode mode) {
        return heading(mode).merge(ModeConfigJson.whole(mode.config()));
    }

    /** With only what differs from Tromi. */
    public static JsonObject writeShort(Mode mode) {
        return heading(mode).merge(ModeConfigJson.canonical(mode.config()));
    }

    /** As the member {@code mode} of another file. */
    public static JsonValue writeIdOrShort(Mode mode) {
        return Modes.withId(mode.id()) == null ? writeShort(mode) : Json.value(mode.id());
    }

    private static JsonObject heading(Mode mode) {
        return KIND.begin(ModeConfigJson.laterOptionIn(mode.config()) == null ? 1 : 2)
                .add(NAME, mode.name())
                .add(DESCRIPTION, mode.description());
    }
}

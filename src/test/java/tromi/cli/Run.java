package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import picocli.CommandLine;

/** A call of the command line, and what came of it. */
public record Run(int exit, String out, String err) {
    public static Run of(String call) {
        return of(new byte[0], call);
    }

    public static Run of(byte[] input, String call) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Tromi.commandLine(new ByteArrayInputStream(input))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .execute(Tromi.withDefaultCommand(call.split(" ")));
        return new Run(exit, out.toString(), err.toString());
    }

    List<JsonObject> lines() {
        return out.lines().map(line -> Json.parse(line).asObject()).toList();
    }
}

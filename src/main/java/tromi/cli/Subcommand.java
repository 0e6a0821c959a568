package tromi.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;

/** What every command needs: somewhere to print, and a way to refuse a wrong call. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    abstract void run(PrintWriter out) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        run(out);
        out.flush();
        return CommandLine.ExitCode.OK;
    }

    final void tell(String message) {
        spec.commandLine().getErr().println(message);
    }

    final ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final int inRange(String option, long value, int most) {
        return inRange(option, value, 0, most);
    }

    final int inRange(String option, long value, int least, int most) {
        if (value < least || value > most) {
            throw wrongCall(option + " must be from " + least + " to " + most);
        }
        return (int) value;
    }

    /** The choice with this id, in any letter case. */
    final <T> T oneOf(String option, String given, List<T> choices, Function<T, String> id) {
        return choices.stream()
                .filter(choice -> id.apply(choice).equals(Ascii.lower(given.trim())))
                .findFirst()
                .orElseThrow(() -> wrongCall(option + " is " + FormatException.quote(given) + "; it can be: "
                        + choices.stream().map(id).collect(Collectors.joining(", "))));
    }
}

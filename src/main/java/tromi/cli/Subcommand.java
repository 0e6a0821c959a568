package tromi.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** What every command needs: somewhere to print, and a way to refuse a wrong call. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    abstract void run(StandardOutput out) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        run(new StandardOutput(spec.commandLine().getOut()));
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
            throw wrongCall(Text.of("cli.outOfRange", "option", option, "least", least, "most", most));
        }
        return (int) value;
    }

    /** Typed text, tidied. */
    final String line(String option, String given, int longest) {
        String text = PlainText.tidy(given);
        if (text.length() > longest) {
            throw wrongCall(Text.of("cli.tooLong", "option", option, "most", longest));
        }
        return text;
    }

    /** The choice with this id, in any letter case. */
    final <T> T oneOf(String option, String given, List<T> choices, Function<T, String> id) {
        List<String> ids = choices.stream().map(id).toList();
        int index = ids.indexOf(Ascii.normalize(given));
        if (index < 0) {
            throw wrongCall(
                    Text.of("cli.badChoice", "option", option, "found", FormatException.quote(given), "choices", ids));
        }
        return choices.get(index);
    }

    /** A built-in mode by its id, or a mode file. */
    final Mode modeOption(String given) throws IOException {
        Mode builtIn = Modes.withId(Ascii.normalize(given));
        if (builtIn == null && !new File(given).exists()) {
            List<String> ids = Modes.WITH_VERSUS.stream().map(Mode::id).toList();
            throw wrongCall(Text.of("cli.badMode", "found", FormatException.quote(given), "choices", ids));
        }
        try {
            return builtIn == null ? ModeFile.parse(InputFile.textOf(given, ModeFile.KIND)) : builtIn;
        } catch (FormatException e) {
            throw e.in(given);
        }
    }
}

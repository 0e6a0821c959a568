package tromi.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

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
        if (value < 0 || value > most) {
            throw wrongCall(option + " must be from 0 to " + most);
        }
        return (int) value;
    }
}

package tromi.cli;

import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import tromi.cli.tbp.TbpBot;

@Command(name = "tbp", description = "Is a bot for any host of TBP, the bot protocol, on standard input and output.")
final class TbpCommand extends Subcommand {
    private final InputStream standardInput;

    TbpCommand(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    @Override
    void run(StandardOutput out) throws IOException {
        new TbpBot(out::println)
                .serve(standardInput, String.valueOf(Tromi.class.getPackage().getImplementationVersion()));
    }
}

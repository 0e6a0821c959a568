package tromi.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** The command line. Exit 0 is success, 1 a bad file or a failed check, 2 a wrong call. */
@Command(
        name = "tromi",
        description = "An independent version of mycophobia's falling-block game Tromi. With no command, it serves.",
        mixinStandardHelpOptions = true,
        versionProvider = Tromi.Version.class,
        scope = ScopeType.INHERIT)
public final class Tromi {
    private static final int FAILED = 1;
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Tromi() {}

    public static void main(String[] arguments) {
        Text.use(JvmEnglish.catalogue());
        // JSON is UTF-8, whatever the system's own encoding.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        System.exit(commandLine(System.in).setOut(out).execute(withDefaultCommand(arguments)));
    }

    static CommandLine commandLine(InputStream standardInput) {
        return new CommandLine(new Tromi())
                .addSubcommand(new ServeCommand())
                .addSubcommand(new BackupCommand())
                .addSubcommand(new RestoreCommand())
                .addSubcommand(new ImportCommand())
                .addSubcommand(new SimulateCommand(standardInput))
                .addSubcommand(new DealCommand())
                .addSubcommand(new VerifyCommand())
                .addSubcommand(new BotCommand())
                .addSubcommand(new MatchCommand())
                .addSubcommand(new TbpCommand(standardInput))
                .addSubcommand(new TrainCommand())
                .addSubcommand(new TuneCommand())
                .addSubcommand(new LeaderboardCommand())
                .setExpandAtFiles(false)
                .setExecutionStrategy(Tromi::execute)
                .setExecutionExceptionHandler((exception, command, parsed) -> {
                    if (exception instanceof FormatException || exception instanceof IOException) {
                        return fail(command, describe(exception));
                    }
                    throw exception;
                });
    }

    private static int execute(CommandLine.ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine command = commands.get(commands.size() - 1);
        int exit;
        try {
            exit = new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            return fail(command, Text.of("cli.outOfMemory"));
        }
        // Help and the version are not written through StandardOutput.
        return command.getOut().checkError() ? fail(command, Text.of("cli.outputFailed")) : exit;
    }

    private static int fail(CommandLine command, String reason) {
        command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + reason);
        return FAILED;
    }

    /** An {@link IOException} has the operating system's own words. */
    static String describe(Exception error) {
        return error instanceof FormatException refusal
                ? Text.of(refusal.problem())
                : String.valueOf(error.getMessage());
    }

    static String[] withDefaultCommand(String... arguments) {
        boolean serves = arguments.length == 0 || (arguments[0].startsWith("-") && !OWN_OPTIONS.contains(arguments[0]));
        return serves ? Stream.concat(Stream.of("serve"), Stream.of(arguments)).toArray(String[]::new) : arguments;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"tromi " + Tromi.class.getPackage().getImplementationVersion()};
        }
    }
}

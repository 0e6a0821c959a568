package tromi.browser.rig;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds the browsers and their drivers, and installs them if the build was asked to. */
public final class Programs {
    public static final boolean ROOT = System.getProperty("user.name").equals("root");

    private Programs() {}

    /** The file that this environment variable names, or else the first of these on the PATH. */
    public static Optional<File> find(String variable, String... names) {
        Stream<File> candidates = System.getenv(variable) != null
                ? Stream.of(new File(System.getenv(variable)))
                : Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)));
        return candidates.filter(File::canExecute).findFirst();
    }

    /** The tests run in two JVMs. One waits here while the other installs. */
    public static void installIf(BooleanSupplier missing, String packages) {
        if (!Boolean.getBoolean("tromi.installBrowser")) {
            return;
        }
        Path lock = Path.of("target/browser-install.lock");
        try (FileChannel turn = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (missing.getAsBoolean()) {
                String aptGet = (ROOT ? "" : "sudo -n ") + "env DEBIAN_FRONTEND=noninteractive apt-get -q ";
                install(aptGet + "update && " + aptGet + "install -y " + packages);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a program that Debian lacks. */
    static Optional<File> fromCondaForge(String name) {
        File program = new File("target/conda/bin", name);
        if (!program.canExecute() && Boolean.getBoolean("tromi.installBrowser")) {
            install("micromamba create --yes --prefix ./target/conda --override-channels -c conda-forge " + name);
        }
        return Optional.of(program).filter(File::canExecute);
    }

    private static void install(String command) {
        System.err.println("Installing: " + command);
        try {
            Process installer = new ProcessBuilder("sh", "-c", command)
                    .redirectErrorStream(true)
                    .start();
            installer.getOutputStream().close();
            String output = new String(installer.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (installer.waitFor() != 0) {
                System.err.println(output);
            }
        } catch (IOException | InterruptedException e) {
            System.err.println("Could not install them: " + e.getMessage());
        }
    }
}

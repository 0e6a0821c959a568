package tromi.browser.rig;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One of the three engines, driven by plain WebDriver, which is all that they have in common. */
public final class Browser implements AutoCloseable {
    /** The engines. */
    public enum Kind {
        CHROMIUM,
        FIREFOX,
        WEBKIT
    }

    private Process server;
    private final RemoteWebDriver driver;

    public Browser(Kind kind) throws IOException {
        driver = switch (kind) {
            case CHROMIUM -> Chromium.driver();
            case FIREFOX -> startFirefox();
            case WEBKIT -> startWebKit();
        };
        System.out.println(kind + " " + driver.getCapabilities().getBrowserVersion());
    }

    public RemoteWebDriver driver() {
        return driver;
    }

    private RemoteWebDriver startFirefox() throws IOException {
        Supplier<Optional<File>> firefox = () -> Programs.find("FIREFOX_BIN", "firefox", "firefox-esr");
        Programs.installIf(() -> firefox.get().isEmpty(), "firefox-esr");
        Map<String, Object> options = Map.of(
                "binary", required(firefox.get(), "Firefox"),
                "args", List.of("-headless"),
                // The driver would turn it off, and so hide what goes wrong in a file.
                "prefs", Map.of("security.fileuri.strict_origin_policy", true));
        return connect(
                Map.of("moz:firefoxOptions", options),
                required(
                        Programs.find("GECKODRIVER", "geckodriver").or(() -> Programs.fromCondaForge("geckodriver")),
                        "geckodriver"));
    }

    private RemoteWebDriver startWebKit() throws IOException {
        Supplier<Optional<File>> webKit = () -> Programs.find("WEBKITDRIVER", "WebKitWebDriver");
        Supplier<Optional<File>> display = () -> Programs.find("XVFB_RUN", "xvfb-run");
        Programs.installIf(() -> webKit.get().isEmpty() || display.get().isEmpty(), "webkit2gtk-driver xvfb xauth");
        return connect(
                Map.of("browserName", "MiniBrowser"),
                required(display.get(), "xvfb-run"),
                "--auto-servernum",
                required(webKit.get(), "WebKitWebDriver"));
    }

    private static String required(Optional<File> program, String name) {
        return program.orElseThrow(() -> new AssertionError(name + " is not on the PATH"))
                .getPath();
    }

    private RemoteWebDriver connect(Map<String, Object> capabilities, String... program) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        List<String> command = new ArrayList<>(List.of(program));
        command.add("--port=" + port);
        server = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(new File("target/driver.log"))
                .start();
        Patience.await("the driver", () -> isListening(port));
        return new RemoteWebDriver(
                URI.create("http://127.0.0.1:" + port).toURL(), new ImmutableCapabilities(capabilities), false);
    }

    private static boolean isListening(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    /** Chromium is shared, and ends with the JVM. */
    @Override
    public void close() {
        if (server != null) {
            driver.quit();
            server.descendants().forEach(ProcessHandle::destroy);
            server.destroy();
        }
    }
}

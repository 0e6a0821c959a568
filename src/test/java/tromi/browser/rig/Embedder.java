package tromi.browser.rig;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A long page on a second origin, scrolled to the game in its frame. Between calls the tab is inside that frame. */
public final class Embedder implements AutoCloseable {
    public static final int SCROLLED = 300;

    private static final String PAGE = """
            <!DOCTYPE html>
            <script>heard = []; addEventListener('message', event => heard.push(event.data))</script>
            <body style="height: 3000px; padding-top: 350px">
            <input id=before>
            <iframe id=game width=320 height=360 src="%s" %s></iframe>
            <input id=after><script>before.focus(); scrollTo(0, %d)</script>
            """;
    private static final String COUNT_DEVICES = """
            window.devices = 0;
            window.AudioContext = class extends AudioContext { constructor() { super(); devices++; } };
            window.faults = [];
            addEventListener('error', event => faults.push(event.message));
            """;

    private final Tab tab;
    private final Site game;
    private final Site host = new Site();

    /** The tab's own scripts and console do not reach a sandboxed frame, so the game is served with a prelude. */
    public Embedder(Tab tab, Site game) throws IOException {
        this.tab = tab;
        this.game = game;
        String prelude = "<head><meta charset=utf-8><script>" + COUNT_DEVICES + IdleWorkers.HOLD + "</script>";
        game.add(
                URI.create(game.game()).getPath(),
                Files.readString(Path.of("target/dist/index.html")).replace("<head>", prelude));
    }

    public void open(String parameters, String attributes) {
        tab.open(host.add("/forum", PAGE.formatted(game.game() + parameters, attributes, SCROLLED)));
        tab.enterFrame();
        await("ready");
    }

    /** Runs a script in the host page. */
    public Object run(String script) {
        tab.leaveFrame();
        Object result = tab.run(script);
        tab.enterFrame();
        return result;
    }

    /** The members of a message, as JavaScript. */
    public void send(String members) {
        run("game.contentWindow.postMessage({target: 'tromi', " + members + "}, '*')");
    }

    /** Takes the oldest message of this type. */
    public Map<?, ?> await(String type) {
        String index = "heard.findIndex(message => message.type === '" + type + "')";
        tab.await("the message " + type, () -> (Boolean) run("return " + index + " >= 0"));
        return (Map<?, ?>) run("return heard.splice(" + index + ", 1)[0]");
    }

    /** Messages arrive in order, so this also waits for all that were sent before. */
    public Map<?, ?> state() {
        send("type: 'state'");
        return await("state");
    }

    public int soundDevices() {
        return (int) tab.number("devices");
    }

    /** The uncaught exceptions in the frame. */
    public List<?> faults() {
        return (List<?>) tab.run("return faults");
    }

    @Override
    public void close() {
        host.close();
    }
}

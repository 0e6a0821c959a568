package tromi.cli.tbp;

import com.eclipsesource.json.JsonObject;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Text;

/** Another program that speaks the protocol. Whatever goes wrong with it is a {@link Forfeit}. */
final class BotProcess implements AutoCloseable {
    private static final int MILLIS_TO_QUIT = 500;

    private final int seat;
    private final Duration patience;
    private final Process process;
    private final PrintWriter input;
    private final TbpLines output;
    /** Reads and writes, either of which a stalled program could block for ever. */
    private final ExecutorService talker = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "tbp");
        thread.setDaemon(true);
        return thread;
    });

    BotProcess(List<String> command, int seat, Duration patience) throws IOException {
        this.seat = seat;
        this.patience = patience;
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        input = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        output = new TbpLines(process.getInputStream());
    }

    void send(JsonObject message) {
        talker.execute(() -> input.println(message));
    }

    /** The next message of this type. Others are passed over, but for an error. */
    JsonReader await(String type) {
        try {
            return talker.submit(() -> read(type)).get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | InterruptedException e) {
            throw forfeit(Text.of("cli.match.stalled", "type", type, "seconds", patience.toSeconds()));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof FormatException bad) {
                throw garbled(bad);
            }
            throw e.getCause() instanceof Forfeit lost ? lost : forfeit(Text.of("cli.match.ended", "type", type));
        }
    }

    Forfeit garbled(FormatException bad) {
        return forfeit(Text.of("cli.match.garbled", "problem", bad.problem()));
    }

    Forfeit forfeit(String reason) {
        return new Forfeit(seat, reason);
    }

    private JsonReader read(String type) throws IOException {
        for (JsonObject message = output.next(); message != null; message = output.next()) {
            if (TbpLines.typeOf(message).equals(type)) {
                return new JsonReader(message);
            }
            if (TbpLines.typeOf(message).equals("error")) {
                throw forfeit(Text.of(
                        "cli.match.refused",
                        "reason",
                        FormatException.quote(new JsonReader(message).text("reason", ""))));
            }
        }
        throw new EOFException();
    }

    @Override
    public void close() {
        send(TbpLines.message("quit"));
        talker.shutdown();
        List<ProcessHandle> children = process.descendants().toList();
        process.onExit()
                .completeOnTimeout(process, MILLIS_TO_QUIT, TimeUnit.MILLISECONDS)
                .join();
        // Not through the Process, which would wait for its streams.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}

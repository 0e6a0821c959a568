package tromi.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomSocketTest {
    private static final String KILOBYTE = "x".repeat(1000);

    private final List<String> calls = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"true, 2000", "false, 501"})
    void aReaderThatFallsTooFarBehindIsDropped(boolean reads, int sent) {
        Session session = (Session) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Session.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    if (reads) {
                        ((Callback) arguments[1]).succeed();
                    }
                    return null;
                });
        RoomSocket socket = new RoomSocket(session, "", (line, hello) -> null);
        Collections.nCopies(2000, KILOBYTE).forEach(socket::send);
        assertThat(calls).filteredOn("sendText"::equals).hasSize(sent);
        assertThat(calls.contains("disconnect")).isNotEqualTo(reads);
        assertThat(socket.isOpen()).isEqualTo(reads);
    }
}

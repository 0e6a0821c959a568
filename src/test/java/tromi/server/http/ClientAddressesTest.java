package tromi.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "192.0.2.9 | 198.51.100.1 | 192.0.2.9",
                "127.0.0.1 | 198.51.100.1 | 198.51.100.1",
                "127.0.0.1 | 203.0.113.7, 198.51.100.1 | 198.51.100.1",
                "127.0.0.1 | 203.0.113.7, 198.51.100.1, 10.1.2.3 | 198.51.100.1",
                "127.0.0.1 | 198.51.100.1, not an address | 127.0.0.1",
                "127.0.0.1 | 2001:db8::1 | 2001:db8::2"
            })
    void onlyANamedProxyIsBelievedAndOnlyAboutTheHopBeforeIt(String peer, String header, String client) {
        assertThat(new ClientAddresses(List.of("127.0.0.1", "10.0.0.0/8")).of(peer, List.of(header)))
                .isEqualTo(new ClientAddresses(List.of()).of(client, List.of("203.0.113.7")))
                .isNotEqualTo(new ClientAddresses(List.of()).of("203.0.113.7", List.of()));
    }
}

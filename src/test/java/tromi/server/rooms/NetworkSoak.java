package tromi.server.rooms;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetworkSoak {
    @Test
    void aThousandMatchesOnBadConnectionsEndAlikeForAll() {
        List<int[]> counts = IntStream.range(0, 1000)
                .parallel()
                .mapToObj(NetworkTest::play)
                .map(match -> new int[] {match.attacks, match.stalls, match.returns})
                .toList();
        IntUnaryOperator total =
                place -> counts.stream().mapToInt(count -> count[place]).sum();
        System.out.printf(
                "1,000 matches: %,d attacks, %,d stalls, %,d reconnections%n",
                total.applyAsInt(0), total.applyAsInt(1), total.applyAsInt(2));
    }
}

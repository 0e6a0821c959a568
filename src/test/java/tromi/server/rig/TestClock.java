package tromi.server.rig;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import tromi.server.JvmPlatform;

/** A platform whose clock moves only when it is told to. It starts on a Wednesday at noon. */
public final class TestClock extends JvmPlatform {
    private final AtomicLong now =
            new AtomicLong(Instant.parse("2026-12-30T12:00:00Z").toEpochMilli());

    @Override
    public long now() {
        return now.get();
    }

    public void pass(Duration time) {
        now.addAndGet(time.toMillis());
    }
}

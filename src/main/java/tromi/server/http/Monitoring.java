package tromi.server.http;

import com.eclipsesource.json.Json;
import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.security.MessageDigest;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tromi.server.Sha256;
import tromi.server.db.Tables;
import tromi.server.service.Community;

/** What a host watches: health, metrics, and a log of changes that holds no name, address or secret. */
final class Monitoring {
    private static final Logger LOG = LoggerFactory.getLogger(Monitoring.class);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    Monitoring() {
        new JvmMemoryMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
    }

    void add(ApiRouter api, Community community, String metricsToken) {
        api.get(
                "/healthz",
                call -> call.answer(Json.object()
                        .add(
                                "database",
                                community
                                        .database
                                        .<Boolean>read(Tables::answers)
                                        .booleanValue())));
        api.get("/metrics", call -> {
            if (metricsToken.isEmpty() || !MessageDigest.isEqual(Sha256.of(call.token()), Sha256.of(metricsToken))) {
                call.admin();
            }
            call.http().contentType("text/plain; version=0.0.4; charset=utf-8").result(registry.scrape());
        });
    }

    /** By the route's pattern, so that callers cannot make up labels or write to the log. */
    void onAnswer(Context http, float millis) {
        Endpoint endpoint = http.endpoints().lastHttpEndpoint();
        String route = endpoint == null ? "none" : endpoint.method.name() + " " + endpoint.path;
        registry.timer("tromi.requests", "route", route, "status", String.valueOf(http.statusCode()))
                .record((long) (millis * 1000), TimeUnit.MICROSECONDS);
        if (route.startsWith("POST") || route.startsWith("DELETE")) {
            LOG.info("{} {} {} ms", route, http.statusCode(), Math.round(millis));
        }
    }

    void watch(String name, Supplier<Number> value) {
        Gauge.builder(name, value).register(registry);
    }
}

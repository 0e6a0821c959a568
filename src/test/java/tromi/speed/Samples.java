package tromi.speed;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** Repeated measures of one thing. */
record Samples(double[] sorted) {
    static Samples of(int count, DoubleSupplier measure) {
        return new Samples(DoubleStream.generate(measure).limit(count).sorted().toArray());
    }

    /** From a script's array. */
    static Samples of(Object numbers) {
        return new Samples(((List<?>) numbers)
                .stream()
                        .mapToDouble(number -> ((Number) number).doubleValue())
                        .sorted()
                        .toArray());
    }

    double median() {
        return sorted[sorted.length / 2];
    }

    double worst() {
        return sorted[sorted.length - 1];
    }
}

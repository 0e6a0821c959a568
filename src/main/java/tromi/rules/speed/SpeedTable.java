package tromi.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import tromi.engine.Speed;

/** Speeds in rising order of the count from which each holds. The first holds from 0. */
public record SpeedTable(List<Row> rows) {
    /** One line of the table. */
    public record Row(int from, Speed speed) {}

    public SpeedTable {
        rows = List.copyOf(rows);
    }

    public static SpeedTable steady(Speed speed) {
        return new SpeedTable(List.of(new Row(0, speed)));
    }

    /** From six numbers a row: from, gravity, and the entry, clear and lock delays, and DAS. */
    public static SpeedTable of(int[]... rows) {
        List<Row> table = new ArrayList<>();
        for (int[] row : rows) {
            table.add(new Row(row[0], new Speed(row[1], row[2], row[3], row[4], row[5])));
        }
        return new SpeedTable(table);
    }

    public Speed at(int count) {
        int row = rows.size() - 1;
        while (row > 0 && rows.get(row).from() > count) {
            row--;
        }
        return rows.get(row).speed();
    }

    /** For a game, which asks in every frame. Plain arrays make that much quicker. */
    public IntFunction<Speed> lookup() {
        int[] starts = new int[rows.size()];
        Speed[] speeds = new Speed[rows.size()];
        for (int row = 0; row < starts.length; row++) {
            starts[row] = rows.get(row).from();
            speeds[row] = rows.get(row).speed();
        }
        return count -> {
            int low = 0;
            int high = starts.length - 1;
            while (low < high) {
                int middle = (low + high + 1) >> 1;
                if (starts[middle] <= count) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            return speeds[low];
        };
    }

    /** Without the rows that change nothing. */
    public SpeedTable merged() {
        List<Row> changes = new ArrayList<>();
        for (Row row : rows) {
            if (changes.isEmpty() || !changes.get(changes.size() - 1).speed().equals(row.speed())) {
                changes.add(row);
            }
        }
        return new SpeedTable(changes);
    }

    public SpeedTable with(UnaryOperator<Speed> change) {
        List<Row> changed = new ArrayList<>();
        rows.forEach(row -> changed.add(new Row(row.from(), change.apply(row.speed()))));
        return new SpeedTable(changed);
    }
}

package tromi.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tromi.engine.Field;

/** Blocks of pieces, at the places that they have in a drill's starting field: as if no row were ever cleared. */
public record Picture(List<Block> blocks) {

    private static final Comparator<Block> READING_ORDER =
            Comparator.comparingInt((Block block) -> -block.height()).thenComparingInt(Block::x);

    public static final Picture EMPTY = new Picture(List.of());

    /** The height counts from 0 on the floor. */
    public record Block(int x, int height, char letter) {}

    public Picture {
        blocks = blocks.stream().sorted(READING_ORDER).toList();
    }

    /** From its bottom rows, highest first. Empty and grey cells are no part of it. */
    public static Picture drawn(List<String> rows) {
        List<Block> blocks = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int x = 0; x < rows.get(row).length(); x++) {
                char letter = rows.get(row).charAt(x);
                if (letter != Field.EMPTY && letter != Field.GREY) {
                    blocks.add(new Block(x, rows.size() - 1 - row, letter));
                }
            }
        }
        return new Picture(blocks);
    }

    /** As {@link #drawn} takes them. */
    public List<String> rows(int width) {
        char[][] rows = new char[blocks.isEmpty() ? 0 : blocks.get(0).height() + 1][width];
        for (char[] row : rows) {
            Arrays.fill(row, Field.EMPTY);
        }
        blocks.forEach(block -> rows[rows.length - 1 - block.height()][block.x()] = block.letter());
        return Stream.of(rows).map(String::new).toList();
    }

    public boolean contains(Picture part) {
        return blocks.containsAll(part.blocks);
    }

    Picture plus(Picture more) {
        return new Picture(Stream.concat(blocks.stream(), more.blocks.stream()).toList());
    }

    Picture minus(Picture part) {
        return new Picture(
                blocks.stream().filter(block -> !part.blocks.contains(block)).toList());
    }
}

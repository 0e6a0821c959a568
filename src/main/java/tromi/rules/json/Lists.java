package tromi.rules.json;

import java.util.List;

/** Lists, as the page can afford them. */
public final class Lists {
    private Lists() {}

    /**
     * {@code List.contains} calls {@code equals} on the elements, which brings that method of everything that is in any
     * list into the page. {@code indexOf} calls it on the item alone.
     */
    public static <T> boolean has(List<T> list, T item) {
        return list.indexOf(item) >= 0;
    }
}

package tromi.browser.community;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** Elements for a list that changes. An item keeps its element, and so the focus, for as long as it is in the list. */
public final class ItemList<T> {
    /** Shows one item, again and again. */
    public interface View<T> {
        HTMLElement root();

        void show(T item);
    }

    private final HTMLElement parent;
    private final Function<T, String> keyOf;
    private final Supplier<View<T>> newView;
    private Map<String, View<T>> views = new LinkedHashMap<>();

    public ItemList(HTMLElement parent, Function<T, String> keyOf, Supplier<View<T>> newView) {
        this.parent = parent;
        this.keyOf = keyOf;
        this.newView = newView;
    }

    public void show(List<T> items) {
        List<String> before = List.copyOf(views.keySet());
        Map<String, View<T>> next = new LinkedHashMap<>();
        for (T item : items) {
            String key = keyOf.apply(item);
            next.computeIfAbsent(key, absent -> Objects.requireNonNullElseGet(views.remove(key), newView))
                    .show(item);
        }
        views.values().forEach(gone -> parent.removeChild(gone.root()));
        views = next;
        if (!before.equals(List.copyOf(next.keySet()))) {
            putInOrder();
        }
    }

    /** An element that is moved loses the focus, so the others are moved round it. */
    private void putInOrder() {
        HTMLElement focused = parent.querySelector(":scope > :focus-within");
        for (View<T> view : views.values()) {
            if (view.root().querySelector(":focus") == null) {
                parent.insertBefore(view.root(), focused);
            } else {
                focused = null;
            }
        }
    }
}

package tromi.play.coach;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks for one hint at a time, so that quick play builds up no backlog, and passes on only the answer to what is
 * wanted now.
 */
public final class HintQueue {
    private final Consumer<String> ask;
    private final Consumer<String> show;
    private String wanted = "";
    private @Nullable String asked;

    public HintQueue(Consumer<String> ask, Consumer<String> show) {
        this.ask = ask;
        this.show = show;
    }

    /** This question replaces all before it. With empty text, none is wanted. */
    public void want(String question) {
        wanted = question;
        askIfFree();
    }

    public void onAnswer(String answer) {
        boolean current = wanted.equals(asked);
        asked = null;
        if (current) {
            show.accept(answer);
        } else {
            askIfFree();
        }
    }

    /** The question that was asked will get no answer. Says whether a hint is still wanted. */
    public boolean onFailure() {
        asked = null;
        return !wanted.isEmpty();
    }

    private void askIfFree() {
        if (asked == null && !wanted.isEmpty()) {
            asked = wanted;
            ask.accept(wanted);
        }
    }
}

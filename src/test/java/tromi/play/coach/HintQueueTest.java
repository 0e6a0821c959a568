package tromi.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintQueueTest {
    private final List<String> asked = new ArrayList<>();
    private final List<String> shown = new ArrayList<>();
    private final HintQueue queue = new HintQueue(asked::add, shown::add);

    @Test
    void aLateAnswerIsDroppedAndOnlyTheLatestPieceIsAskedAbout() {
        List.of("first", "", "second", "", "third").forEach(queue::want);
        queue.onAnswer("for the first");
        queue.onAnswer("for the third");

        assertThat(asked).containsExactly("first", "third");
        assertThat(shown).containsExactly("for the third");
    }

    @Test
    void anAnswerAfterTheLockIsNotShown() {
        queue.want("first");
        queue.want("");
        queue.onAnswer("for the first");

        assertThat(shown).isEmpty();
        assertThat(asked).containsExactly("first");
    }

    @Test
    void theNextPieceTriesAgainAfterAFailure() {
        queue.want("first");
        assertThat(queue.onFailure()).isTrue();
        queue.want("second");
        queue.want("");

        assertThat(queue.onFailure()).isFalse();
        assertThat(asked).containsExactly("first", "second");
    }
}

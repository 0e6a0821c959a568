package tromi.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.RandomModes;
import tromi.engine.Buttons;
import tromi.rules.json.FormatException;

class TapeTest {
    @Property(tries = 300, seed = "9")
    void anyButtonsComeBackFromTheirTextAndFromACut(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> frames = RandomModes.buttons(random, random.nextInt(60));
        frames.addAll(random.nextInt(frames.size() + 1), Collections.nCopies(random.nextInt(3) * 700, Buttons.LEFT));
        Tape tape = new Tape();
        frames.forEach(held -> tape.add(held, 1));
        int cut = random.nextInt(frames.size() + 1);

        assertThat(framesOf(Tape.parse(tape.text(), frames.size()))).isEqualTo(frames);
        assertThat(framesOf(Tape.parse(tape.upTo(cut).text(), cut))).isEqualTo(frames.subList(0, cut));
    }

    @Property(tries = 50, seed = "10")
    void askingForTheTextOnTheWayDoesNotChangeIt(@ForAll long seed) {
        Tape asked = new Tape();
        Tape unasked = new Tape();
        for (int held : RandomModes.buttons(new Random(seed), 40)) {
            asked.add(held, 1);
            asked.text();
            unasked.add(held, 1);
        }
        assertThat(asked.text()).isEqualTo(unasked.text());
    }

    @Test
    void theCodeIsAsDocumented() {
        Tape tape = new Tape();
        tape.add(Buttons.NONE, 1);
        tape.add(Buttons.DOWN, 19);
        tape.add(Buttons.NONE, 1);

        // Down is third in line (011) after 1 frame (1001); then first (1) after 19 (011011); and four zeros fill up.
        assertThat(tape.text()).isEqualTo("c2w");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c2", "c2w!", "c2{", "c2é", "AAAAAAAAAAAA", "c2wc2wc2w", "xjG"})
    void aTextThatIsCutOffOrGoesOnOrUndoesItselfIsRefused(String text) {
        assertThatThrownBy(() -> Tape.parse(text, 21))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("\"inputs\"");
    }

    private static List<Integer> framesOf(Tape tape) {
        return IntStream.range(0, tape.frames()).mapToObj(tape::heldAfter).toList();
    }
}

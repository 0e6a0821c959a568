package tromi.rules.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.AttackLog;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** The buttons held frame by frame, written as runs such as {@code 1:- 19:D 3:LA}. */
public record InputScript(List<Run> runs) {
    /** A day of play. */
    public static final int MAX_FRAMES = 24 * 60 * 60 * Game.FRAMES_PER_SECOND;

    /** White space, with the no-break space that pasting from a web page brings. */
    static final String SPACES = "[\\x00-\\x20\\xA0]";

    /** A button's letter stands at the place of its bit. */
    private static final String LETTERS = "LRDAaBbUHF";

    record Run(int frames, int buttons) {}

    /** Refuses any but the allowed {@link Buttons}. */
    public static InputScript parse(String text, int allowed) {
        List<Run> runs = new ArrayList<>();
        int frames = 0;
        for (String word : text.split(SPACES, -1)) {
            if (!word.isEmpty()) {
                Run run = parseRun(word, allowed);
                runs.add(run);
                frames = withinLimit(frames + run.frames());
            }
        }
        return new InputScript(runs);
    }

    /** Plays until the script or the game ends. */
    public void playInto(Game game) {
        playInto(game, new AttackLog());
    }

    void playInto(Game game, AttackLog attacks) {
        for (Run run : runs) {
            for (int frame = 0; frame < run.frames() && !game.isOver(); frame++) {
                attacks.step(game, run.buttons());
            }
        }
    }

    private static Run parseRun(String run, int allowed) {
        int colon = run.indexOf(':');
        if (colon < 1 || colon == run.length() - 1) {
            throw new FormatException(Message.of("error.scenario.badRun", "run", FormatException.quote(run)));
        }
        int frames = 0;
        for (char digit : run.substring(0, colon).toCharArray()) {
            if (digit < '0' || digit > '9') {
                throw new FormatException(Message.of("error.scenario.badFrames", "run", FormatException.quote(run)));
            }
            frames = withinLimit(frames * 10 + digit - '0');
        }
        return new Run(frames, buttonsIn(run.substring(colon + 1), run, allowed));
    }

    /** The {@link Buttons} of these letters. */
    public static int buttonsIn(String letters) {
        return buttonsIn(letters, letters, Buttons.ALL);
    }

    private static int buttonsIn(String letters, String run, int allowed) {
        int buttons = Buttons.NONE;
        for (char letter : letters.toCharArray()) {
            buttons |= letter == '-' ? Buttons.NONE : button(letter, run, allowed);
        }
        return buttons;
    }

    private static int button(char letter, String run, int allowed) {
        // Case matters only for the rotations, where it tells the two buttons apart.
        int bit =
                LETTERS.indexOf(letter) >= 0 ? LETTERS.indexOf(letter) : LETTERS.indexOf(Character.toUpperCase(letter));
        if (bit < 0 || !Buttons.any(allowed, 1 << bit)) {
            List<String> letters = IntStream.range(0, LETTERS.length())
                    .filter(known -> Buttons.any(allowed, 1 << known))
                    .mapToObj(known -> LETTERS.substring(known, known + 1))
                    .toList();
            throw new FormatException(Message.of(
                    "error.scenario.badButton",
                    "letter",
                    "" + letter,
                    "run",
                    FormatException.quote(run),
                    "letters",
                    letters));
        }
        return 1 << bit;
    }

    private static int withinLimit(int frames) {
        if (frames > MAX_FRAMES) {
            throw new FormatException(Message.of("error.scenario.tooLong", "most", MAX_FRAMES));
        }
        return frames;
    }
}

package tromi.replay;

import java.util.Arrays;
import java.util.List;
import tromi.engine.Attack;
import tromi.engine.AttackLog;
import tromi.engine.Buttons;
import tromi.engine.Game;

/** The buttons held and the attacks taken in, in each frame of a game. It only grows, and so does its text, when that is asked for. */
public final class InputLog {
    /** Six hours. */
    public static final int MOST_FRAMES = 6 * 60 * 60 * Game.FRAMES_PER_SECOND;

    private final InputLogCodec.Writer code = new InputLogCodec.Writer();
    private final AttackLog attacks = new AttackLog();
    /** The frames, counted from 0, in which the buttons changed. */
    private int[] changeFrames = new int[32];

    /** The buttons held from each of those frames on. */
    private int[] changeButtons = new int[32];

    private int used;
    private int written;
    private int frames;

    public static InputLog parse(String text, int frames) {
        InputLog inputLog = new InputLog();
        InputLogCodec.read(text, frames, inputLog);
        return inputLog;
    }

    public int frames() {
        return frames;
    }

    /** Of the buttons alone. */
    public String text() {
        return code().text();
    }

    int textLength() {
        return code().length();
    }

    private InputLogCodec.Writer code() {
        for (; written < used; written++) {
            code.add(changeFrames[written], changeButtons[written] ^ heldBefore(written));
        }
        return code;
    }

    private int heldBefore(int place) {
        return place == 0 ? Buttons.NONE : changeButtons[place - 1];
    }

    /** Adds this many frames with these {@link Buttons} held. */
    public void add(int held, int count) {
        if (count > 0 && held != heldBefore(used)) {
            if (used == changeFrames.length) {
                changeFrames = Arrays.copyOf(changeFrames, 2 * used);
                changeButtons = Arrays.copyOf(changeButtons, 2 * used);
            }
            changeFrames[used] = frames;
            changeButtons[used++] = held;
        }
        frames += count;
    }

    public void add(Attack attack) {
        attacks.add(attack);
    }

    /** Those of the frames so far, in order. */
    public List<Attack> attacks() {
        return attacks.upTo(frames);
    }

    int attackCount() {
        return attacks.size();
    }

    /** Those that this frame, counted from 1, takes in. */
    public List<Attack> attacksIn(int frame) {
        return attacks.in(frame);
    }

    /** The buttons of the frame that follows this many, to look at. To play that frame, use {@link #step}. */
    public int heldAfter(int frame) {
        return heldBefore(placeAfter(frame));
    }

    /** Its first frames, as an input log that can go on differently. */
    public InputLog upTo(int frame) {
        InputLog start = new InputLog();
        for (int place = 0; start.frames < frame; place++) {
            int end = place < used ? Math.min(frame, changeFrames[place]) : frame;
            start.add(heldBefore(place), end - start.frames);
        }
        attacks.upTo(frame).forEach(start::add);
        return start;
    }

    /** Plays a game's next frame as it is logged, and returns its {@link tromi.engine.Events}. */
    public int step(Game game) {
        return attacks.step(game, heldAfter(game.frames()));
    }

    /** Plays a game on from where it stands until it has had this many frames, or is over. */
    public void play(Game game, int upToFrame) {
        for (int place = placeAfter(game.frames()); game.frames() < upToFrame && !game.isOver(); place++) {
            int held = heldBefore(place);
            int end = place < used ? Math.min(upToFrame, changeFrames[place]) : upToFrame;
            while (game.frames() < end && !game.isOver()) {
                attacks.step(game, held);
            }
        }
    }

    /** Where the first change that is later than this frame stands. */
    private int placeAfter(int frame) {
        int found = Arrays.binarySearch(changeFrames, 0, used, frame);
        return found >= 0 ? found + 1 : -found - 1;
    }
}

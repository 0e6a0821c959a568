package tromi.play.bot;

import tromi.bot.BotGame;
import tromi.engine.Game;

/**
 * The bot's buttons on their way from the thinker to the page: a character for each frame. The page plays them on a
 * game of its own.
 */
public final class Chunks {
    /** Every chunk has this many frames, but the last. They are few, so that even the fastest game starts at once. */
    public static final int FRAMES = Game.FRAMES_PER_SECOND / 2;
    /** How many frames to have in hand: enough to hide the thinking, and few to waste if nobody stays to see them. */
    public static final int LEAD = 3 * Game.FRAMES_PER_SECOND;

    // The thinker's jobs. Each answers with a chunk.
    /** Begins the game of a {@link BotOrder}. */
    public static final String BEGIN = "begin";
    /** Begins the title's game, with the seed that it is given. */
    public static final String DEMO = "demo";
    /** Plays on. */
    public static final String MORE = "more";

    private static final char NO_BUTTONS = '0';

    private Chunks() {}

    public static String next(BotGame bot) {
        StringBuilder chunk = new StringBuilder();
        while (chunk.length() < FRAMES && !bot.isOver()) {
            chunk.append((char) (NO_BUTTONS + bot.step()));
        }
        return chunk.toString();
    }

    public static int held(String chunk, int frame) {
        return chunk.charAt(frame) - NO_BUTTONS;
    }
}

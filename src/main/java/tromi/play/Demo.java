package tromi.play;

import java.util.function.IntConsumer;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.play.bot.Chunks;
import tromi.rules.Modes;

/** A game of Tromi that the bot plays behind the title, against the clock, from {@link Chunks} as they come. */
public final class Demo {
    /** Long enough for the last stack to fade. */
    private static final int REST_FRAMES = 4 * Game.FRAMES_PER_SECOND;

    private final FrameClock clock = new FrameClock();
    private final Game game;
    private String buttons = "";
    private int played;
    private int rested;
    private boolean complete;

    public Demo(int seed) {
        game = Modes.TROMI.newGame(seed);
    }

    public Game game() {
        return game;
    }

    public void take(String chunk) {
        buttons = buttons.substring(played) + chunk;
        played = 0;
        complete = chunk.length() < Chunks.FRAMES;
    }

    /** Whether to ask for the next chunk. */
    public boolean isShort() {
        return !complete && buttons.length() - played < Chunks.LEAD;
    }

    /** Whether nothing will happen before the next chunk. */
    public boolean isWaiting() {
        return !game.isOver() && played == buttons.length();
    }

    /** Whether it is time for another game. */
    public boolean isDone() {
        return rested >= REST_FRAMES;
    }

    /** Plays the frames that are due at this animation time, and gives each one's {@link Events}. */
    public void tick(double now, IntConsumer onFrame) {
        for (int due = clock.framesDue(now); due > 0; due--) {
            clock.endFrame();
            if (game.isOver()) {
                rested++;
                onFrame.accept(Events.NONE);
            } else if (played < buttons.length()) {
                onFrame.accept(game.step(Chunks.held(buttons, played++)));
            }
        }
    }
}

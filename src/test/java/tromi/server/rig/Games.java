package tromi.server.rig;

import tromi.bot.Bot;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;

/** Short games on any seed, to send to a server. */
public final class Games {
    private Games() {}

    /** Of Tromi, given up once it has at least this score. */
    public static Replay scoring(int seed, int score) {
        Recording game = new Recording(
                "own-" + seed + "-" + score, Setup.fresh(Modes.TROMI, seed, SeedSource.RANDOM, Handling.USUAL));
        Bot bot = new Bot(Modes.TROMI, Strength.DAN_9, 0);
        while (game.game().score() < score && !game.game().isOver()) {
            game.step(bot.buttons(game.game()));
        }
        game.game().giveUp();
        return game.replay("Whoever", 1_000_000);
    }

    /** A mode of three pieces against the clock, under any name. */
    public static Mode sprint(String name) {
        return Modes.custom(
                name,
                "Three <b>pieces</b>",
                Modes.FORTY_LINES.config().with(Options.GOAL, Count.PIECES).with(Options.TARGET, 3));
    }

    /** Of {@link #sprint}, which takes six frames more than this wait. */
    public static Replay sprinting(int seed, int waitFrames) {
        Recording game =
                new Recording("own-" + seed, Setup.fresh(sprint("Sprint"), seed, SeedSource.RANDOM, Handling.USUAL));
        while (!game.game().isOver()) {
            int frame = game.game().frames() - waitFrames;
            game.step(frame > 0 && frame % 2 == 1 ? Buttons.HARD_DROP : Buttons.NONE);
        }
        return game.replay("Whoever", 1_000_000);
    }
}

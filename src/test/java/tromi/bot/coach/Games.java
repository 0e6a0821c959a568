package tromi.bot.coach;

import tromi.Amateur;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;

/** Games of Tromi, played in the ways that people play them. */
final class Games {
    private Games() {}

    static Recording fresh(int seed) {
        return new Recording("0123456789abcdef", Setup.fresh(Modes.TROMI, seed, SeedSource.RANDOM, Handling.USUAL));
    }

    static Replay ofBot(Strength strength, int seed, int mostFrames) {
        return new BotGame(Modes.TROMI, seed, strength, mostFrames)
                .playToTheEnd()
                .replay("Bot", 1);
    }

    /** So many pieces with care, and then each straight down until the game tops out. */
    static Replay leftAfter(int pieces, int seed) {
        Recording recording = fresh(seed);
        Amateur.playOn(recording.game(), recording::step, pieces);
        while (!recording.game().isOver()) {
            recording.step(Buttons.DOWN);
        }
        return recording.replay("Ada", 1);
    }
}

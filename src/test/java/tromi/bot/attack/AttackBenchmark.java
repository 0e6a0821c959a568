package tromi.bot.attack;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Spin;
import tromi.rules.Modes;
import tromi.versus.BotPlanner;
import tromi.versus.BotStyle;

/** The full bot alone in the mode {@code versus}, timed by its thread's CPU, with its search for routes. */
class AttackBenchmark {
    private static final int GAMES = 10;
    private static final int PIECES = 500;

    @Test
    void attackAndSpeed() {
        AttackSearch search = new AttackSearch(Modes.VERSUS, AttackSearch.FULL_WIDTH);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        int attack = 0;
        int spins = 0;
        for (int seed = 1000; seed < 1000 + GAMES; seed++) {
            Game game = Modes.VERSUS.newGame(seed, Strength.FAST_HANDLING);
            BotPlanner planner = new BotPlanner(Modes.VERSUS, BotStyle.perfect(mode -> search), seed, 0);
            game.step(Buttons.NONE);
            while (game.placed() < PIECES) {
                planner.plan(game, game.frames()).buttons().forEach(game::step);
                assertThat(game.isOver()).isFalse();
                spins += game.lastLock().lines() > 0 && game.lastLock().attack().spin() == Spin.T_SPIN ? 1 : 0;
            }
            attack += game.attackCounts().earned();
        }
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        double pieces = GAMES * PIECES;
        System.out.printf(
                "%.3f attack a piece, %.1f T-spins in 100, %.1f ms a piece, %,.0f positions a second%n",
                attack / pieces, 100 * spins / pieces, 1000 * seconds / pieces, search.positions() / seconds);
    }
}

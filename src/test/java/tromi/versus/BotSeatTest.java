package tromi.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

class BotSeatTest {
    private static final BotLevel LEVEL = BotLevel.EXPERT;

    private final Recording side = new Recording(
            "id", Setup.fresh(Modes.VERSUS, 3, SeedSource.CHOSEN, LEVEL.style().handling()));
    private final BotPlanner planner = new BotPlanner(Modes.VERSUS, LEVEL.style(), 3, 0);

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNBEATABLE")
    void eachLevelKeepsItsPace(BotLevel level) {
        Match match = new Match(new MatchSetup(Modes.VERSUS, 1, 1, List.of(Seat.of(level), Seat.of(level))));
        BotSeat bot = BotSeat.of(match, 0, level.pace(), level.style());
        Recording own = match.round().side(0);
        while (own.game().frames() < 40 * level.pace().framesPerPiece()
                && !own.game().isOver()) {
            own.step(bot.buttons());
        }
        assertThat(own.game().placed()).isBetween(37, 40);
    }

    @Test
    void itPlansAgainWhenGarbageArrives() {
        List<Integer> waiting = new ArrayList<>();
        BotSeat bot = new BotSeat(side, LEVEL.pace(), (game, start, then) -> {
            waiting.add(game.game().waitingRows());
            planner.plan(game, start, then);
        });
        while (side.game().placed() == 0) {
            if (side.game().frames() == 5) {
                side.receive(4, 0);
            }
            side.step(bot.buttons());
        }
        assertThat(waiting).containsExactly(0, 4);
    }

    @Test
    void answersThatComeLateOnlySlowItDown() {
        Map<Integer, Runnable> answers = new HashMap<>();
        BotSeat bot = new BotSeat(side, LEVEL.pace(), (game, start, then) -> {
            Plan plan = planner.plan(game.game(), start);
            answers.put(game.game().frames() + 70, () -> then.accept(plan));
        });
        while (side.game().frames() < 5000) {
            answers.getOrDefault(side.game().frames(), () -> {}).run();
            side.step(bot.buttons());
            assertThat(side.game().isOver()).isFalse();
        }
        assertThat(side.game().placed()).isBetween(40, 70);
        assertThat(side.game().lines()).isGreaterThan(8);
    }

    @Test
    void itAttacksUnderTromisRulesToo() {
        Mode mode = Modes.custom("Duel", "", ModeConfig.TROMI.with(Options.ATTACK, true));
        Match match =
                new Match(new MatchSetup(mode, 1, 1, List.of(Seat.of(BotLevel.MASTER), Seat.of(BotLevel.BEGINNER))));
        List<BotSeat> bots = List.of(
                BotSeat.of(match, 0, BotLevel.MASTER.pace(), BotLevel.MASTER.style()),
                BotSeat.of(match, 1, BotLevel.BEGINNER.pace(), BotLevel.BEGINNER.style()));
        assertThat(BotRounds.play(match.round(), bots, 30_000).winner()).isZero();
        assertThat(match.round().game(1).garbageRisen()).isGreaterThan(3);
    }
}

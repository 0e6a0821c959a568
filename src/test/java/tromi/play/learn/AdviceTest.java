package tromi.play.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tromi.bot.Bot;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.learn.Drills;
import tromi.play.stats.GameStats;
import tromi.replay.Playback;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;

/** What a player is told during and after a game. */
class AdviceTest {
    /** The bot's places, each after a wait. */
    private static Recording hesitant(int waitFrames, int pieces) {
        return played(Modes.TROMI, Collections.nCopies(waitFrames, Buttons.NONE), pieces);
    }

    private static Recording played(Mode mode, List<Integer> beforeEachPiece, int pieces) {
        Recording game = new Recording("game", Setup.fresh(mode, 1, SeedSource.RANDOM, Handling.USUAL));
        Bot bot = new Bot(mode, Strength.DAN_9, 0);
        while (game.game().placed() < pieces) {
            if (Events.any(game.step(bot.buttons(game.game())), Events.SPAWNED)) {
                beforeEachPiece.forEach(game::step);
            }
        }
        return game;
    }

    @Test
    void theTipNamesWhatCostMostAndLeadsToSomethingThatExists() {
        Replay careless = Drills.careless(Modes.TROMI, 1, 30);
        Replay modern = Drills.careless(Modes.FORTY_LINES, 1, 30);
        List<Tip> tips = List.of(
                tipFor(Recording.after(careless, "a")),
                tipFor(hesitant(200, 40)),
                tipFor(hesitant(40, 60)),
                tipFor(played(Modes.FORTY_LINES, List.of(Buttons.LEFT, Buttons.RIGHT, Buttons.NONE), 40)),
                tipFor(hesitant(0, 60)));
        assertThat(tips.stream().map(Tip::courseId))
                .containsExactly("clear-line", "hold-down", "efficiency", FinesseCourse.ID, PuzzleCourse.ID);
        assertThat(tipFor(Recording.after(modern.cutAt(4, modern.setup()), "b")))
                .isNull();
    }

    @Test
    void eachFigureIsExplainedOnceWhenItFirstMattersWithTimeToRead() {
        Playback playback = new Playback(hesitant(200, 55).replay("Ana", 0));
        Explainer explainer = new Explainer();
        List<Explainer.Topic> topics = new ArrayList<>();
        int last = -1000;
        while (!playback.isAtEnd()) {
            int events = playback.step();
            Explainer.Topic topic = explainer.onFrame(playback.game(), events);
            if (topic != null) {
                topics.add(topic);
                assertThat(playback.game().frames() - last).isGreaterThanOrEqualTo(7 * Game.FRAMES_PER_SECOND);
                last = playback.game().frames();
            }
        }
        assertThat(topics)
                .containsExactly(
                        Explainer.Topic.ROWS,
                        Explainer.Topic.HOLD_DOWN,
                        Explainer.Topic.QUAD,
                        Explainer.Topic.EFFICIENCY,
                        Explainer.Topic.GRADE);
    }

    private static @Nullable Tip tipFor(Recording played) {
        return Tip.from(played, GameStats.following(played).finesseFaults());
    }
}

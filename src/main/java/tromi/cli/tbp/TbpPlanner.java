package tromi.cli.tbp;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.bot.coach.PieceCells;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.FieldText;
import tromi.rules.scoring.TSpins;
import tromi.text.Text;
import tromi.versus.Plan;
import tromi.versus.Planner;

/** Lets another program choose one seat's placements for a round. Our own hands play them. */
public final class TbpPlanner implements Planner, AutoCloseable {
    private final BotProcess bot;
    private final Duration thinking;

    /** As the bot knows it; null until it has been greeted. */
    private @Nullable TbpPosition known;

    private int piece = -1;
    private List<TbpMove> suggested = List.of();
    private @Nullable TbpMove chosen;

    /**
     * @param thinking how long it gets for each piece before it is asked
     * @param patience how long it may then take to answer
     */
    public TbpPlanner(List<String> command, int seat, Duration thinking, Duration patience) throws IOException {
        bot = new BotProcess(command, seat, patience);
        this.thinking = thinking;
    }

    @Override
    public void plan(Recording side, int startFrame, Consumer<Plan> then) {
        Game game = side.game();
        if (game.placed() != piece) {
            piece = game.placed();
            tell(TbpPosition.of(game));
            LockSupport.parkNanos(thinking.toNanos());
            suggested = ask();
        }
        Game idle = Plan.idleUntil(game, startFrame);
        then.accept(idle == null ? Plan.NONE : firstPossible(MoveFinder.paths(idle, InputSpeed.PERFECT), game.field()));
    }

    /** No message carries garbage, so the bot starts again whenever its move alone does not explain the position. */
    private void tell(TbpPosition now) {
        if (known == null) {
            bot.await("info");
            bot.send(TbpLines.message("rules"));
            bot.await("ready");
            bot.send(now.start());
        } else if (chosen != null && leadsTo(known.after(chosen), now)) {
            bot.send(TbpLines.message("play").add("move", chosen.json()));
            now.queue().stream()
                    .skip(known.after(chosen).queue().size())
                    .forEach(next -> bot.send(TbpLines.message("new_piece").add("piece", TbpPosition.letterOf(next))));
        } else {
            bot.send(TbpLines.message("stop"));
            bot.send(now.start());
        }
        known = now;
        chosen = null;
    }

    private static boolean leadsTo(TbpPosition expected, TbpPosition now) {
        return FieldText.rows(expected.field()).equals(FieldText.rows(now.field()))
                && expected.chain().equals(now.chain())
                && Objects.equals(expected.held(), now.held());
    }

    private List<TbpMove> ask() {
        bot.send(TbpLines.message("suggest"));
        JsonReader answer = bot.await("suggestion");
        try {
            return answer.objects("moves").stream().map(TbpMove::read).toList();
        } catch (FormatException e) {
            throw bot.garbled(e);
        }
    }

    private Plan firstPossible(List<InputPath> paths, Field field) {
        for (TbpMove move : suggested) {
            PieceCells cells = PieceCells.of(move.piece());
            Optional<InputPath> way = paths.stream()
                    .filter(path -> cells.isAt(path.piece()))
                    .min(Comparator.comparing(InputPath::holds)
                            .thenComparing(path -> TSpins.of(path.piece(), field) != move.spin()));
            if (way.isPresent()) {
                chosen = move;
                return Plan.of(way.get());
            }
        }
        throw bot.forfeit(
                suggested.isEmpty()
                        ? Text.of("cli.match.noMove")
                        : Text.of(
                                "cli.match.impossible",
                                "move",
                                suggested.get(0).json().toString()));
    }

    @Override
    public void close() {
        bot.close();
    }
}

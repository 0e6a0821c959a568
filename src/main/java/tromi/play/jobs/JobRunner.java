package tromi.play.jobs;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.bot.BotGame;
import tromi.bot.coach.Adviser;
import tromi.play.bot.BotOrder;
import tromi.rules.Mode;
import tromi.rules.json.JsonReader;
import tromi.rules.lab.RandomizerComparison;

/** The worker's end of the line: runs each job that comes, and keeps what a job leaves for the next of its kind. */
public final class JobRunner {
    private final Consumer<String> send;
    private @Nullable BotGame botGame;
    private @Nullable Adviser adviser;
    private SeatJob.@Nullable Seated seated;
    private @Nullable RandomizerComparison comparison;

    public JobRunner(Consumer<String> send) {
        this.send = send;
    }

    public void onMessage(String message) {
        try {
            Job<?> job = read(new JsonReader(Json.parse(message)));
            reply(Reply.Kind.ANSWER, job.run(this, share -> reply(Reply.Kind.PROGRESS, Json.value(share))));
        } catch (RuntimeException e) {
            reply(Reply.Kind.FAILURE, Json.value(String.valueOf(e.getMessage())));
        }
    }

    /** The game that this worker's bot is playing: a new one, or the one that it began last. */
    BotGame botGame(BotOrder order, boolean fromStart) {
        if (fromStart || botGame == null) {
            botGame = order.begin();
        }
        return botGame;
    }

    void seat(SeatJob.Seated bot) {
        seated = bot;
    }

    SeatJob.Seated seated() {
        return Objects.requireNonNull(seated, "No bot is seated");
    }

    Adviser adviserFor(Mode mode) {
        if (adviser == null || !adviser.mode().id().equals(mode.id())) {
            adviser = new Adviser(mode);
        }
        return adviser;
    }

    /** The last one, if it can go on to this seed's figures after so many deals. */
    RandomizerComparison comparisonFor(int seed, int deals) {
        if (comparison == null || comparison.seed() != seed || comparison.counted() > deals) {
            comparison = new RandomizerComparison(seed);
        }
        return comparison;
    }

    private static Job<?> read(JsonReader message) {
        return switch (message.text("job")) {
            case BotInputsJob.NAME -> BotInputsJob.read(message);
            case HintJob.NAME -> HintJob.read(message);
            case LabJob.NAME -> LabJob.read(message);
            case PlanJob.NAME -> PlanJob.read(message);
            case SeatJob.NAME -> SeatJob.read(message);
            case PreviewJob.NAME -> PreviewJob.read(message);
            case PuzzleJob.NAME -> PuzzleJob.read(message);
            case ReviewJob.NAME -> ReviewJob.read(message);
            default -> throw new IllegalArgumentException("No job " + message.text("job"));
        };
    }

    private void reply(Reply.Kind kind, JsonValue value) {
        send.accept(new Reply(kind, value).write());
    }
}

package tromi.play.jobs;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.function.DoubleConsumer;
import tromi.bot.Bot;
import tromi.bot.BotGame;
import tromi.engine.Game;
import tromi.play.bot.BotInputs;
import tromi.play.bot.BotOrder;
import tromi.rules.json.JsonReader;

/** Asks a bot that does not look ahead for the opening of a game, all at once. */
public record PreviewJob(BotOrder order) implements Job<BotInputs> {
    static final String NAME = "preview";
    static final int FRAMES = 30 * Game.FRAMES_PER_SECOND;

    static PreviewJob read(JsonReader message) {
        return new PreviewJob(BotOrder.read(message.object("order")));
    }

    @Override
    public JsonObject write() {
        return Json.object().add("job", NAME).add("order", order.write());
    }

    @Override
    public JsonValue run(JobRunner runner, DoubleConsumer progress) {
        BotGame bot = new BotGame(
                Bot.dellacherie(order.mode(), order.strength()),
                NAME,
                order.strength().setup(order.mode(), order.seed()),
                FRAMES);
        JsonArray frames = Json.array();
        while (!bot.isOver()) {
            frames.add(bot.step());
        }
        return frames;
    }

    @Override
    public BotInputs readAnswer(JsonValue answer) {
        return new BotInputs(
                answer.asArray().values().stream().map(JsonValue::asInt).toList());
    }
}

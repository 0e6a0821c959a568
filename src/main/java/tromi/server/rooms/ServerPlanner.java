package tromi.server.rooms;

import java.util.function.Consumer;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.versus.BotPlanner;
import tromi.versus.Plan;
import tromi.versus.Planner;

/** Thinks for a room's bot on another thread, and answers under the room's lock. */
final class ServerPlanner implements Planner {
    private final BotPlanner planner;
    private final RoomServices services;
    private final Object lock;

    ServerPlanner(BotPlanner planner, RoomServices services, Object lock) {
        this.planner = planner;
        this.services = services;
        this.lock = lock;
    }

    @Override
    public void plan(Recording side, int startFrame, Consumer<Plan> then) {
        Game game = side.game().copy();
        services.think(() -> {
            Plan plan = planner.plan(game, startFrame);
            synchronized (lock) {
                then.accept(plan);
            }
        });
    }
}

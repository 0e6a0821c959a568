package tromi.server.rig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tromi.bot.moves.InputSpeed;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.play.online.OnlineRound;
import tromi.versus.BotLevel;
import tromi.versus.BotPlanner;
import tromi.versus.BotStyle;

/** Plays a page's own game of an online round through its buttons, as a quick and careless person would. */
public final class BotHands {
    private final OnlineRound round;
    private final BotPlanner planner;
    private final int thinking;
    private final List<Integer> buttons = new ArrayList<>();
    private int piece = -1;
    private int held;

    /** It waits so many frames before it moves each piece. */
    public BotHands(OnlineRound round, BotLevel level, int thinking) {
        this.round = round;
        this.thinking = thinking;
        BotStyle style = level.style();
        planner = new BotPlanner(
                round.setup().mode(),
                new BotStyle(
                        style.strategy(), style.holds(), style.errors(), new InputSpeed(0, 2, false), Handling.USUAL),
                round.setup().seedOf(round.number()),
                round.ownSeat());
    }

    /** After each frame of the own game. */
    public void onFrame(Game game) {
        if (game.piece() != null && game.placed() != piece) {
            piece = game.placed();
            buttons.clear();
            buttons.addAll(Collections.nCopies(thinking, Buttons.NONE));
            buttons.addAll(planner.plan(game, game.frames() + thinking).buttons());
        }
        hold(buttons.isEmpty() ? Buttons.NONE : buttons.remove(0));
    }

    public void hold(int wanted) {
        for (int button = 1; button <= Buttons.ALL; button <<= 1) {
            if (Buttons.any(wanted ^ held, button)) {
                round.onButton(button, Buttons.any(wanted, button), Double.NEGATIVE_INFINITY);
            }
        }
        held = wanted;
    }
}

package tromi.player;

import java.util.Map;
import java.util.function.BooleanSupplier;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.play.Round;
import tromi.play.Sitting;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;

/** A browser in which rounds of Tromi are played through their sittings, as the page plays them. */
public final class Parlour implements Sitting.Listener {
    private final Browser browser = new Browser();
    private final Roster roster = browser.roster();
    private double now;

    public Roster roster() {
        return roster;
    }

    public Round round(Player player, SeedSource source) {
        Setup setup = Setup.fresh(Modes.TROMI, 7, source, Handling.USUAL);
        return new Round(roster, player, new Recording(roster.newGameId(), setup), this);
    }

    public void dropPieces(Round round, int pieces) {
        for (int piece = 0; piece < pieces; piece++) {
            int before = round.game().placed();
            runUntil(round, () -> round.game().piece() != null);
            round.sitting().onButton(Buttons.DOWN, true, now);
            runUntil(round, () -> round.game().placed() > before);
            round.sitting().onButton(Buttons.DOWN, false, now);
        }
    }

    void runUntil(Round round, BooleanSupplier done) {
        while (!done.getAsBoolean() && round.sitting().isRunning()) {
            now += 1000.0 / 60;
            round.sitting().tick(now);
        }
    }

    Map<String, String> stored() {
        return Map.copyOf(browser.items);
    }

    Roster afterReload() {
        return browser.roster();
    }

    @Override
    public void onBeat(int beat) {}

    @Override
    public void onFrame(int events) {}
}

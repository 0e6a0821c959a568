package tromi.browser.screens;

import java.util.List;
import tromi.art.landscape.Landscapes;
import tromi.browser.dom.Dom;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.Round;
import tromi.play.words.Figures;
import tromi.play.words.VerdictWords;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.rules.goal.LineGoal;
import tromi.rules.scoring.EfficiencyScoring;

/** The figures beside the field. They change only at a lock or on the second, so most frames touch no HTML. */
final class Hud {
    private static final List<String> CLEAR_NAMES = List.of("", "Single", "Double", "Triple", "Quad", "Five lines");
    private static final double THOUSANDTHS = 1000;

    private Grade grade = Grade.LOWEST;

    void begin(Round round) {
        Standing standing = round.player().standing();
        grade = standing.grade();
        Dom.setText("hud-name", round.player().name());
        StandingView.show(Dom.byId("hud-standing"), standing);
        Dom.byId("hud-targets").setHidden(!round.mode().graded());
        Dom.byId("hud-ungraded").setHidden(round.mode().graded());
        Dom.setText("hud-mode", round.mode().name());
        Dom.setText("hud-reach", Figures.score(grade.promote()));
        Dom.setText("hud-keep", grade.isLowest() ? "—" : Figures.score(grade.demote()));
        if (round.game().rules().goal() instanceof LineGoal goal) {
            Dom.setText("hud-goal", "of " + goal.lines());
        }
        showCounts(round.game());
        showTime(round.game());
    }

    /** Clears all that is shown only for a moment. */
    void rest() {
        Dom.all(Dom.byId("play"), ".once, .again").forEach(Dom::rest);
        Dom.setText("hud-news", "");
        Dom.setText("hud-word", "");
        Dom.setText("count", "");
        Dom.setText("announcer", "");
    }

    void onBeat(int beat) {
        Dom.setText("count", beat == 0 ? "" : "" + beat);
        Dom.replay(Dom.byId("count"));
    }

    void announce(String text) {
        Dom.setText("hud-news", text);
        Dom.replay(Dom.byId("hud-news"));
    }

    void onFrame(Game game, int events) {
        if (Events.any(events, Events.LOCKED)) {
            showCounts(game);
        }
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.CLEARED)) {
            showClear(lock);
        }
        if (Events.any(events, Events.LEVEL_CHANGED)) {
            announce("Level " + game.level() + "\n" + Landscapes.name(game.level()));
            Dom.replay(Dom.byId("hud-glow"));
        }
        if (Events.any(events, Events.FINISHED | Events.TOPPED_OUT)) {
            Dom.setText("hud-word", VerdictWords.ending(game.state()));
            Dom.replay(Dom.byId("hud-word"));
        }
        if (!game.isOver() && game.frames() % Game.FRAMES_PER_SECOND == 0) {
            showTime(game);
        }
    }

    private void showCounts(Game game) {
        Dom.setText("hud-score", Figures.score(game.score()));
        Dom.setText("hud-lines", "" + game.lines());
        Dom.setText("hud-level", "" + game.level());
        Dom.setNumber(Dom.byId("hud-progress"), "--share", game.rules().levels().progress(game) / THOUSANDTHS);
        if (game.scoring() instanceof EfficiencyScoring scoring) {
            Dom.setText("hud-efficiency", game.placed() == 0 ? "—" : Figures.efficiency(scoring.efficiency()));
        }
        Dom.setClass(Dom.byId("hud-reach"), "met", game.score() >= grade.promote());
        Dom.setClass(Dom.byId("hud-keep"), "met", !grade.isLowest() && game.score() >= grade.demote());
    }

    private static void showTime(Game game) {
        Dom.setText("hud-time", Figures.clock(game.frames()));
    }

    private static void showClear(Lock lock) {
        Dom.setText("hud-clear-name", CLEAR_NAMES.get(lock.lines()));
        Dom.setText("hud-clear-points", "+" + Figures.score(lock.award().points()));
        Dom.setText("hud-clear-bonus", "+" + Figures.score(lock.award().bonus()));
        Dom.replay(Dom.byId("hud-clear"));
    }
}

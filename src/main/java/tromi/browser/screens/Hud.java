package tromi.browser.screens;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.Round;
import tromi.play.words.Callout;
import tromi.play.words.Figures;
import tromi.play.words.Gauge;
import tromi.play.words.ModeWords;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.rules.Count;
import tromi.rules.json.Lists;
import tromi.rules.recipe.Options;
import tromi.rules.recipe.Recipe;

/** The figures beside the field. They change only at an event or a tick of the clock, so most frames touch no HTML. */
public final class Hud {
    private static final double THOUSANDTHS = 1000;

    private Grade grade = Grade.LOWEST;
    private Recipe recipe = Recipe.TROMI;
    private List<Gauge> gauges = List.of();
    private int framesPerTick = 1;
    private int scoreShown;

    void begin(Round round) {
        showPlayer(round);
        begin(round.mode().recipe(), round.game());
    }

    /** All but the player's panel. */
    public void begin(Recipe played, Game game) {
        recipe = played;
        gauges = Gauge.inPlay(recipe);
        framesPerTick = Gauge.framesPerTick(recipe);
        HTMLElement figures = Dom.byId("hud-figures");
        for (Gauge gauge : Gauge.values()) {
            rowOf(gauge).setHidden(!Lists.has(gauges, gauge));
            Dom.setClass(rowOf(gauge), "lead", gauge == gauges.get(0));
        }
        gauges.forEach(gauge -> figures.appendChild(rowOf(gauge)));
        Dom.setClass(figures, "stepped", recipe.get(Options.LEVELS_BY) == Count.SCORE);
        showCounts(game);
        showTime(game);
        showGarbage(game);
    }

    /** Clears all that is shown only for a moment. */
    public void rest() {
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

    public void announceLevel(String text) {
        announce(text);
        Dom.replay(Dom.byId("hud-glow"));
    }

    public void onFrame(Game game, int events) {
        showEvents(game, events);
        keepTime(game);
    }

    void keepTime(Game game) {
        if (!game.isOver() && game.frames() % framesPerTick == 0) {
            showTime(game);
        }
    }

    /** The events may be those of several frames. */
    void showEvents(Game game, int events) {
        // The score's parting gift comes without a word.
        if (Events.any(events, Events.LOCKED | Events.LEVEL_CHANGED)
                || (game.score() != scoreShown && !game.isOver())) {
            showCounts(game);
        }
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED) && Callout.isDue(lock)) {
            showCallout(Callout.of(lock, recipe.get(Options.SCORING)));
        }
        if (Events.any(events, Events.GARBAGE_WARNED | Events.GARBAGE_ROSE)) {
            showGarbage(game);
        }
        if (Events.any(events, Events.FINISHED | Events.TOPPED_OUT)) {
            Dom.setText("hud-word", ModeWords.ending(recipe, game));
            Dom.replay(Dom.byId("hud-word"));
            showTime(game);
        }
    }

    /** How many frames come before the one that moves the clock. */
    int quietFrames(Game game) {
        return game.framesBeforeEvery(framesPerTick);
    }

    private void showPlayer(Round round) {
        Dom.setText("hud-mode", round.mode().name());
        Dom.setText("hud-name", round.isTrial() ? "Trying out" : round.name());
        Dom.setText("hud-title", round.isPractice() ? "Practice" : round.mode().name());
        Dom.setClass(Dom.byId("play"), "graded", round.isGraded());
        Dom.byId("hud-hint").setHidden(!ModeWords.speaksOfGrade(round) || round.isGraded());
        String best = round.isKept() ? ModeWords.best(round.player(), round.mode()) : "";
        Dom.setText("hud-best", best.isEmpty() ? "—" : best);
        if (round.isGraded()) {
            Standing standing = round.player().standing();
            grade = standing.grade();
            StandingView.show(Dom.byId("hud-standing"), standing);
            Dom.setText("hud-reach", Figures.score(grade.promote()));
            Dom.setText("hud-keep", grade.isLowest() ? "—" : Figures.score(grade.demote()));
        }
    }

    private void showCounts(Game game) {
        scoreShown = game.score();
        for (Gauge gauge : gauges) {
            if (gauge != Gauge.TIME) {
                Dom.setText("hud-" + gauge.id(), gauge.inPlay(recipe, game));
                Dom.setText("hud-" + gauge.id() + "-aim", gauge.aim(recipe, game));
            }
        }
        Dom.setNumber(
                Dom.byId("hud-figures"),
                "--digits",
                Dom.byId("hud-score").getTextContent().length());
        Dom.setClass(rowOf(Gauge.LEVEL), "blocked", game.isLevelBlocked());
        showProgress(game);
        Dom.setClass(Dom.byId("hud-reach"), "met", game.score() >= grade.promote());
        Dom.setClass(Dom.byId("hud-keep"), "met", !grade.isLowest() && game.score() >= grade.demote());
    }

    private void showTime(Game game) {
        Dom.setText("hud-time", Gauge.TIME.inPlay(recipe, game));
        if (game.frames() % Game.FRAMES_PER_SECOND == 0 && Lists.has(gauges, Gauge.PACE)) {
            Dom.setText("hud-pace", Gauge.PACE.exact(game));
        }
        if (recipe.get(Options.LEVELS_BY) == Count.TIME) {
            showProgress(game);
        }
    }

    private static void showProgress(Game game) {
        Dom.setNumber(Dom.byId("hud-progress"), "--share", game.rules().levels().progress(game) / THOUSANDTHS);
    }

    private static void showGarbage(Game game) {
        HTMLElement warning = Dom.byId("hud-garbage");
        warning.setHidden(game.garbageComing() == 0);
        Dom.setNumber(warning, "--coming", game.garbageComing());
        Dom.setClass(warning, "due", game.garbageDue() > 0);
    }

    private static void showCallout(Callout callout) {
        Dom.setText("hud-clear-name", callout.name());
        showFigure("hud-clear-points", callout.firstLabel(), callout.first());
        showFigure("hud-clear-bonus", callout.secondLabel(), callout.second());
        Dom.replay(Dom.byId("hud-clear"));
    }

    private static void showFigure(String id, String label, String figure) {
        HTMLElement row = (HTMLElement) Dom.byId(id).getParentNode();
        row.setHidden(label.isEmpty());
        row.querySelector("dt").setTextContent(label);
        Dom.setText(id, figure);
    }

    private static HTMLElement rowOf(Gauge gauge) {
        return Dom.byId("gauge-" + gauge.id());
    }
}

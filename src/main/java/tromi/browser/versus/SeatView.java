package tromi.browser.versus;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.board.Look;
import tromi.browser.board.SeatBoard;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.versus.Danger;
import tromi.play.versus.MatchText;
import tromi.play.words.Figures;
import tromi.rules.config.ModeConfig;
import tromi.text.Text;
import tromi.versus.MatchSetup;

/** One player's place in a match: their board, name, round wins, meter of waiting rows and figures. */
final class SeatView extends Component {
    /** With more, the wins are a number. */
    private static final int MOST_PIPS = 5;

    private final HTMLElement root = elements.root();
    private final HTMLElement name = elements.get("name");
    private final HTMLElement wins = elements.get("wins");
    private final HTMLElement well = elements.get("well");
    private final HTMLElement meter = elements.get("meter");
    private final HTMLElement spark = elements.get("spark");
    private final HTMLElement danger = elements.get("danger");
    private final HTMLElement count = elements.get("count");
    private final HTMLElement banner = elements.get("banner");
    private final HTMLElement callout = elements.get("callout");
    private final HTMLElement feat = elements.get("feat");
    private final HTMLElement extras = elements.get("extras");
    private final HTMLElement attack = elements.get("attack");
    private final HTMLElement pace = elements.get("pace");
    private final HTMLElement lines = elements.get("lines");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement reason = elements.get("reason");
    private final HTMLElement phrase = elements.get("phrase");
    private final HTMLElement signal = elements.get("signal");
    private final SeatBoard board;

    /** Null in a match with attack. */
    private @Nullable ModeConfig race;

    SeatView(Supplier<Look> look) {
        super(new Elements(Page.instantiate("match-seat")));
        board = new SeatBoard(elements, look);
    }

    HTMLElement root() {
        return root;
    }

    HTMLElement well() {
        return well;
    }

    HTMLElement meter() {
        return meter;
    }

    HTMLElement signal() {
        return signal;
    }

    void sit(MatchSetup setup, String shownName, boolean own) {
        race = setup.isRace() ? setup.mode().config() : null;
        name.setTextContent(shownName);
        Dom.stopAnimation(phrase);
        Dom.setClass(root, "own", own);
        Dom.setClass(root, "chained", false);
        board.setMode(setup.mode().config());
    }

    void begin(Game game) {
        board.begin(game);
        List.of(callout, spark, count).forEach(Dom::stopAnimation);
        count.clear();
        showBanner("");
        showReason("");

        showThreat(game);
        showFigures(game);
    }

    void onFrame(Game game, int events) {
        board.onFrame(game, events);
        if (Events.any(events, Events.LOCKED | Events.GARBAGE_WARNED | Events.GARBAGE_ROSE | Events.TOPPED_OUT)) {
            showThreat(game);
        }
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED)) {
            showFigures(game);
            showLock(lock);
        } else if (race != null && (events != Events.NONE || game.frames() % Game.FRAMES_PER_SECOND == 0)) {
            showFigures(game);
        }
    }

    void draw() {
        board.draw();
    }

    void showWins(int won, int firstTo) {
        wins.clear().setAttribute("aria-label", Text.of("versus.roundsWon", "count", won, "of", firstTo));
        if (firstTo > MOST_PIPS) {
            wins.setTextContent(Text.number(won));
            return;
        }
        for (int pip = 0; pip < firstTo; pip++) {
            Dom.setClass(Dom.add(wins, "i", ""), "won", pip < won);
        }
    }

    /** A beat of the count-in; 0 for none. */
    void showCount(int beat) {
        count.setTextContent(beat == 0 ? "" : Text.number(beat));
        Dom.restartAnimation(count);
    }

    /** Words across the field; empty for none. */
    void showBanner(String text) {
        Dom.updateText(banner, text);
    }

    void showReason(String text) {
        Dom.updateText(reason, text);
    }

    void showPhrase(String text) {
        phrase.setTextContent(text);
        Dom.restartAnimation(phrase);
    }

    private void showThreat(Game game) {
        Dom.setNumber(meter, "--waiting", game.garbageComing());
        Dom.setNumber(meter, "--due", game.garbageDue());
        Dom.setNumber(danger, "--danger", (double) Danger.of(game) / Danger.WORST);
    }

    private void showFigures(Game game) {
        if (race == null) {
            Dom.updateText(attack, Text.number(game.attackCounts().earned()));
            Dom.setClass(root, "chained", game.attackCounts().chain().backToBack());
        } else {
            Dom.updateText(standing, MatchText.standing(race, game));
            Dom.updateText(lines, Text.number(game.lines()));
        }
        Dom.updateText(pace, Figures.pace(game.placed(), game.frames()));
    }

    private void showLock(Lock lock) {
        String named = MatchText.feat(lock);
        List<String> more = MatchText.extras(lock.attack());
        if (!named.isEmpty() || !more.isEmpty()) {
            feat.setTextContent(named);
            extras.setTextContent(String.join("\n", more));
            Dom.restartAnimation(callout);
        }
        if (lock.attack().cancelled() > 0) {
            Dom.setNumber(spark, "--cancelled", lock.attack().cancelled());
            Dom.restartAnimation(spark);
        }
    }
}

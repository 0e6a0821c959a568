package tromi.browser.board;

import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.Milestones;
import tromi.play.words.Callout;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;
import tromi.text.Text;

/** All that stands around the field. It changes only at an event or a tick of the clock, so most frames touch no HTML. */
final class Hud extends Component {
    private final HTMLElement root = elements.root();
    private final StatsPanel stats = new StatsPanel(elements);
    private final PieceBox preview = new PieceBox(elements.get("preview"), false);
    private final PieceBox queue = new PieceBox(elements.get("queue"), true);
    private final PieceBox hold = new PieceBox(elements.get("hold"), true);
    private final HTMLElement count = elements.get("count");
    private final HTMLElement ending = elements.get("ending");
    private final HTMLElement glow = elements.get("glow");
    private final HTMLElement garbage = elements.get("garbage");
    private final HTMLElement news = elements.get("news");
    private final HTMLElement clear = elements.get("clear");
    private final HTMLElement clearName = elements.get("clear-name");
    private final HTMLElement clearPoints = elements.get("clear-points");
    private final HTMLElement clearBonus = elements.get("clear-bonus");
    private IntConsumer onLandscape = landscape -> {};
    private BoardLayout layout = BoardLayout.of(ModeConfig.TROMI);
    private int milestone;
    private int milestoneShown;
    private boolean landscapeIsDue;
    private int unshownEvents;
    private boolean justLocked;

    Hud(Elements elements) {
        super(elements);
    }

    void onLandscape(IntConsumer listener) {
        onLandscape = listener;
    }

    void begin(BoardLayout next, Game game) {
        layout = next;
        milestone = Milestones.at(layout.config(), game.level());
        milestoneShown = milestone;
        landscapeIsDue = true;
        unshownEvents = Events.NONE;
        stats.begin(layout.config(), game);
        showGarbage(game);
        clearMessages();
    }

    void fit(Game game, Look look) {
        PieceSet set = layout.config().get(Options.PIECES);
        previews().fit(set, game.rules().previews(), look);
        hold.fit(set, 1, look);
        drawPieces(game);
    }

    boolean onFrame(Game game, int events) {
        unshownEvents |= events;
        justLocked |= Events.any(events, Events.LOCKED);
        stats.keepTime(game);
        int before = milestone;
        if (Events.any(events, Events.LEVEL_CHANGED)) {
            milestone = Milestones.at(layout.config(), game.level());
        }
        return milestone != before;
    }

    /** Drawing a lock, changing the figures and announcing a level are each enough for one animation frame. */
    void draw(Game game, boolean anotherFollows) {
        if (Events.any(unshownEvents, Events.SPAWNED)) {
            drawPieces(game);
            unshownEvents &= ~Events.SPAWNED;
        }
        boolean busy = anotherFollows && Events.any(unshownEvents, Events.LOCKED);
        if (!(anotherFollows && justLocked)) {
            showEvents(game, unshownEvents);
            unshownEvents = Events.NONE;
        }
        justLocked = false;
        if (!busy && (milestone != milestoneShown || landscapeIsDue)) {
            showMilestone();
        }
    }

    boolean hasWorkLeft() {
        return unshownEvents != Events.NONE || milestone != milestoneShown;
    }

    void showCount(int beat) {
        count.setTextContent(beat == 0 ? "" : Text.number(beat));
        Dom.restartAnimation(count);
    }

    void announce(String text) {
        news.setTextContent(text);
        Dom.restartAnimation(news);
    }

    void clearMessages() {
        Dom.all(root, ".once, .again").forEach(Dom::stopAnimation);
        List.of(news, ending, count).forEach(HTMLElement::clear);
    }

    private void showMilestone() {
        int landscape = Milestones.landscapeAt(layout.config(), milestone);
        if (milestone != milestoneShown) {
            boolean moves = landscape != Milestones.landscapeAt(layout.config(), milestoneShown);
            announce(
                    moves
                            ? Text.of("hud.newLandscape", "level", milestone, "landscape", Labels.landscape(landscape))
                            : Text.of("hud.newLevel", "level", milestone));
            Dom.restartAnimation(glow);
        }
        milestoneShown = milestone;
        landscapeIsDue = false;
        onLandscape.accept(landscape);
    }

    /** The events may be those of several frames. */
    private void showEvents(Game game, int events) {
        stats.showEvents(game, events);
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.LOCKED) && Callout.isDue(lock)) {
            showCallout(Callout.of(lock, layout.config().get(Options.SCORING)));
        }
        if (Events.any(events, Events.GARBAGE_WARNED | Events.GARBAGE_ROSE)) {
            showGarbage(game);
        }
        if (Events.any(events, Events.FINISHED | Events.TOPPED_OUT)) {
            ending.setTextContent(ModeText.ending(layout.config(), game));
            Dom.restartAnimation(ending);
        }
    }

    private void drawPieces(Game game) {
        previews().drawPreviews(game);
        hold.drawHeld(game);
    }

    private PieceBox previews() {
        return layout.open() ? queue : preview;
    }

    private void showGarbage(Game game) {
        garbage.setHidden(game.garbageComing() == 0);
        Dom.setNumber(garbage, "--coming", game.garbageComing());
        Dom.setClass(garbage, "due", game.garbageDue() > 0);
    }

    private void showCallout(Callout callout) {
        clearName.setTextContent(callout.name());
        showFigure(clearPoints, callout.firstLabel(), callout.first());
        showFigure(clearBonus, callout.secondLabel(), callout.second());
        Dom.restartAnimation(clear);
    }

    private static void showFigure(HTMLElement row, String label, String figure) {
        row.setHidden(label.isEmpty());
        row.getFirstChild().setTextContent(label);
        row.getLastChild().setTextContent(figure);
    }
}

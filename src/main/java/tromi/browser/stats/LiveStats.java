package tromi.browser.stats;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.board.HeldButtons;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.play.GameSession;
import tromi.play.stats.BestGames;
import tromi.play.stats.Difference;
import tromi.play.stats.GameStats;
import tromi.play.stats.Loops;
import tromi.play.stats.Section;
import tromi.play.stats.SectionPlan;
import tromi.play.stats.Technique;
import tromi.player.GameRecord;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.text.Text;

/** The figures for those who train, beside the field. They change only at a lock, a new level or a button. */
public final class LiveStats extends Component {
    /** The best game is replayed during the count-in, once that has had its first frame. */
    private static final int DELAY_MILLIS = 50;

    private final Settings settings;
    private final BestGames bestGames;
    private final HTMLElement panel = elements.root();
    private final HTMLElement counts = elements.get("counts");
    private final HTMLElement pace = elements.get("best-pace");
    private final HTMLElement projected = elements.get("projected");
    private final HTMLElement keys = elements.get("keys-per-piece");
    private final HTMLElement faults = elements.get("faults");
    private final HTMLElement lampRow = elements.get("lamps");
    private final SplitList splits = new SplitList(elements.get("splits"));
    private @Nullable GameSession session;
    private @Nullable GameStats best;
    private @Nullable HeldButtons lamps;
    private Loops loops = new Loops();
    private boolean showsSplits;
    private int splitsShown;
    private int timer;

    public LiveStats(Settings settings, BestGames bestGames) {
        super(new Elements(Page.instantiate("live-stats")));
        this.settings = settings;
        this.bestGames = bestGames;
    }

    public HTMLElement element() {
        return panel;
    }

    /** For a game that begins or goes on, perhaps with other settings. */
    public void show(GameSession shown, Loops itsLoops) {
        GameSession former = session;
        GameRecord record = shown.isRace() ? null : BestGames.recordFor(shown);
        GameStats stats = shown.stats();
        session = shown;
        loops = itsLoops;
        best = shown.equals(former) ? best : null;
        showsSplits = record != null && settings.isOn(Toggle.SPLITS);
        boolean showsFinesse = record != null && stats.technique() != null && settings.isOn(Toggle.LIVE_FINESSE);
        showRow(pace, showsSplits && stats.isRace() && !shown.isLooping());
        showRow(projected, stats.projection().isPossible() && settings.isOn(Toggle.PROJECTED_SCORE));
        showRow(keys, showsFinesse);
        showRow(faults, showsFinesse);
        counts.setHidden(Stream.of(pace, projected, keys).noneMatch(LiveStats::isShown));
        lamps = settings.isOn(Toggle.INPUT_LAMPS)
                ? new HeldButtons(lampRow, shown.game().rules().controls())
                : null;
        lampRow.setHidden(lamps == null);
        Dom.setClass(panel, "looping", shown.isLooping());
        showLamps(Buttons.NONE);
        showCounts(shown);
        showSplits(shown);
        Window.clearTimeout(timer);
        if (showsSplits) {
            timer = Window.setTimeout(() -> bestGames.load(record, loaded -> onBest(shown, loaded)), DELAY_MILLIS);
        }
    }

    public void onFrame(GameSession played, int events) {
        showLamps(played.game().isOver() ? Buttons.NONE : played.held());
        if (Events.any(events, Events.LOCKED | Events.LEVEL_CHANGED | Events.FINISHED)) {
            showCounts(played);
            if (played.stats().endedSections().size() != splitsShown) {
                showSplits(played);
            }
        }
    }

    private void onBest(GameSession asked, @Nullable GameStats loaded) {
        if (asked.equals(session)) {
            best = loaded;
            showCounts(asked);
            showSplits(asked);
        }
    }

    private void showLamps(int held) {
        if (lamps != null) {
            lamps.show(held);
        }
    }

    private void showCounts(GameSession played) {
        GameStats stats = played.stats();
        if (isShown(pace)) {
            Difference late = best == null ? null : stats.paceAgainst(best);
            String text = late == null ? "—" : Text.of("unit.shortSeconds", "seconds", late.text());
            DifferenceView.show(pace, text, late == null ? 0 : late.merit());
        }
        if (isShown(projected)) {
            Integer score = stats.projection().scoreOf(played.game());
            Dom.updateText(projected, score == null ? "—" : Text.number(score));
        }
        Technique technique = stats.technique();
        if (technique != null && isShown(keys)) {
            Dom.updateText(keys, technique.keysPerPiece());
            Dom.updateText(faults, Text.number(technique.faults()));
        }
    }

    private void showSplits(GameSession played) {
        SectionPlan plan = played.stats().plan();
        List<Section> ended = played.stats().endedSections();
        splitsShown = ended.size();
        List<Section> listed = played.isLooping() ? loops.rounds() : showsSplits ? ended : List.of();
        IntFunction<String> name = place ->
                played.isLooping() ? Text.of("practice.round", "number", place + 1) : plan.splitName(ended.get(place));
        splits.show(plan, listed, name, showsSplits ? best : null);
        panel.setHidden(listed.isEmpty() && counts.isHidden() && lamps == null);
    }

    private static void showRow(HTMLElement figure, boolean shown) {
        ((HTMLElement) figure.getParentNode()).setHidden(!shown);
    }

    private static boolean isShown(HTMLElement figure) {
        return !((HTMLElement) figure.getParentNode()).isHidden();
    }
}

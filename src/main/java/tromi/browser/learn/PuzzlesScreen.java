package tromi.browser.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.GameRef;
import tromi.browser.route.Route;
import tromi.browser.worker.BotWorker;
import tromi.learn.Puzzle;
import tromi.learn.PuzzleSchedule;
import tromi.play.jobs.JobQueue;
import tromi.play.jobs.PuzzleJob;
import tromi.play.learn.PuzzleCourse;
import tromi.play.learn.Tip;
import tromi.player.GameRecord;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.player.learning.PuzzleStore;
import tromi.player.learning.SavedPuzzle;
import tromi.replay.Replay;
import tromi.rules.Modes;
import tromi.text.Text;

/** How the player's puzzles stand. While it shows, the coach makes more from a given game or from their latest. */
public final class PuzzlesScreen extends Screen<Route.Puzzles> implements JobQueue.Listener<List<Puzzle>> {
    private static final int LATEST_GAMES = 3;

    private final BotWorker worker = new BotWorker("puzzles");
    private final PuzzleStore store = new PuzzleStore(context.saves);
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLElement due = elements.get("due");
    private final HTMLElement later = elements.get("later");
    private final HTMLElement learned = elements.get("learned");
    private final HTMLElement back = elements.get("back");
    private final HTMLElement solve = link("solve", new Route.Drill(PuzzleCourse.ID));
    private final HTMLElement play = elements.onClick("play", () -> context.starter.play(Modes.TROMI));
    /** In this visit. A game without mistakes leaves no puzzle to know it by. */
    private final Set<String> searched = new HashSet<>();

    private @Nullable GameRef given;
    private String searching = "";

    public PuzzlesScreen(AppContext context) {
        super(context, "puzzles");
    }

    @Override
    protected void onEnter(Route.Puzzles route) {
        given = route.game();
    }

    @Override
    protected HTMLElement onShow() {
        searchNextGame();
        return !solve.isHidden() ? solve : play.isHidden() ? back : play;
    }

    @Override
    protected void onHide() {
        searching = "";
        worker.stop();
    }

    @Override
    protected void onSavesChanged() {
        long now = context.platform.now();
        List<PuzzleSchedule> all = store.of(context.players.current()).stream()
                .map(SavedPuzzle::schedule)
                .toList();
        long dueCount = all.stream().filter(each -> each.isDue(now)).count();
        long learnedCount = all.stream().filter(PuzzleSchedule::isLearned).count();
        due.setTextContent(Text.number((double) dueCount));
        later.setTextContent(Text.number((double) (all.size() - dueCount - learnedCount)));
        learned.setTextContent(Text.number((double) learnedCount));
        solve.setHidden(dueCount == 0);
        play.setHidden(dueCount > 0 || !searching.isEmpty());
    }

    @Override
    public void onAnswer(List<Puzzle> found) {
        boolean hadNone = solve.isHidden();
        store.add(Guest.orCurrent(context.players), found);
        searched.add(searching);
        searchNextGame();
        if (hadNone && !solve.isHidden()) {
            Focus.moveTo(solve);
        }
    }

    @Override
    public void onFailure(String reason) {
        searching = "";
        onSavesChanged();
        status.warn(reason);
    }

    private void searchNextGame() {
        Player player = context.players.current();
        boolean full = player != null && store.roomFor(player) <= 0;
        GameRef game = full ? null : nextGame(player);
        searching = game == null ? "" : game.id();
        onSavesChanged();
        if (game != null) {
            status.say(Text.of("puzzles.searching"));
            game.load(context.players.replays(), replay -> search(game, replay));
            return;
        }
        worker.stop();
        if (full) {
            status.say(Text.of("puzzles.full", "most", PuzzleStore.MOST_OPEN));
        } else {
            status.say(solve.isHidden() ? Text.of("puzzles.noneDue") : "");
        }
    }

    private void search(GameRef game, @Nullable Replay replay) {
        if (searching.equals(game.id()) && replay != null) {
            worker.ask(new PuzzleJob(replay), this);
        } else if (searching.equals(game.id())) {
            onAnswer(List.of());
        }
    }

    private @Nullable GameRef nextGame(@Nullable Player player) {
        List<GameRef> games = new ArrayList<>();
        List<GameRecord> played = player == null ? List.of() : player.games();
        if (given != null) {
            games.add(given);
        }
        for (int place = played.size() - 1; given == null && place >= 0 && games.size() < LATEST_GAMES; place--) {
            if (played.get(place).placed() >= Tip.FEWEST_PIECES) {
                games.add(GameRef.stored(played.get(place).id()));
            }
        }
        return games.stream()
                .filter(game -> !searched.contains(game.id()) && !store.hasAnyFrom(game.id()))
                .findFirst()
                .orElse(null);
    }
}

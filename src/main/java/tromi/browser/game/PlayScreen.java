package tromi.browser.game;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Appearance;
import tromi.browser.app.Screen;
import tromi.browser.board.BoardView;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Fullscreen;
import tromi.browser.dom.Page;
import tromi.browser.input.Inputs;
import tromi.browser.input.TouchButtons;
import tromi.browser.route.Route;
import tromi.browser.settings.SettingControls;
import tromi.browser.stats.LiveStats;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.leaderboard.api.GameCategory;
import tromi.play.GameSession;
import tromi.play.words.ModeText;
import tromi.player.grade.Standing;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.text.Text;

/** The current game, with its player, its rival and its hints. */
public final class PlayScreen extends Screen<Route.Play> implements LiveBoard.Owner {

    private final GameController games = context.games;
    private final Appearance appearance = context.appearance;
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement invitationKeys = Page.element("invitation").querySelector(".keys");
    private final PlayerPanel player = new PlayerPanel(elements);
    private final PlainDisplay plain = new PlainDisplay(context, elements);
    private final PracticeTools practice = new PracticeTools(context, root(), this::renewHint);

    private final LiveStats stats = new LiveStats(context.settings, games.bestGames());
    private final HintOverlay hint;
    private final TouchButtons touch;
    private final RivalPanel rival;
    private final BoardView board;
    private final LiveBoard live;
    private @Nullable ActiveGame game;

    public PlayScreen(AppContext context) {
        super(context, "play");
        // The boards come last, as they bring elements of their own.
        HTMLElement overlay = elements.get("hint");
        HTMLElement tools = elements.get("tools");
        hint = new HintOverlay(overlay);
        touch = new TouchButtons(root(), context.touch);
        elements.onClick("pause", this::onBack);
        rival = new RivalPanel(elements, appearance::look);
        board = new BoardView(root(), BoardView.Detail.WHOLE, appearance::look);
        board.add(List.of(rival.element(), player.element(), stats.element()), overlay, tools);
        board.addBehindBlocks(plain.element());
        board.onLandscape(appearance::showLandscape);
        live = new LiveBoard(context, root(), board, this);
        SettingControls.connect(context, root());

        Inputs inputs = context.inputs;
        Display.onLeave(this::onBack);
        inputs.gamepads().onUnplugging(() -> pauseIf(inputs.device() == Device.PAD));
        // In fullscreen the browser keeps Escape for itself.
        Fullscreen.onChange(() -> pauseIf(!Fullscreen.isOn()));
        Display.onMatchChange("(orientation: portrait)", () -> pauseIf(inputs.device() == Device.TOUCH));
        games.catchUpBy(live::wake);
        context.settings.follow(this::fit);
    }

    /** Only the player sets a game going, so a reload or Forward finds it paused. */
    @Override
    protected void onEnter(Route.Play route) {
        ActiveGame next = games.withId(route.gameId());
        if (next == null || !next.session().loop().isRunning()) {
            context.router.replace(new Route.Pause(route.gameId()));
        } else if (game == null || !game.session().equals(next.session())) {
            game = next;
            GameSession session = next.session();
            Controls controls = session.game().rules().controls();

            heading.setTextContent(ModeText.name(session.mode()));
            live.begin(session.mode().config(), session.loop());
            rival.begin(next.start().race(), session.game());
            player.begin(session);
            touch.showFor(controls);
            context.legend.fill(invitationKeys, controls, Action.PAUSE);
        }
    }

    @Override
    protected HTMLElement onShow() {
        live.run();
        Dom.dropSelection();
        context.notices.announce("");
        practice.show(game());
        plain.show(session());
        player.showMode(session());
        stats.show(session(), game().start().loops());
        board.clearMessages();
        if (session().loop().beatUnderWay() > 0) {
            board.showCount(session().loop().beatUnderWay());
        }
        fit();
        renewHint();
        return root();
    }

    @Override
    protected void onHide() {
        live.stop();
        hint.show(null);
    }

    @Override
    protected String title() {
        return Text.of("play.pageTitle", "mode", heading.getTextContent());
    }

    @Override
    protected void onBack() {
        games.pause();
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        Action action = live.actionOf(control);
        if (action == null || action.buttons() != Buttons.NONE) {
            return live.onPress(control, repeat, time);
        }
        if (!repeat && action == Action.PAUSE) {
            onBack();
        } else if (!repeat && action == Action.RESTART) {
            restart();
        } else if (!repeat) {
            practice.onPress(control);
        }
        return action != Action.MUTE;
    }

    @Override
    protected boolean playsWith(String control) {
        return live.actionOf(control) != null;
    }

    @Override
    protected void onRelease(String control, double time) {
        live.onRelease(control, time);
    }

    @Override
    public void onBeat(int beat) {

        String news = games.takeNews();
        if (!news.isEmpty()) {
            board.announce(news);
        }
    }

    @Override
    public void onFrame(int events) {
        Game played = session().game();

        rival.onFrame(played);
        plain.onFrame(played, events);
        stats.onFrame(session(), events);
        if (Events.any(events, Events.LOCKED | Events.LEVEL_CHANGED | Events.FINISHED | Events.TOPPED_OUT)
                && (session().isAtLoopEnd() || (session().isLooping() && played.isOver()))) {
            whileShowing(games::loopAgain);
        }
        if (Events.any(events, Events.SPAWNED | Events.LOCKED | Events.TOPPED_OUT | Events.FINISHED)) {
            player.showScore(played.score());
            renewHint();
        }
    }

    @Override
    public void onOver() {
        whileShowing(games::showResults);
    }

    /** A rival never waits. */
    @Override
    public boolean needsEveryFrame() {
        return game().start().race() != null;
    }

    /** Takes away the hint that is showing, and asks for the one that is due, if any is. */
    private void renewHint() {
        if (session().isPractice()) {
            hint.show(games.showsHints() ? session().takeHint() : null);
        }
    }

    /** One key is too easy a way to end a game that counts for the grade or a contest, or to miss what it did: that key pauses. */
    private void restart() {
        boolean movesGrade = session().isGraded() && session().game().placed() >= Standing.FEWEST_PIECES;
        if (movesGrade || session().isDealtFor(GameCategory.CONTEST)) {
            onBack();
        } else {
            live.wake();
            games.restart(game());
        }
    }

    /** In the next task, as a frame is under way. */
    private void whileShowing(Consumer<ActiveGame> next) {
        ActiveGame shown = game();
        games.inNextTask(shown, () -> {
            if (isShowing()) {
                next.accept(shown);
            }
        });
    }

    private void pauseIf(boolean needed) {
        if (needed) {
            games.pause();
        }
    }

    private void fit() {
        board.fit();
        rival.fit();
    }

    private ActiveGame game() {
        return Objects.requireNonNull(game);
    }

    private GameSession session() {
        return game().session();
    }
}

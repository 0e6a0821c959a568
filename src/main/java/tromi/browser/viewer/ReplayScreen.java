package tromi.browser.viewer;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.bot.LiveBotGame;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.game.Race;
import tromi.browser.route.GameRef;
import tromi.browser.route.ReplaySource;
import tromi.browser.route.Route;
import tromi.browser.route.ViewerRoute;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.StartState;
import tromi.learn.Drill;
import tromi.learn.DrillFile;
import tromi.learn.DrillProblems;
import tromi.play.ReplayPlayer;
import tromi.play.bot.BotOrder;
import tromi.play.bot.Opponents;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.settings.Toggle;
import tromi.replay.Assist;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** Shows a replay, or a game of the bot's as it is played, and starts games from it. */
public final class ReplayScreen extends Screen<Route.Watch> {
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final ReplayCard card = new ReplayCard(context, elements, status);
    private final HTMLElement character = elements.get("character");
    private final HTMLElement newBotGame = elements.onClick("bot-again", this::watchBotAgain);
    private final PlaybackControls controls = new PlaybackControls(elements, context.appearance, this::followBot);
    private @Nullable ReplayPlayer player;

    /** The bot's game that is showing, until it is over or stopped. */
    private @Nullable LiveBotGame live;

    /** What the bot was asked to play, if the replay is its game. */
    private @Nullable BotOrder order;

    /** Set if the replay is stored in this browser, so that addresses need not hold it. */
    private @Nullable GameRef stored;

    private boolean startsPlaying;

    public ReplayScreen(AppContext context) {
        super(context, "replay");
        ViewerKeys.listen(root());
        link("another", new Route.OpenFile(""));
        elements.onClick("play-on", this::playOn);
        elements.onClick("race", this::race);
        elements.onClick("drill", this::makeDrill);
        elements.onClick("review", () -> context.router.go(new Route.Review(game())));
        elements.onClick("fumen", () -> context.router.go(new Route.FumenExport(game(), player().frame())));
        elements.onClick("picture", () -> context.router.go(new ViewerRoute.Share(game(), card.serverId())));
        elements.onClick("stream", () -> context.router.go(new ViewerRoute.Stream(List.of(replay()))));
        elements.onClick("so-far", () -> controls.act(shown -> stopBot()));
    }

    @Override
    protected void onEnter(Route.Watch route) {
        startsPlaying = true;
        order = null;
        stored = null;
        card.setServerId(route.source() instanceof ReplaySource.Served served ? served.id() : "");
        status.clear();
        if (route.source() instanceof ReplaySource.Bot bot) {
            watchBot(bot.order());
        } else if (route.source() instanceof ReplaySource.Link link) {
            watch(link.replay());
        } else if (route.source() instanceof ReplaySource.Served served) {
            watch(served.replay());
        } else if (route.source() instanceof GameRef game) {
            stored = game.replay() == null ? game : null;
            watch(subject());
        }
    }

    @Override
    protected HTMLElement onShow() {
        Dom.setClass(root(), "live", live != null);
        newBotGame.setHidden(order == null);
        card.show(replay());
        if (startsPlaying && !context.settings.isOn(Toggle.REDUCED_MOTION) && !Display.isHidden()) {
            player().play();
        }
        startsPlaying = false;
        controls.load(player());
        return controls.firstControl(live != null);
    }

    @Override
    protected void onHide() {
        stopBot();
        controls.unload();
    }

    @Override
    protected String title() {
        return Text.of(
                "common.pageTitle",
                "screen",
                Text.of(
                        "viewer.title",
                        "name",
                        Labels.name(replay().name()),
                        "mode",
                        ModeText.name(replay().setup().mode())));
    }

    private void watch(@Nullable Replay replay) {
        if (replay == null) {
            context.router.showMissing(Text.of("missing.replay"));
            return;
        }
        if (context.urlOptions.isForStream()) {
            context.router.replace(new ViewerRoute.Stream(List.of(replay)));
            return;
        }
        try {
            player = new ReplayPlayer(new Playback(replay), controls);
        } catch (FormatException e) {
            context.router.showMissing(Text.of("viewer.notOpened", "problem", e.problem()));
        }
    }

    private void watchBot(BotOrder next) {
        order = next;
        character.setTextContent(Opponents.describe(next.strength(), next.mode()));
        status.say(Text.of("worker.starting"));
        live = new LiveBotGame(next, context.platform, controls, status::warn);
        player = live.player();
    }

    private void watchBotAgain() {
        BotOrder last = Objects.requireNonNull(order);
        BotOrder next = new BotOrder(last.mode(), context.platform.entropy() >>> 1, last.strength());
        context.router.replace(new Route.Watch(new ReplaySource.Bot(next)));
    }

    private void followBot() {
        if (live != null && live.player().playback().game().isOver()) {
            stopBot();
        } else if (live != null) {
            live.follow();
        }
    }

    /** What the bot has played becomes a replay like any other. */
    private void stopBot() {
        if (live == null) {
            return;
        }
        live.stop();
        live = null;
        status.clear();
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        Dom.setClass(root(), "live", false);
        card.show(replay());
        controls.measure();
        if (isShowing() && focused.getOffsetWidth() == 0) {
            Focus.moveTo(controls.firstControl(false));
        }
    }

    private void playOn() {
        if (player().playback().game().isOver()) {
            status.say(Text.of("viewer.overHere"));
            Focus.reveal(status.element());
        } else {
            status.clear();
            context.starter.playOn(
                    replay().cutAt(player().frame(), replay().setup().with(Assist.TAKEN_OVER)));
        }
    }

    /** Of the piece in play or, between pieces, of the next. */
    private void makeDrill() {
        Game game = player().playback().game().copy();
        while (game.piece() == null && !game.isOver()) {
            game.step(Buttons.NONE);
        }
        Drill drill = game.isOver() ? null : Drill.from(replay().setup().mode(), StartState.at(game));
        if (drill == null || DrillProblems.firstIn(drill) != null) {
            status.say(Text.of("viewer.overHere"));
            Focus.reveal(status.element());
        } else {
            context.router.go(new Route.ShareDrill(DrillFile.write(drill).toString()));
        }
    }

    private void race() {
        status.clear();
        context.starter.race(new Race(replay()));
    }

    private GameRef game() {
        return stored == null ? GameRef.holding(replay()) : stored;
    }

    private ReplayPlayer player() {
        return Objects.requireNonNull(player);
    }

    private Replay replay() {
        return player().playback().replay();
    }
}

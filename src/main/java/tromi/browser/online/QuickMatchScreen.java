package tromi.browser.online;

import java.util.Objects;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.JoinPrompt;
import tromi.browser.community.JoinRoute;
import tromi.browser.community.LinkRoute;
import tromi.browser.community.ServerLink;
import tromi.browser.community.TimerAlarm;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.VersusRoute;
import tromi.browser.versus.Matches;
import tromi.engine.Game;
import tromi.leaderboard.api.ApiError;
import tromi.play.community.Alarm;
import tromi.play.community.Failure;
import tromi.play.online.QuickMatchSearch;
import tromi.play.online.Remedy;
import tromi.play.online.RoomText;
import tromi.rules.GameClock;
import tromi.text.Text;
import tromi.versus.room.RoomError;

/** Waits for an opponent. The search goes on behind a match against the bot, and calls the player over. */
public final class QuickMatchScreen extends Screen<OnlineRoute.QuickMatch> {
    private static final int MILLIS_PER_SECOND = 1000;

    private final QuickMatchSearch search = new QuickMatchSearch(new TimerAlarm());
    private final Alarm ticker = new TimerAlarm();
    private final HTMLElement waiting = elements.get("waiting");
    private final HTMLElement waited = elements.get("waited");
    private final HTMLElement stopped = elements.get("stopped");
    private final HTMLElement problem = elements.get("problem");
    private final HTMLElement remedy = elements.onClick("remedy", () -> this.onRemedy.run());
    private final HTMLElement bot = elements.onClick("bot", () -> context.router.go(Matches.startOnLadder(context)));
    private Runnable onRemedy = () -> {};
    private boolean searching;
    private double began;

    public QuickMatchScreen(AppContext context) {
        super(context, "quick-match");
        context.onEachScreen(screen -> {
            boolean atBot = context.router.current() instanceof VersusRoute.AboutMatch && isOnTrail();
            if (searching && screen != this && !atBot) {
                searching = false;
                search.stop();
            }
        });
    }

    @Override
    protected void onEnter(OnlineRoute.QuickMatch route) {
        if (context.server == null) {
            context.router.replace(new OnlineRoute.Menu());
        }
    }

    @Override
    protected HTMLElement onShow() {
        if (!searching) {
            start();
        }
        showWait();
        return searching ? bot : remedy;
    }

    private void start() {
        ServerLink server = Objects.requireNonNull(context.server);
        if (server.membership() == null) {
            stop(Text.of("online.needsJoining"), Text.of("live.join"), () -> JoinPrompt.require(context, () -> {}));
            return;
        }
        searching = true;
        began = Performance.now();
        waiting.setHidden(false);
        stopped.setHidden(true);
        search.start(server.api(), Page.release(), this::onFound, this::onFailure);
    }

    private void onFound(String room) {
        searching = false;
        context.appearance.sound().onPromotion();
        context.router.replaceLatest(
                OnlineRoute.QuickMatch.class, new OnlineRoute.Room(room, OnlineRoute.Entry.PAIRED));
    }

    private void onFailure(Failure failure) {
        if (failure.error() == ApiError.OTHER_RELEASE) {
            stop(RoomText.of(RoomError.OUTDATED), RoomText.of(Remedy.UPDATE), context.updateOffer::updateNow);
        } else if (failure.error() == ApiError.UNKNOWN_TOKEN) {
            stop(
                    failure.sentence(),
                    Text.of("join.enterCode"),
                    () -> context.router.go(new LinkRoute("", JoinRoute.sending("", ""))));
        } else {
            stop(failure.sentence(), RoomText.of(Remedy.TRY_AGAIN), () -> Focus.moveTo(onShow()));
        }
        if (isShowing()) {
            Focus.moveTo(remedy);
        } else {
            context.notices.tellOnNextScreen(Text.of("online.searchEnded", "reason", failure.sentence()));
        }
    }

    private void stop(String sentence, String label, Runnable action) {
        searching = false;
        onRemedy = action;
        waiting.setHidden(true);
        stopped.setHidden(false);
        problem.setTextContent(sentence);
        remedy.setTextContent(label);
    }

    private void showWait() {
        if (searching && isShowing()) {
            int millis = (int) (Performance.now() - began);
            waited.setTextContent(GameClock.plain(millis / MILLIS_PER_SECOND * Game.FRAMES_PER_SECOND));
            ticker.set(MILLIS_PER_SECOND - millis % MILLIS_PER_SECOND, this::showWait);
        }
    }

    private boolean isOnTrail() {
        return context.router.trailHas(route -> route instanceof OnlineRoute.QuickMatch);
    }
}

package tromi.browser.workshop.viewer;

import tromi.browser.workshop.BotLine;
import tromi.play.Screening;
import tromi.play.bot.BotOrder;
import tromi.player.Host;
import tromi.replay.Playback;
import tromi.replay.Replay;

/** A game that the bot plays as the viewer shows it: a replay that grows. */
final class LiveGame {
    private final BotLine line;
    private final Screening screening;

    LiveGame(BotOrder order, Host host, Screening.Listener table) {
        line = new BotLine(order, host, this::onGrowth, this::onFailure);
        screening = new Screening(new Playback(line.replay()), table);
        screening.setGrowing(true);
        line.keepAheadOf(0);
    }

    Screening screening() {
        return screening;
    }

    /** Keeps the bot ahead of what is showing. */
    void follow() {
        line.keepAheadOf(screening.frame());
    }

    /** The game stays as long as it is now. */
    void stop() {
        line.close();
        screening.setGrowing(false);
    }

    private void onGrowth(Replay longer) {
        ViewerNews.tell("");
        screening.playback().extend(longer);
        screening.setGrowing(!line.isClosed());
    }

    private void onFailure(String reason) {
        stop();
        ViewerNews.warn(reason);
    }
}

package tromi.browser.community;

import java.util.LinkedHashSet;
import java.util.Set;
import tromi.browser.app.AppContext;
import tromi.play.community.CommunityListener;

/** Tells the screen and the player what has happened in the background. During a game, news waits for the next menu. */
final class ServerNews implements CommunityListener {
    private final AppContext context;
    private final Runnable onChange;
    private final Set<String> untold = new LinkedHashSet<>();
    private boolean playing;

    ServerNews(AppContext context, Runnable onChange) {
        this.context = context;
        this.onChange = onChange;
    }

    /** For a screen that is about to be shown. */
    void setPlaying(boolean now) {
        playing = now;
        if (!playing && !untold.isEmpty()) {
            context.notices.tellOnNextScreen(String.join(" ", untold));
            untold.clear();
        }
    }

    @Override
    public void onChange() {
        onChange.run();
    }

    @Override
    public void onNews(String sentence) {
        if (playing) {
            untold.add(sentence);
        } else {
            context.notices.tell(sentence);
        }
    }
}

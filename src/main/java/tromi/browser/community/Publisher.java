package tromi.browser.community;

import com.eclipsesource.json.Json;
import java.util.Objects;
import tromi.browser.app.AppContext;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.Route;
import tromi.leaderboard.api.GalleryMode;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.text.Text;

/** Puts a mode into the gallery, and goes on to its page. */
public final class Publisher {
    private Publisher() {}

    /** It offers to join first if that is needed. A refusal goes to the status line. */
    public static void publish(AppContext context, Mode mode, StatusLine status) {
        JoinPrompt.require(context, () -> {
            Route from = context.router.current();
            status.say(Text.of("gallery.publishing"));
            Objects.requireNonNull(context.server)
                    .api()
                    .post(
                            "modes",
                            Json.object().add("mode", ModeFile.writeShort(mode)),
                            GalleryMode::read,
                            published -> {
                                status.say(Text.of("gallery.published"));
                                if (from.equals(context.router.current())) {
                                    context.router.go(new GalleryModeRoute(
                                            published.mode().id()));
                                }
                            },
                            failure -> status.warn(failure.sentence()));
        });
    }
}

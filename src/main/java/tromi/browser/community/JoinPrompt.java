package tromi.browser.community;

import tromi.browser.app.AppContext;

/** The way in for anything that needs a name on the server. */
public final class JoinPrompt {
    private JoinPrompt() {}

    /** Runs at once if the player has joined. Otherwise it offers to join, and runs back on this screen if they do. */
    public static void require(AppContext context, Runnable whenJoined) {
        if (context.server != null && context.server.membership() != null) {
            whenJoined.run();
        } else {
            context.router.go(new JoinRoute("", "", whenJoined));
        }
    }
}

package tromi.play.community;

import java.util.function.Consumer;
import tromi.leaderboard.api.PlayerPage;

/** Finds out whether a player is an admin, once. It only decides what is offered: the server checks every action. */
public final class AdminCheck {
    private String token = "";
    private boolean admin;

    /** The listener runs at once with what is known, and again if the server says that they are one. */
    public void ask(ServerApi api, Consumer<Boolean> listener) {
        if (api.token().equals(token)) {
            listener.accept(admin);
            return;
        }
        token = api.token();
        admin = false;
        listener.accept(false);
        if (!token.isEmpty()) {
            api.get(
                    "players/me",
                    PlayerPage::read,
                    page -> {
                        if (api.token().equals(token) && page.admin()) {
                            admin = true;
                            listener.accept(true);
                        }
                    },
                    failure -> token = api.token().equals(token) ? "" : token);
        }
    }
}

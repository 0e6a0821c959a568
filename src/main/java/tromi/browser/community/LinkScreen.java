package tromi.browser.community;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Focus;
import tromi.browser.dom.StatusLine;
import tromi.browser.player.StandingView;
import tromi.play.community.TypedCode;
import tromi.player.Guest;
import tromi.player.Player;
import tromi.text.Text;

/** Takes a link code or a recovery code, and brings its owner's name and games to this device. */
public final class LinkScreen extends EntryScreen<LinkRoute> {
    private final HTMLElement about = elements.get("about");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement standing = elements.get("standing");
    private final StatusLine progress = new StatusLine(elements.get("progress"));
    private final HTMLElement retry = elements.onClick("retry", this::fetchGames);
    private @Nullable Player linked;

    public LinkScreen(AppContext context) {
        super(context, "link");
    }

    @Override
    protected void onEnter(LinkRoute route) {
        if (!begin(route.after(), route.code())) {
            return;
        }
        about.setTextContent(Text.of("join.linkAbout", "host", server().host()));
        // Where somebody already plays, a stranger's link must not change who that is without a press.
        if (!route.code().isEmpty()
                && !Focus.isFramed()
                && context.players.players().stream().allMatch(Guest::is)) {
            submit();
        }
    }

    @Override
    void send(String typed) {
        String code = TypedCode.in(typed, context.platform);
        if (code.isEmpty()) {
            showProblem(Text.of("join.notACode"));
            Focus.moveTo(input);
            return;
        }
        await();
        server().client()
                .enrolment
                .link(
                        code,
                        player -> {
                            linked = player;
                            input.setValue("");
                            fetchGames();
                            succeed(player);
                        },
                        failure -> fail(failure.sentence()));
    }

    private void fetchGames() {
        Player player = Objects.requireNonNull(linked);
        showPlayer(player);
        retry.setHidden(true);
        progress.say(Text.of("join.fetchingGames"));
        server().client()
                .enrolment
                .catchUp(
                        player,
                        () -> {
                            showPlayer(player);
                            progress.say(Text.of(
                                    "join.linked", "count", player.games().size()));
                        },
                        failure -> {
                            retry.setHidden(false);
                            progress.warn(Text.of("join.linkedWithoutGames", "reason", failure.sentence()));
                        });
    }

    private void showPlayer(Player player) {
        name.setTextContent(player.name());
        StandingView.show(standing, player.standing());
    }
}

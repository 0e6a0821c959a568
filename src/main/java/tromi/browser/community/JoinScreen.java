package tromi.browser.community;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Focus;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.Membership;
import tromi.play.community.Failure;
import tromi.play.words.Labels;
import tromi.player.AccountEditor;
import tromi.player.Guest;
import tromi.player.Names;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.text.Message;
import tromi.text.Text;

/** Asks for the name to join under, and says what joining sends. */
public final class JoinScreen extends EntryScreen<JoinRoute> {
    private final PlayerRepository players = context.players;
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement about = elements.get("about");
    private final HTMLElement welcome = elements.get("welcome");
    private final HTMLElement codeQuestion = elements.get("code-question");
    private final HTMLElement codeButton =
            elements.onClick("code", () -> context.router.replace(new LinkRoute("", after())));
    private final RecoveryCodeView recovery = new RecoveryCodeView(context, elements.get("recovery"));

    public JoinScreen(AppContext context) {
        super(context, "join");
    }

    @Override
    protected void onEnter(JoinRoute route) {
        Player player = players.current();
        if (!begin(route, player == null || Guest.is(player) ? "" : player.name())) {
            return;
        }
        heading.setTextContent(Text.of("join.heading"));
        about.setTextContent(Text.of("join.about", "host", server().host()));
        showProblem(route.problem());
        offerCode(route.problem().equals(Text.of("join.taken")));
        Membership membership = server().membership();
        if (player != null && membership != null) {
            showJoined(player, membership);
        }
    }

    static String sentenceFor(Failure failure) {
        return failure.error() == ApiError.NAME_TAKEN ? Text.of("join.taken") : failure.sentence();
    }

    @Override
    void send(String typed) {
        Message problem = players.names().problemWith(typed);
        if (problem != null) {
            showProblem(Text.of(problem));
            Focus.moveTo(input);
            return;
        }
        await();
        Player asker = players.current();
        server().client()
                .enrolment
                .join(
                        Names.tidy(typed),
                        () -> named(asker, typed),
                        (player, membership) -> {
                            showJoined(player, membership);
                            if (!isShowing()) {
                                context.notices.tell(Text.of("join.joinedUnseen"));
                            }
                        },
                        failure -> {
                            fail(sentenceFor(failure));
                            offerCode(failure.error() == ApiError.NAME_TAKEN);
                        });
    }

    /** A guest takes the name here too, with their games, unless it is another player's. */
    private Player named(@Nullable Player asker, String name) {
        if (asker != null && !Guest.is(asker)) {
            return asker;
        }
        if (asker != null && !asker.games().isEmpty() && players.named(name) == null) {
            context.games.abandonIfOf(asker);
            new AccountEditor(context.documents, context.platform, players).name(asker, name, () -> {});
        }
        return players.signIn(name);
    }

    private void offerCode(boolean taken) {
        codeQuestion.setTextContent(Text.of(taken ? "join.yourName" : "join.joinedBefore"));
        codeButton.setTextContent(Text.of(taken ? "join.thatIsMe" : "join.enterCode"));
    }

    private void showJoined(Player player, Membership membership) {
        heading.setTextContent(Text.of("join.joinedHeading"));
        welcome.setTextContent(
                Text.of("join.joined", "name", Labels.isolated(membership.name()), "host", server().host()));
        recovery.show(membership.name(), membership.recovery());
        succeed(player);
    }
}

package tromi.browser.online;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.JoinPrompt;
import tromi.browser.dom.Focus;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.VersusRoute;
import tromi.play.input.MenuCommand;
import tromi.player.versus.VersusChoices;
import tromi.text.Text;
import tromi.versus.room.RoomCode;

/** The ways into online play, or without a server what can be played instead. It makes no request. */
public final class OnlineScreen extends Screen<OnlineRoute.Menu> {
    private final EntryBox code = new EntryBox(elements.get("code"), this::enterRoom);
    private final HTMLElement create = link("create", OnlineRoute.Room.NEW);
    private final HTMLElement bot = elements.onClick("bot", () -> playHere(false));

    public OnlineScreen(AppContext context) {
        super(context, "online");
        link("ratings", new OnlineRoute.Ratings());
        elements.onClick("two-players", () -> playHere(true));
        elements.onClick(
                "quick", () -> JoinPrompt.require(context, () -> context.router.go(new OnlineRoute.QuickMatch())));
        elements.get("with-server").setHidden(context.server == null);
        elements.get("without-server").setHidden(context.server != null);
        elements.get("host").setTextContent(context.server == null ? "" : context.server.host());
    }

    @Override
    protected void onEnter(OnlineRoute.Menu route) {
        code.input().setValue("");
        code.showProblem("");
    }

    @Override
    protected HTMLElement onShow() {
        return context.server == null ? bot : create;
    }

    @Override
    protected void onChoice(MenuCommand command) {
        if (!code.onChoice(command)) {
            super.onChoice(command);
        }
    }

    private void enterRoom(String typed) {
        String id = RoomCode.in(typed);
        if (id == null) {
            code.showProblem(Text.of("online.notACode", "count", RoomCode.LENGTH));
            Focus.moveTo(code.input());
        } else {
            context.router.go(new OnlineRoute.Room(id, OnlineRoute.Entry.JOIN));
        }
    }

    private void playHere(boolean twoPlayers) {
        VersusChoices.in(context.documents).withTwoPlayers(twoPlayers).saveIn(context.documents);
        boolean fromVersus = context.router.trailHas(route -> route instanceof VersusRoute.NewMatch);
        context.router.replaceLatest(
                fromVersus ? VersusRoute.NewMatch.class : OnlineRoute.Menu.class, new VersusRoute.NewMatch(null));
    }
}

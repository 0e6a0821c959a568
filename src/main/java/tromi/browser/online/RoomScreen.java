package tromi.browser.online;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.community.ServedMatchScreen;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.game.LiveBoard;
import tromi.browser.review.ReviewScreen;
import tromi.browser.route.OnlineRoute;
import tromi.browser.settings.SettingControls;
import tromi.browser.versus.MatchReplayScreen;
import tromi.play.input.MenuCommand;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomText;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.rules.json.Ascii;
import tromi.text.Text;
import tromi.versus.Round;
import tromi.versus.room.Hello;
import tromi.versus.room.PageMessage;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomState;

/** A room: the way in, its lobby and its matches. The page stays in it while one of its replays is watched. */
public final class RoomScreen extends Screen<OnlineRoute.Room> {
    private enum Part {
        DOOR,
        LOBBY,
        MATCH
    }

    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement reconnecting = elements.get("reconnecting");
    private final HTMLElement exit = elements.onClick("exit", this::onBack);
    private final ConfirmButton exiting = new ConfirmButton(exit, Text.of("online.reallyLeave"));

    private final RoomDoor door = new RoomDoor(context, elements.get("door"), this::connect);
    private final RoomLobby lobby = new RoomLobby(context, elements.get("lobby"), this::send);
    private final RoomMatch match = new RoomMatch(context, elements.get("match"), this);
    private final MatchMenu menu = new MatchMenu(elements.get("menu"), this, context.legend);

    private Part part = Part.DOOR;
    private @Nullable RoomStay stay;

    public RoomScreen(AppContext context) {
        super(context, "room");
        elements.onClick("open-menu", this::openMenu);
        SettingControls.connect(context, root());
        context.onEachScreen(this::onScreenChange);
        // So the browser's Back first asks, as it first pauses any other game.
        context.games.pauseMatchesBy(() -> isShowing() && stay != null && stay.isSeated() && openMenu());
    }

    @Override
    protected void onEnter(OnlineRoute.Room route) {
        stray();
        if (context.server == null || (route.code().isEmpty() && route.entry() != OnlineRoute.Entry.CREATE)) {
            context.router.replace(new OnlineRoute.Menu());
            return;
        }
        door.begin(route);
        Dom.setClass(root(), "stream", door.isForStream());
        showDoor();
    }

    @Override
    protected boolean isStale() {
        return stay == null;
    }

    @Override
    protected HTMLElement onShow() {
        lobby.onAppearing();
        match.setInSight(part == Part.MATCH);
        return firstControl();
    }

    @Override
    protected void onHide() {
        menu.close();
        match.releaseControls();
        match.setInSight(false);
    }

    @Override
    protected void onBack() {
        RoomState room = stay == null ? null : stay.client.room();
        boolean hasCompany = room != null
                && room.host() != RoomState.NO_HOST
                && room.members().size() > 1;
        if (menu.isOpen()) {
            menu.close();
        } else if (!openMenu() && (door.isForStream() || !hasCompany || exiting.press())) {
            leave();
        }
    }

    @Override
    protected boolean interruptsPlay() {
        return part == Part.LOBBY;
    }

    @Override
    protected boolean playsWith(String control) {
        OwnControls controls = match.controls();
        return controls != null && !menu.isOpen() && controls.playsWith(control);
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        if (door.isForStream() && part != Part.DOOR) {
            return commandFor(control) == MenuCommand.BACK && super.onPress(control, repeat, time);
        }
        OwnControls controls = match.controls();
        if (part == Part.MATCH && context.settings.bindings().actionOf(control) == Action.PAUSE) {
            if (!repeat) {
                onBack();
            }
            return true;
        }
        if (controls == null || menu.isOpen()) {
            return super.onPress(control, repeat, time);
        }
        if (!repeat) {
            controls.press(control, time);
        }
        return playsWith(control) || LiveBoard.SCROLLING_KEYS.contains(control);
    }

    @Override
    protected void onRelease(String control, double time) {
        OwnControls controls = match.controls();
        if (controls != null) {
            controls.release(control, time);
        }
    }

    @Override
    protected void onChoice(MenuCommand command) {
        if (door.onChoice(command)) {
            return;
        }
        if (command != MenuCommand.BACK && root().querySelector(":focus") == null) {
            firstControl().click();
        } else {
            super.onChoice(command);
        }
    }

    void send(PageMessage message) {
        if (stay != null) {
            stay.client.send(message);
        }
    }

    /** For good, which forfeits any match. */
    void leave() {
        endStay(true);
        context.router.back();
    }

    void onRoomChange() {
        if (stay == null) {
            return;
        }
        RoomClient client = stay.client;
        RoomError error = client.error();
        RoomState room = client.room();
        if (error != null) {
            onRefused(error, room);
        } else if (room != null && (!room.playing() || client.round() != null)) {
            if (part == Part.DOOR) {
                door.onAdmission(client.code(), stay.hello);
                lobby.begin(client.code());
            }
            showRoom(room, client);
            if (!isShowing() && stay.isSeated()) {
                context.router.backTo(OnlineRoute.Room.class);
            }
        }
    }

    void onPhrase(int member, Phrase phrase) {
        RoomState room = stay == null ? null : stay.client.room();
        RoomMember speaker = room == null ? null : room.member(member);
        if (speaker != null && isShowing()) {
            String sentence =
                    Text.of("online.said", "name", Labels.isolated(speaker.name()), "phrase", RoomText.of(phrase));
            context.notices.announce(sentence);
            lobby.showPhrase(member, phrase);
            match.showPhrase(member, phrase, sentence);
        }
    }

    void onRefusal(RoomError error) {
        lobby.warn(RoomText.of(error));
    }

    private void connect(Hello hello) {
        stay = new RoomStay(context, hello, door.code(), match);
        showDoor();
    }

    private void showRoom(RoomState room, RoomClient client) {

        OnlineRound round = client.round();
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        HTMLElement first = firstControl();
        Dom.updateText(
                reconnecting,
                client.isConnected()
                        ? ""
                        : Text.of(
                                round == null || round.ownSeat() == Round.NOBODY
                                        ? "online.reconnecting"
                                        : "online.reconnectingInPlay"));
        menu.follow(round);
        if (round == null) {
            match.end();
            lobby.show(room, client);
        } else {
            match.showConnections(client);
            match.setInSight(isShowing());
        }
        showPart(round == null ? Part.LOBBY : Part.MATCH);
        // The focus follows what is wanted next, unless the player has moved it to something that is still there.
        boolean outdated = focused == first && first != firstControl();
        if (isShowing() && !menu.isOpen() && (outdated || focused.getOffsetWidth() == 0)) {
            Focus.moveTo(firstControl());
        }
    }

    /** The room is null if the page never was in. */
    private void onRefused(RoomError error, @Nullable RoomState room) {
        endStay(false);
        boolean unplayed = room == null || (!room.playing() && room.last() == null);
        if (unplayed && door.resumesSearch(error)) {
            context.router.replace(new OnlineRoute.QuickMatch());
        } else if (isShowing()) {
            door.refuse(error);
            showDoor();
        }
    }

    private void showDoor() {
        reconnecting.clear();
        showPart(Part.DOOR);
        showHeading();
        if (isShowing()) {
            Focus.moveTo(firstControl());
        }
    }

    private void showPart(Part next) {
        Dom.updateAttribute(root(), "data-part", Ascii.idOf(next));
        if (part == next) {
            return;
        }
        part = next;
        showHeading();
        lobby.onAppearing();
        if (isShowing()) {
            root().setScrollTop(0);
            Dom.dropSelection();
            Focus.moveTo(firstControl());
        }
    }

    private void showHeading() {
        exiting.cancel();
        exit.setTextContent(Text.of(part == Part.DOOR ? "common.back" : "online.leave"));
        heading.setTextContent(RoomText.heading(door.code(), door.isForStream()));
        if (isShowing()) {
            updateTitle();
        }
    }

    private HTMLElement firstControl() {
        HTMLElement first = part == Part.DOOR ? door.firstControl() : part == Part.LOBBY ? lobby.firstControl() : null;
        return first == null ? root() : first;
    }

    /** Says whether it did. */
    private boolean openMenu() {
        OnlineRound round = stay == null ? null : stay.client.round();
        if (round == null || menu.isOpen() || door.isForStream()) {
            return false;
        }
        match.releaseControls();
        menu.open(round, RoomCode.isOfQuickMatch(door.code()), stay != null && stay.client.isHost());
        return true;
    }

    private void onScreenChange(Screen<?> screen) {
        boolean atReplay = (screen instanceof ServedMatchScreen
                        || screen instanceof MatchReplayScreen
                        || screen instanceof ReviewScreen)
                && context.router.trailHas(route -> route instanceof OnlineRoute.Room);
        if (stay != null && screen != this && (!atReplay || stay.isSeated())) {
            stray();
        }
    }

    /** A player who strays from a match has not given it up, and can come back to it. */
    private void stray() {
        boolean seated = stay != null && stay.isSeated();
        if (seated) {
            context.notices.tellOnNextScreen(Text.of("online.strayed", "code", RoomCode.shown(door.code())));
        }
        endStay(!seated);
    }

    private void endStay(boolean forGood) {
        if (stay != null) {
            stay.end(forGood);
        }
        stay = null;
        menu.close();
        match.end();
    }
}

package tromi.browser.online;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.FrameRequest;
import tromi.browser.input.TouchButtons;
import tromi.browser.versus.MatchSound;
import tromi.browser.versus.MatchView;
import tromi.browser.versus.Matches;
import tromi.engine.Game;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomListener;
import tromi.play.online.RoomText;
import tromi.play.versus.MatchText;
import tromi.text.Text;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;
import tromi.versus.Round;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomState;
import tromi.versus.room.ServerMessage;

/** Shows and sounds a room's rounds, for one who plays in them or watches. */
final class RoomMatch implements RoomListener {
    private final RoomScreen screen;
    private final AppContext context;
    private final HTMLElement root;
    private final HTMLElement remark;
    private final MatchView view;
    private final TouchButtons touch;
    private final FrameRequest frames = new FrameRequest(this::animate);
    private @Nullable OnlineRound round;
    private @Nullable OwnControls controls;
    private MatchSound sound;
    private final Set<Integer> outSeats = new HashSet<>();
    private boolean introduced;
    private boolean inSight;
    private int secondShown;

    /** What is not about a round it passes on to the screen. */
    RoomMatch(AppContext context, HTMLElement root, RoomScreen screen) {
        this.screen = screen;
        this.context = context;
        this.root = root;
        Elements elements = new Elements(root);
        remark = elements.get("remark");
        view = new MatchView(elements.get("stage"), context.appearance::look);
        touch = new TouchButtons(root, context.touch);
        sound = new MatchSound(context.appearance.sound(), List.of());
        Display.onLeave(this::releaseControls);
    }

    /** Null for one who watches. */
    @Nullable
    OwnControls controls() {
        return controls;
    }

    void releaseControls() {
        if (controls != null) {
            controls.releaseAll();
        }
    }

    void setInSight(boolean now) {
        if (now && !inSight && round != null) {
            Matches.showLandscape(context, round.setup());
            frames.request();
        }
        inSight = now;
    }

    /** Once the match is over, or the room is left. */
    void end() {
        round = null;
        controls = null;
        inSight = false;
        introduced = false;
        Dom.stopAnimation(remark);
    }

    void showConnections(RoomClient client) {
        OnlineRound shown = round;
        RoomState room = client.room();
        if (shown == null || room == null) {
            return;
        }
        for (int seat = 0; seat < shown.setup().seats().size(); seat++) {
            int ping = client.pingOf(shown.memberOf(seat));
            SignalBars.show(view.signalOf(seat), ping);
            if (seat != shown.ownSeat() && !outSeats.contains(seat)) {
                boolean awaited = ping == ServerMessage.Clock.AWAY
                        && !shown.isOver()
                        && !shown.games().get(seat).isOver();
                view.showReason(seat, awaited ? Text.of("online.awaited") : "");
            }
        }
        if (!introduced) {
            introduced = true;
            showRemark(RoomText.introduction(room, client.member(), shown.ownSeat() != Round.NOBODY));
        }
    }

    private void showRemark(String sentence) {
        if (!sentence.isEmpty()) {
            remark.setTextContent(sentence);
            Dom.restartAnimation(remark);
        }
    }

    /** Those who watch are not heard by one whose game is running. */
    void showPhrase(int member, Phrase phrase, String sentence) {
        if (round == null) {
            return;
        }
        for (int seat = 0; seat < round.setup().seats().size(); seat++) {
            if (round.memberOf(seat) == member) {
                view.showPhrase(seat, RoomText.of(phrase));
                return;
            }
        }
        if (!hasGame(round) || round.frames() < 0) {
            showRemark(sentence);
        }
    }

    /** Whether the page has a game in it that could still be given up. */
    static boolean hasGame(OnlineRound round) {
        return round.ownSeat() != Round.NOBODY
                && !round.isOver()
                && !round.games().get(round.ownSeat()).isOver();
    }

    @Override
    public void onChange() {
        screen.onRoomChange();
    }

    @Override
    public void onPhrase(int member, Phrase phrase) {
        screen.onPhrase(member, phrase);
    }

    @Override
    public void onRefusal(RoomError error) {
        screen.onRefusal(error);
    }

    @Override
    public void onRound(OnlineRound next) {
        if (next != round) {
            begin(next);
        }
        view.begin(next.games());
        view.showWins(next.wins());
        secondShown = -1;
        if (next.frames() < 0 && next.setup().firstTo() > 1) {
            countedIn().forEach(seat -> view.showBanner(seat, Text.of("versus.round", "number", next.number() + 1)));
        }
        frames.request();
    }

    @Override
    public void onBeat(int beat) {
        if (inSight) {
            context.appearance.sound().onBeat(beat);
        }
        for (int seat : countedIn()) {
            view.showCount(seat, beat);
            if (beat == 0 && round != null && !round.isOver()) {
                view.showBanner(seat, "");
            }
        }
    }

    @Override
    public void onFrame(int seat, Game game, int events) {
        view.onFrame(seat, game, events);
        if (round == null || !inSight || round.isOver()) {
            return;
        }
        sound.onFrame(seat, game, events);
        if (seat == round.ownSeat()) {
            context.touch.onFrame(game, events);
        }
    }

    @Override
    public void onAttack(Delivery delivery) {
        if (round != null && inSight && !Display.isHidden()) {
            view.onDelivery(delivery, round.games().get(delivery.from()));
            sound.onDelivery(delivery);
        }
    }

    @Override
    public void onOut(int seat, ForfeitReason reason) {
        outSeats.add(seat);
        view.showReason(seat, RoomText.of(reason));
    }

    @Override
    public void onRoundOver(ServerMessage.RoundOver over) {
        countedIn().forEach(seat -> view.showBanner(seat, ""));
        view.showVerdict(over.winner(), over.wins());
        if (round != null && inSight) {
            sound.onWin(over.winner(), over.last());
            context.notices.announce(
                    MatchText.outcome(round.setup(), over.winner()) + " " + MatchText.score(over.wins()));
        }
    }

    private void begin(OnlineRound next) {
        MatchSetup setup = next.setup();
        boolean plays = next.ownSeat() != Round.NOBODY;
        round = next;
        outSeats.clear();
        view.seat(setup, next.ownSeat());
        sound = new MatchSound(context.appearance.sound(), plays ? List.of(next.ownSeat()) : List.of());
        touch.showFor(setup.mode().rules().controls());
        // Gestures measure the field by this.
        Dom.setNumber(root, "--columns", setup.mode().rules().width());
        Dom.setClass(root, "watched", !plays);
        context.touch.gestures().reset();
        OwnControls fresh = plays ? new OwnControls(context.settings, next) : null;
        controls = fresh;
        if (fresh != null && inSight) {
            // So that DAS can stay charged from round to round.
            context.heldControls().forEach(control -> fresh.press(control, 0));
        }
    }

    /** The seats on which the count-in is shown. */
    private List<Integer> countedIn() {
        if (round == null) {
            return List.of();
        }
        return round.ownSeat() == Round.NOBODY
                ? IntStream.range(0, round.setup().seats().size()).boxed().toList()
                : List.of(round.ownSeat());
    }

    private void animate(double now) {
        context.inputs.gamepads().poll();
        OnlineRound shown = round;
        if (shown == null || !inSight) {
            return;
        }
        shown.tick(now);
        view.draw();
        int second = Math.max(0, shown.frames()) / Game.FRAMES_PER_SECOND;
        if (second != secondShown && (!shown.isOver() || secondShown < 0)) {
            secondShown = second;
            view.showClock(second * Game.FRAMES_PER_SECOND);
        }
        if (shown.isStruggling()) {
            context.appearance.freezeLandscape();
        }
        frames.request();
    }
}

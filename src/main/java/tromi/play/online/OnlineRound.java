package tromi.play.online;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.play.ServerPace;
import tromi.versus.MatchSetup;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoundState;
import tromi.versus.room.ServerMessage;

/** A round as one page has it: its own game, if it has one, and the others' as the server relays them. */
public final class OnlineRound {
    /** A longer catching up is neither shown nor heard. */
    private static final int MOST_SHOWN_AT_ONCE = 90;

    private static final RoomListener UNHEARD = new RoomListener() {};

    private final RoundState start;
    private final int ownSeat;
    private final @Nullable OwnGame own;
    private final ServerPace pace;
    private final RoomListener page;
    private final List<RemoteGame> remote = new ArrayList<>();
    private final List<ServerMessage.Out> outs = new ArrayList<>();
    private RoomListener listener = UNHEARD;
    private ServerMessage.@Nullable RoundOver over;

    OnlineRound(RoundState start, int member, double now, Consumer<PageMessage> server, RoomListener page) {
        this.start = start;
        this.page = page;
        ownSeat = start.members().indexOf(member);
        own = ownSeat < 0
                ? null
                : new OwnGame(start.id(), start.setup().newGames(start.number()).get(ownSeat), server);
        pace = new ServerPace(now, start.elapsed(), this::playFrame);
    }

    int id() {
        return start.id();
    }

    public MatchSetup setup() {
        return start.setup();
    }

    /** In its match, from 0. */
    public int number() {
        return start.number();
    }

    /** {@link Round#NOBODY} for one who watches. */
    public int ownSeat() {
        return ownSeat;
    }

    /** The id of that seat's member of the room. */
    public int memberOf(int seat) {
        return start.members().get(seat);
    }

    /** Each seat's, as far as they are known. */
    public List<Integer> wins() {
        return over == null ? start.wins() : over.wins();
    }

    /** Each seat's. They may be others after the next {@link RoomListener#onRound}. */
    public List<Game> games() {
        return IntStream.range(0, remote.size())
                .mapToObj(seat -> own != null && seat == ownSeat
                        ? own.game()
                        : remote.get(seat).game())
                .toList();
    }

    /** By the round's clock; negative in the count-in. */
    public int frames() {
        return pace.frames();
    }

    public boolean isOver() {
        return over != null;
    }

    /** Whether the display has lately been too slow to play well on. */
    public boolean isStruggling() {
        return pace.isStruggling();
    }

    /** Whether two taps of down make a hard drop. */
    public void setDoubleTap(boolean on) {
        if (own != null) {
            pace.setDoubleTap(on, own.game());
        }
    }

    /** One of the person's {@link Buttons} went down or up, at a time on the clock that {@link #tick} gets. */
    public void onButton(int button, boolean down, double time) {
        pace.onButton(button, down, time);
    }

    /** This round alone. */
    public void giveUp() {
        if (own != null && over == null) {
            listener.onFrame(ownSeat, own.game(), own.giveUp());
        }
    }

    /** Plays the frames that are due at this animation time, in milliseconds. */
    public void tick(double now) {
        skipIfFarBehind(now);
        pace.tick(now);
    }

    void catchUp(double now) {
        skipIfFarBehind(now);
        pace.catchUp(now);
    }

    void onServerTime(double now, int elapsed) {
        pace.onServerTime(now, elapsed);
    }

    /** Takes in all that the server knows of it: at first, and after each reconnection. */
    void resume(RoundState state, double now) {
        listener = UNHEARD;
        remote.clear();
        outs.clear();
        setup().newGames(number()).forEach(side -> remote.add(new RemoteGame(side.game())));
        if (own != null) {
            own.forgetServer();
        }
        state.history().forEach(this::onMessage);
        pace.onServerTime(now, state.elapsed());
        if (own != null) {
            pace.skipTo(Math.max(pace.frames(), own.game().frames()));
        }
        show(now);
    }

    void onMessage(ServerMessage message) {
        if (message instanceof ServerMessage.Played played) {
            if (own != null && played.seat() == ownSeat) {
                own.onKnown(played.chunk());
            } else {
                remote.get(played.seat()).add(played.chunk());
            }
        } else if (message instanceof ServerMessage.Attacked attack) {
            if (own != null && attack.delivery().to() == ownSeat) {
                own.onAttack(attack);
            } else {
                remote.get(attack.delivery().to()).onAttack(attack.delivery());
            }
            listener.onAttack(attack.delivery());
        } else if (message instanceof ServerMessage.Out out) {
            outs.add(out);
            remote.get(out.seat()).onOut();
            if (own != null && out.seat() == ownSeat) {
                listener.onFrame(ownSeat, own.game(), own.game().giveUp());
            }
            listener.onOut(out.seat(), out.reason());
        } else if (message instanceof ServerMessage.RoundOver verdict) {
            over = verdict;
            listener.onRoundOver(verdict);
        }
    }

    private void skipIfFarBehind(double now) {
        boolean jumped = false;
        for (RemoteGame game : remote) {
            jumped |= game.jump();
        }
        if (jumped || pace.framesMissed(now) > MOST_SHOWN_AT_ONCE) {
            show(now);
        }
    }

    /** Catches up unseen, and then has the page show where it stands. */
    private void show(double now) {
        listener = UNHEARD;
        remote.forEach(RemoteGame::jump);
        pace.catchUp(now);
        if (own != null && over == null) {
            own.send();
        }
        listener = page;
        listener.onRound(this);
        outs.forEach(out -> listener.onOut(out.seat(), out.reason()));
        if (over != null) {
            listener.onRoundOver(over);
        }
    }

    private void playFrame() {
        int left = -pace.frames();
        if (left >= 0 && left <= PlayLoop.BEATS * PlayLoop.FRAMES_PER_BEAT && left % PlayLoop.FRAMES_PER_BEAT == 0) {
            listener.onBeat(left / PlayLoop.FRAMES_PER_BEAT);
        }
        for (int seat = 0; seat < remote.size() && left <= 0; seat++) {
            if (own != null && seat == ownSeat) {
                playOwn(own);
            } else {
                int shown = seat;
                RemoteGame other = remote.get(seat);
                other.advance(events -> listener.onFrame(shown, other.game(), events));
            }
        }
    }

    private void playOwn(OwnGame game) {
        int events = over == null ? game.step(pace.buttonsFor(game.game())) : Events.NONE;
        if (listener == page && over == null) {
            game.sendIfDue(events);
        }
        listener.onFrame(ownSeat, game.game(), events);
    }
}

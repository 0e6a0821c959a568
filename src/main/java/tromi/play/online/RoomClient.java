package tromi.play.online;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tromi.versus.room.Hello;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomState;
import tromi.versus.room.RoundState;
import tromi.versus.room.ServerMessage;

/** One page's stay in a room. */
public final class RoomClient {
    /** How often {@link #poll} should be called. */
    public static final int POLL_MILLIS = 250;
    /** Another code may be free, or lead to an instance that is not stopping. */
    private static final int CODES_TO_TRY = 8;

    private final DoubleSupplier clock;
    private final Supplier<String> codes;
    private final RoomListener listener;
    private final RoomConnection connection;
    private final Map<Integer, Integer> pings = new HashMap<>();
    private String code = "";
    private int codesTried;
    private int member;
    private @Nullable RoomState room;
    private @Nullable OnlineRound round;
    /** Whether the round has heard from the present socket where the server stands. */
    private boolean inStep;

    private @Nullable RoomError error;

    /** {@code codes} gives the room's, or with a hello that creates one, new ones to try. The clock is the animation's. */
    public RoomClient(Dialer dialer, DoubleSupplier clock, Hello hello, Supplier<String> codes, RoomListener listener) {
        this.clock = clock;
        this.codes = codes;
        this.listener = listener;
        connection = new RoomConnection(dialer, clock, hello, new RoomConnection.Listener() {
            @Override
            public void onMessage(ServerMessage message) {
                receive(message);
            }

            @Override
            public void onDrop() {
                inStep = false;
                listener.onChange();
            }
        });
    }

    public void enter() {
        codesTried++;
        code = codes.get();
        connection.open(code);
    }

    /** That of a new room holds only once there is a {@link #room}. */
    public String code() {
        return code;
    }

    /** Null until the page is in. */
    public @Nullable RoomState room() {
        return room;
    }

    /** Null between matches. */
    public @Nullable OnlineRound round() {
        return round;
    }

    /** Why the stay has ended; null while it has not. */
    public @Nullable RoomError error() {
        return error;
    }

    public boolean isConnected() {
        return connection.isOpen();
    }

    /** This page's id in the room. */
    public int member() {
        return member;
    }

    public boolean isHost() {
        return room != null && room.host() == member;
    }

    /** A member's round trip to the server in milliseconds, 0 if it is not known, or {@link ServerMessage.Clock#AWAY}. */
    public int pingOf(int id) {
        return id == member && !isConnected() ? ServerMessage.Clock.AWAY : pings.getOrDefault(id, 0);
    }

    /** It is lost unless the page {@link #isConnected}. */
    public void send(PageMessage message) {
        connection.send(message);
    }

    /** Forfeits any match. */
    public void leave() {
        connection.send(new PageMessage.Leave());
        disconnect();
    }

    /** The room keeps the page's place for a while, for a hello with the same key. */
    public void disconnect() {
        connection.close();
        round = null;
    }

    /** Reconnects if need be, and keeps the round going without animation frames. */
    public void poll() {
        connection.poll();
        catchUp();
    }

    private void catchUp() {
        if (round != null) {
            round.catchUp(clock.getAsDouble());
        }
    }

    private void receive(ServerMessage message) {
        if (message instanceof ServerMessage.Welcome welcome) {
            // Under a new id the page has lost its seat.
            round = member == welcome.member() ? round : null;
            member = welcome.member();
        } else if (message instanceof RoomState state) {
            room = state;
            round = state.playing() ? round : null;
            listener.onChange();
        } else if (message instanceof RoundState state) {
            onRoundState(state);
        } else if (message instanceof ServerMessage.Clock time) {
            onClock(time);
        } else if (message instanceof ServerMessage.Said said) {
            listener.onPhrase(said.member(), said.phrase());
        } else if (message instanceof ServerMessage.Refused refused) {
            onRefused(refused.error());
        } else if (round != null) {
            round.onMessage(message);
        }
        // A hidden tab's timers are slowed down, but its messages are not.
        catchUp();
    }

    private void onRoundState(RoundState state) {
        if (round == null || round.id() != state.id()) {
            round = new OnlineRound(state, member, clock.getAsDouble(), this::sendIfInStep, listener);
        }
        inStep = true;
        round.resume(state, clock.getAsDouble());
        listener.onChange();
    }

    private void sendIfInStep(PageMessage message) {
        if (inStep) {
            connection.send(message);
        }
    }

    private void onClock(ServerMessage.Clock time) {
        connection.send(new PageMessage.Pong(time.time()));
        if (round != null) {
            round.onServerTime(clock.getAsDouble(), time.elapsed());
        }
        pings.clear();
        for (int place = 0; room != null && place < time.pings().size(); place++) {
            pings.put(room.members().get(place).id(), time.pings().get(place));
        }
        listener.onChange();
    }

    private void onRefused(RoomError reason) {
        if (reason == RoomError.NO_BOTS) {
            listener.onRefusal(reason);
        } else if (connection.creates()
                && (reason == RoomError.CODE_TAKEN || reason == RoomError.STOPPING)
                && codesTried < CODES_TO_TRY) {
            enter();
        } else {
            error = reason;
            disconnect();
            listener.onChange();
        }
    }
}

package tromi.server.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.play.online.RoomListener;
import tromi.server.rig.BotHands;
import tromi.versus.BotLevel;
import tromi.versus.Round;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.Hello;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;
import tromi.versus.room.ServerMessage;

/** A person's page in a simulated room: the real client, on a clock of its own. */
final class SimulatedPage implements RoomListener {
    static final String ROOM = "abc234";

    final SimulatedNetwork network;
    /** By round. */
    final Map<Integer, Integer> winners = new TreeMap<>();

    final Map<Integer, OnlineRound> rounds = new TreeMap<>();
    final List<String> heard = new ArrayList<>();
    RoomClient client;
    /** Null for one who presses nothing. */
    BotLevel skill = BotLevel.LEARNER;

    double clockRate = 1;
    boolean hidden;

    private final SimulatedServer server;
    private final Hello hello;
    private final String room;
    private final double clockStart;
    private BotHands hands;
    private OnlineRound handsRound;
    private boolean loaded = true;

    SimulatedPage(SimulatedServer server, Hello hello, String room) {
        this.server = server;
        this.hello = hello;
        this.room = room;
        network = new SimulatedNetwork(server);
        clockStart = server.random.nextDouble() * 1e6;
        server.every(1000.0 / 60, () -> {
            if (loaded && !hidden && client.round() != null) {
                client.round().tick(now());
            }
        });
        server.every(RoomClient.POLL_MILLIS, () -> {
            if (loaded && !hidden) {
                client.poll();
            }
        });
    }

    static Hello hello(String name, boolean plays, boolean creates) {
        return new Hello("", "key of " + name, name, "", Handling.USUAL, plays, creates);
    }

    /** Returns once the room has answered. */
    SimulatedPage enter() {
        load(hello);
        server.runUntil(() -> client.room() != null || client.error() != null);
        return this;
    }

    /** All that the page knew is gone, but for its key. */
    void reloadAfter(double millis) {
        client.disconnect();
        loaded = false;
        server.at(server.time() + millis, () -> load(hello.again()));
    }

    List<String> names() {
        return client.room().members().stream().map(RoomMember::name).toList();
    }

    @Override
    public void onRound(OnlineRound round) {
        rounds.put(round.number(), round);
        if (round != handsRound && skill != null && round.ownSeat() != Round.NOBODY) {
            handsRound = round;
            hands = new BotHands(round, skill, 4 + server.random.nextInt(12));
        }
    }

    @Override
    public void onFrame(int seat, Game game, int events) {
        if (hands == null || handsRound != client.round() || seat != handsRound.ownSeat()) {
            return;
        }
        if (hidden) {
            hands.hold(Buttons.NONE);
        } else {
            hands.onFrame(game);
        }
    }

    @Override
    public void onOut(int seat, ForfeitReason reason) {
        heard.add(seat + " " + reason);
    }

    @Override
    public void onPhrase(int member, Phrase phrase) {
        heard.add(member + " " + phrase);
    }

    @Override
    public void onRefusal(RoomError error) {
        heard.add(error.name());
    }

    @Override
    public void onRoundOver(ServerMessage.RoundOver over) {
        winners.put(client.round().number(), over.winner());
    }

    private void load(Hello first) {
        loaded = true;
        client = new RoomClient(network, this::now, first, () -> room, this);
        client.enter();
    }

    private double now() {
        return clockStart + server.time() * clockRate;
    }
}

package tromi.server.rooms;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.server.service.PlayedMatch;
import tromi.versus.BotLevel;
import tromi.versus.Match;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;
import tromi.versus.room.Hello;
import tromi.versus.room.HostOrder;
import tromi.versus.room.MatchOutcome;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;
import tromi.versus.room.RoundState;
import tromi.versus.room.ServerMessage;

/** People and bots who play one match after another. Any thread may call it. */
public final class Room {
    /** A person's place is kept this long after the last word from them. */
    static final int AWAY_MILLIS = 30_000;
    /** Long enough for a host's phone to send the link from another app. */
    static final int EMPTY_MILLIS = 600_000;

    static final int QUICK_MATCH_WAIT_MILLIS = 15_000;
    private static final int CLOCK_MILLIS = 1000;

    private final RoomServices services;
    /** The two of a quick match; otherwise none. */
    private final List<String> paired;

    private final Occupants occupants;
    private final Admission admission;
    private final long created;
    private RoomOptions options = RoomOptions.USUAL;
    private @Nullable HostedMatch match;
    private @Nullable MatchOutcome last;
    private String botsOwner = "";
    private int matches;
    private long clockSentAt;
    private long usedAt;
    private boolean stopping;
    private @Nullable RoomError closedFor;

    /** With the ids of two players, it is their quick match, which has no host. */
    public Room(RoomServices services, List<String> paired) {
        this.services = services;
        this.paired = paired;
        occupants = new Occupants(paired.isEmpty());
        admission = new Admission(occupants);
        created = services.now();
        usedAt = created;
    }

    /** Says whether the hello's key has a place here, and so has been let in. */
    public synchronized boolean resume(PageLine line, Hello hello) {
        Occupant known = occupants.find(occupant -> occupant.key.equals(hello.key()));
        if (known != null) {
            connect(known, line, hello);
        }
        return known != null;
    }

    public synchronized void enter(PageLine line, Hello hello, Visitor visitor) {
        Occupant occupant = admission.placeOf(visitor, line.address(), known -> match != null && match.seats(known));
        RoomError objection = closedFor != null || occupant != null
                ? closedFor
                : admission.objectionTo(hello, visitor, options.open());
        if (objection != null) {
            line.refuse(objection);
            return;
        }
        if (occupant == null) {
            boolean seated = paired.isEmpty() ? hello.plays() : paired.contains(visitor.playerId());
            occupant = occupants.add(visitor, null, hello.handling(), seated);
        }
        connect(occupant, line, hello);
        if (!paired.isEmpty() && matches == 0 && occupants.players().size() == paired.size()) {
            startFor(occupant);
        }
    }

    public synchronized void onMessage(PageLine line, PageMessage message) {
        Occupant from = occupants.find(occupant -> occupant.line == line);
        if (from == null) {
            return;
        }
        long now = services.now();
        from.heardAt = now;
        if (message instanceof PageMessage.Play play && match != null) {
            match.onPlay(from, play, now);
        } else if (message instanceof PageMessage.GiveUp giveUp && match != null) {
            match.onGiveUp(from, giveUp.round(), now);
        } else if (message instanceof PageMessage.Pong pong) {
            from.ping = Math.max(1, Math.min(AWAY_MILLIS, age(now) - pong.time()));
        } else if (message instanceof PageMessage.Leave) {
            line.close();
            remove(from);
        } else if (from.isNamedPerson()) {
            onRequest(from, message);
        }
    }

    /** To be called many times a second. Says whether the room is still open. */
    public synchronized boolean tick() {
        long now = services.now();
        if (match != null && !match.tick(now)) {
            endMatch();
        }
        if (now - clockSentAt >= CLOCK_MILLIS) {
            clockSentAt = now;
            removeAbsent(now);
            sendClock(now);
        }
        if (match == null && stopping) {
            close(RoomError.STOPPING);
        } else if (now - usedAt > (paired.isEmpty() ? EMPTY_MILLIS : AWAY_MILLIS)) {
            close(RoomError.NO_ROOM);
        } else if (!paired.isEmpty() && matches == 0 && now - created > QUICK_MATCH_WAIT_MILLIS) {
            close(RoomError.NO_OPPONENT);
        }
        return closedFor == null;
    }

    /** It closes once no round is being played. */
    public synchronized void stop() {
        stopping = true;
        if (match != null) {
            match.stopAfterRound();
        }
    }

    /** At once. The rounds that were decided are stored. */
    public synchronized void close(RoomError reason) {
        endMatch();
        closedFor = reason;
        for (Occupant occupant : occupants.all()) {
            if (occupant.line != null) {
                occupant.line.refuse(reason);
            }
            occupants.remove(occupant);
        }
    }

    public synchronized boolean isPlaying() {
        return match != null;
    }

    private void connect(Occupant occupant, PageLine line, Hello hello) {
        if (occupant.line != null) {
            occupant.line.refuse(RoomError.REPLACED);
            occupant.line = null;
        }
        // Before the line is theirs, as it tells the others of what it has not yet.
        RoundState round = match == null ? null : match.state(services.now());
        occupant.line = line;
        occupant.key = hello.key();
        occupant.handling = hello.handling();
        occupants.noteReturn(occupant);
        occupant.heardAt = services.now();
        line.send(new ServerMessage.Welcome(occupant.id));
        tellState();
        if (round != null) {
            line.send(round);
        }
    }

    private void onRequest(Occupant from, PageMessage message) {
        if (message instanceof PageMessage.Say say) {
            occupants.tell(new ServerMessage.Said(from.id, say.phrase()), null);
        } else if (message instanceof PageMessage.Sit sit && paired.isEmpty()) {
            from.plays = sit.plays() && (from.plays || occupants.hasFreeSeat());
            tellState();
        } else if (message instanceof HostOrder order && from.id == occupants.host()) {
            obey(from, order);
            tellState();
        }
    }

    private void obey(Occupant host, HostOrder order) {
        if (order instanceof HostOrder.SetOptions chosen) {
            options = chosen.options();
        } else if (order instanceof HostOrder.SetHandicap chosen) {
            withMember(chosen.member(), member -> member.handicap = chosen.handicap());
        } else if (order instanceof HostOrder.AddBot bot && occupants.hasFreeSeat() && !occupants.isFull()) {
            BotLevel level = bot.level();
            occupants.add(
                    new Visitor(level.playerName(), "", "", 0),
                    level,
                    level.style().handling(),
                    true);
        } else if (order instanceof HostOrder.Remove removal && removal.member() != host.id) {
            withMember(removal.member(), this::expel);
        } else if (order instanceof HostOrder.Stop) {
            endMatch();
        } else if (order instanceof HostOrder.Start && !startFor(host)) {
            host.send(new ServerMessage.Refused(RoomError.NO_BOTS));
        }
    }

    private void withMember(int id, Consumer<Occupant> action) {
        Occupant member = occupants.find(occupant -> occupant.id == id);
        if (member != null) {
            action.accept(member);
        }
    }

    private void expel(Occupant occupant) {
        admission.bar(occupant);
        if (occupant.line != null) {
            occupant.line.refuse(RoomError.REMOVED);
        }
        remove(occupant);
    }

    private void remove(Occupant occupant) {
        occupants.remove(occupant);
        if (match != null) {
            match.onLeave(occupant, services.now());
        }
        tellState();
    }

    /** Bots do not play on in an empty room. */
    private void removeAbsent(long now) {
        for (Occupant occupant : occupants.all()) {
            if (occupant.bot == null ? now - occupant.heardAt > AWAY_MILLIS : match != null && !occupants.hasPeople()) {
                if (occupant.line != null) {
                    occupant.line.close();
                }
                admission.expectBack(occupant);
                occupants.noteAbsence(occupant);
                remove(occupant);
            }
        }
        usedAt = match != null || occupants.hasPeople() ? now : usedAt;
    }

    /** Unless there is a match already, or no opponent. False if its bots cannot be had. */
    private boolean startFor(Occupant starter) {
        List<Seat> seats = occupants.players().stream().map(Occupant::seat).toList();
        if (match != null || seats.size() < 2) {
            return true;
        }
        botsOwner = starter.address();
        if (!services.reserveBots(botsOwner, (int)
                seats.stream().filter(seat -> seat.bot() != null).count())) {
            return false;
        }
        MatchSetup setup = new MatchSetup(options.mode(), services.newSeed(), options.firstTo(), seats);
        match = new HostedMatch(
                setup,
                occupants,
                planner -> new ServerPlanner(planner, services, this),
                matches++ * Match.MOST_ROUNDS,
                services.now());
        tellState();
        occupants.tell(match.state(services.now()), null);
        return true;
    }

    private void endMatch() {
        if (match == null) {
            return;
        }
        PlayedMatch played = match.played(!paired.isEmpty());
        services.releaseBots(botsOwner, match.bots());
        match = null;
        last = played == null ? null : played.outcome();
        tellState();
        if (played != null) {
            int number = matches;
            services.store(played, stored -> onStored(number, stored));
        }
    }

    private synchronized void onStored(int number, MatchOutcome stored) {
        if (number == matches) {
            last = stored;
            tellState();
        }
    }

    private void tellState() {
        List<RoomMember> members =
                occupants.all().stream().map(Occupant::member).toList();
        occupants.tell(new RoomState(options, occupants.host(), members, match != null, last), null);
    }

    private void sendClock(long now) {
        List<Integer> pings =
                occupants.all().stream().map(occupant -> occupant.pingAt(now)).toList();
        occupants.tell(new ServerMessage.Clock(age(now), match == null ? 0 : match.elapsed(now), pings), null);
    }

    private int age(long now) {
        return (int) (now - created);
    }
}

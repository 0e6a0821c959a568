package tromi.server.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.server.service.PlayedMatch;
import tromi.versus.BotLevel;
import tromi.versus.BotPlanner;
import tromi.versus.Match;
import tromi.versus.MatchSetup;
import tromi.versus.Planner;
import tromi.versus.Round;
import tromi.versus.RoundLog;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.MatchOutcome;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoundState;
import tromi.versus.room.ServerMessage;

/** A room's match: each round is counted in, played, and given time to end. */
final class HostedMatch {
    /** The count-in, and time for word of it to arrive. */
    static final int COUNT_IN_MILLIS = 3000;

    private static final int ENDING_MILLIS = 2500;
    /** A server that stood still for longer holds that against nobody. */
    private static final int LONGEST_TICK = 250;
    /** Past either, no more rounds are played, so that the last still fits the file. */
    private static final int MOST_FRAMES = 16 * Round.MOST_FRAMES;

    private static final int MOST_CHARACTERS = 3_500_000;
    private static final int CHARACTERS_PER_ATTACK = 25;

    private final MatchSetup setup;
    private final List<Occupant> players;
    private final Occupants room;
    private final Function<BotPlanner, Planner> planners;
    private final List<RoundLog> rounds = new ArrayList<>();
    private final List<Occupant> left = new ArrayList<>();
    private final int firstRoundId;
    private HostedRound round;
    private int number;
    private long begins;
    private long tickedAt;
    private ServerMessage.@Nullable RoundOver over;
    private long endsAt;
    private boolean lastRound;

    /** Its rounds have ids from this one up. */
    HostedMatch(MatchSetup setup, Occupants room, Function<BotPlanner, Planner> planners, int firstRoundId, long now) {
        this.setup = setup;
        this.room = room;
        this.planners = planners;
        this.firstRoundId = firstRoundId;
        players = room.players();
        round = newRound();
        begins = now + COUNT_IN_MILLIS;
        tickedAt = now;
    }

    boolean seats(Occupant occupant) {
        return players.contains(occupant);
    }

    int bots() {
        return (int) players.stream().filter(player -> player.bot != null).count();
    }

    int elapsed(long now) {
        return (int) (now - begins);
    }

    RoundState state(long now) {
        List<ServerMessage> history = round.history();
        if (over != null) {
            history.add(over);
        }
        List<Integer> ids = players.stream().map(player -> player.id).toList();
        return new RoundState(firstRoundId + number, setup, number, ids, winsIn(number), elapsed(now), history);
    }

    void onPlay(Occupant player, PageMessage.Play play, long now) {
        if (isPlaying(player, play.round())) {
            round.onPlay(players.indexOf(player), play, elapsed(now));
            decide(now);
        }
    }

    void onGiveUp(Occupant player, int roundId, long now) {
        if (isPlaying(player, roundId)) {
            round.forfeit(players.indexOf(player), ForfeitReason.GAVE_UP);
            decide(now);
        }
    }

    /** They lose the rounds that remain, unless all the others had gone before they were last heard. */
    void onLeave(Occupant player, long now) {
        if (seats(player)) {
            left.add(player);
            left.sort(Comparator.comparingLong(gone -> gone.heardAt));
        }
        if (isPlaying(player, firstRoundId + number)) {
            round.forfeit(players.indexOf(player), ForfeitReason.LEFT);
            decide(now);
        }
    }

    /** No round begins after this one. */
    void stopAfterRound() {
        lastRound = true;
    }

    /** Says whether the match goes on. */
    boolean tick(long now) {
        int passed = (int) Math.min(LONGEST_TICK, now - tickedAt);
        tickedAt = now;
        if (over == null) {
            round.tick(elapsed(now), passed);
            decide(now);
        } else if (now >= endsAt) {
            forfeitRemainingRounds(now);
            if (isOver()) {
                return false;
            }
            if (left.size() >= players.size() - 1) {
                // The last one is away, and may have gone first.
                return true;
            }
            number++;
            round = newRound();
            over = null;
            begins = now + COUNT_IN_MILLIS;
            room.tell(state(now), null);
            left.forEach(gone -> round.forfeit(players.indexOf(gone), ForfeitReason.LEFT));
        }
        return true;
    }

    /** The rounds that were decided; null if there are none. */
    @Nullable
    PlayedMatch played(boolean rated) {
        List<Integer> wins = winsIn(rounds.size());
        MatchOutcome outcome = new MatchOutcome(
                players.stream().map(Occupant::member).toList(),
                wins,
                wins.indexOf(setup.firstTo()),
                "",
                List.of(),
                List.of());
        List<String> ids =
                players.stream().map(player -> player.visitor.playerId()).toList();
        return rounds.isEmpty() ? null : new PlayedMatch(setup, rounds, ids, rated, outcome);
    }

    private boolean isPlaying(Occupant player, int roundId) {
        return over == null && seats(player) && roundId == firstRoundId + number;
    }

    private HostedRound newRound() {
        HostedRound next = new HostedRound(
                setup, number, (message, seat) -> room.tell(message, seat == Round.NOBODY ? null : players.get(seat)));
        for (int seat = 0; seat < players.size(); seat++) {
            BotLevel level = players.get(seat).bot;
            if (level != null) {
                BotPlanner planner = new BotPlanner(setup.mode(), level.style(), setup.seedOf(number), seat);
                next.seatBot(seat, level.pace(), planners.apply(planner));
            }
        }
        return next;
    }

    private void decide(long now) {
        RoundLog result = round.result();
        if (result != null) {
            rounds.add(result);
            forfeitRemainingRounds(now);
            over = new ServerMessage.RoundOver(result.winner(), winsIn(rounds.size()), isOver());
            endsAt = now + ENDING_MILLIS;
            room.tell(over, null);
        }
    }

    /** Once only one player is left and is here, or to the one who went last. */
    private void forfeitRemainingRounds(long now) {
        boolean settled = left.size() >= players.size() - 1
                && players.stream().allMatch(player -> left.contains(player) || !player.isSilent(now));
        while (settled && !isDecided()) {
            Round unplayed = new Round(setup, rounds.size());
            left.stream().limit(players.size() - 1L).forEach(gone -> unplayed.giveUp(players.indexOf(gone)));
            rounds.add(unplayed.log());
        }
    }

    private boolean isDecided() {
        return winsIn(rounds.size()).contains(setup.firstTo()) || rounds.size() == Match.MOST_ROUNDS;
    }

    private boolean isOver() {
        int frames =
                rounds.stream().mapToInt(log -> log.frames() * players.size()).sum();
        int characters = rounds.stream()
                .flatMap(log -> log.sides().stream())
                .mapToInt(side -> side.inputs().text().length() + side.sent().size() * CHARACTERS_PER_ATTACK)
                .sum();
        return isDecided() || lastRound || frames > MOST_FRAMES || characters > MOST_CHARACTERS;
    }

    private List<Integer> winsIn(int count) {
        return RoundLog.wins(rounds.subList(0, count), players.size());
    }
}

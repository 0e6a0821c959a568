package tromi.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import tromi.engine.Game;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomClient;
import tromi.replay.Result;
import tromi.rules.Modes;
import tromi.rules.scenario.FieldText;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.Match;
import tromi.versus.Round;
import tromi.versus.room.Hello;
import tromi.versus.room.HostOrder;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;

/** A seeded match of honest players on bad connections, who stay within the limits that the manual states. */
final class TroubledMatch {
    private static final double LONGEST_ABSENCE = 15_000;

    int returns;
    int stalls;
    int attacks;

    private final SimulatedServer server;
    private final Random random;
    private final List<SimulatedPage> pages = new ArrayList<>();

    TroubledMatch(int seed) {
        server = new SimulatedServer(seed);
        random = server.random;
    }

    /** Fails if any page, the server and the replay disagree, or anyone forfeits. */
    TroubledMatch playAndCheck() {
        int people = random.nextInt(5) == 0 ? 3 + random.nextInt(3) : 2;
        for (int person = 0; person < people; person++) {
            add(SimulatedPage.hello("P" + person, true, person == 0));
        }
        RoomClient host = pages.get(0).client;
        host.send(new HostOrder.SetOptions(new RoomOptions(
                random.nextInt(8) == 0 ? Modes.FORTY_LINES : Modes.VERSUS, 1 + random.nextInt(2), true)));
        // These make every line an attack, and so a round short.
        pages.forEach(page ->
                host.send(new HostOrder.SetHandicap(page.client.member(), Handicap.values()[2 + random.nextInt(3)])));
        if (random.nextInt(6) == 0) {
            host.send(new HostOrder.AddBot(BotLevel.BEGINNER));
        }
        host.send(new HostOrder.Start());
        server.runUntil(() -> host.round() != null);
        pages.forEach(this::trouble);
        server.pass(random.nextInt(12_000));
        add(SimulatedPage.hello("Watcher", false, false));
        server.runUntil(() -> pages.stream().allMatch(TroubledMatch::knowsTheOutcome));
        check(server.verified());
        return this;
    }

    private void add(Hello hello) {
        SimulatedPage page = new SimulatedPage(server, hello, SimulatedPage.ROOM);
        page.network.delay = 20 + random.nextInt(381);
        page.network.jitter = random.nextDouble() * page.network.delay / 2;
        page.clockRate = 1 + (random.nextDouble() - 0.5) / 2000;
        pages.add(page.enter());
    }

    /** In each round: stalls of up to 2.5 seconds, a spell in a hidden tab, and one dropped connection or reload. */
    private void trouble(SimulatedPage page) {
        Set<Integer> absentIn = new TreeSet<>();
        double[] calmFrom = {0};
        server.every(1000, () -> {
            OnlineRound round = page.client.round();
            if (round == null || round.isOver() || server.time() < calmFrom[0]) {
                return;
            }
            int dice = random.nextInt(40);
            double millis = 0;
            if (dice < 3 && absentIn.add(round.number())) {
                millis = random.nextBoolean() ? LONGEST_ABSENCE : random.nextDouble() * LONGEST_ABSENCE;
                returns++;
                if (dice == 0) {
                    page.reloadAfter(millis);
                } else {
                    page.network.cut(millis, dice == 1);
                }
                millis += 8000;
                // An absence that reaches into the next round is that round's too.
                server.at(server.time() + millis - 1, () -> absentIn.addAll(page.rounds.keySet()));
            } else if (dice == 3 || dice == 4) {
                millis = random.nextDouble() * 2500;
                stalls++;
                page.network.stall(millis);
            } else if (dice == 5) {
                millis = random.nextDouble() * 10_000;
                page.hidden = true;
                server.at(server.time() + millis, () -> page.hidden = false);
            }
            calmFrom[0] = server.time() + millis;
        });
    }

    private static boolean knowsTheOutcome(SimulatedPage page) {
        assertThat(page.client.error()).isNull();
        RoomState room = page.client.room();
        return room != null && room.last() != null && !room.last().replay().isEmpty();
    }

    private void check(Match match) {
        assertThat(match.winner()).isNotEqualTo(Round.NOBODY);
        for (SimulatedPage page : pages) {
            assertThat(page.heard).as("forfeits").isEmpty();
            assertThat(page.client.room().last().winner()).isEqualTo(match.winner());
            page.winners.forEach((number, winner) -> {
                Round replayed = match.rounds().get(number);
                assertThat(winner).isEqualTo(replayed.winner());
                checkEndings(page.rounds.get(number).games(), replayed);
            });
        }
        for (Round round : match.rounds()) {
            attacks += IntStream.range(0, round.seats())
                    .map(seat -> round.side(seat).inputLog().attacks().size())
                    .sum();
        }
    }

    /** A game that a page saw end before the round did is the replay's, to the last cell. */
    private static void checkEndings(List<Game> seen, Round replayed) {
        for (int seat = 0; seat < seen.size(); seat++) {
            Game game = seen.get(seat);
            if (game.isOver() && game.frames() <= replayed.frames()) {
                assertThat(Result.of(game)).isEqualTo(Result.of(replayed.game(seat)));
                assertThat(FieldText.rows(game.field()))
                        .isEqualTo(FieldText.rows(replayed.game(seat).field()));
            }
        }
    }
}

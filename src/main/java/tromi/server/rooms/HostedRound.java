package tromi.server.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.InputLog;
import tromi.versus.AttackRouter;
import tromi.versus.BotPace;
import tromi.versus.BotSeat;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;
import tromi.versus.Planner;
import tromi.versus.Round;
import tromi.versus.RoundLog;
import tromi.versus.SentAttack;
import tromi.versus.WinRule;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.InputChunk;
import tromi.versus.room.PageMessage;
import tromi.versus.room.ServerMessage;

/**
 * A round as the server plays it: each game as far as its buttons have come, so that none waits for another. It is won
 * by the games' frames, not by when they arrive. Times are milliseconds since play began.
 */
final class HostedRound {
    /** No honest page is ahead of the server's clock at all. */
    private static final int MOST_FRAMES_AHEAD = 30;
    /** Of one game. They are far above what hands can do in an hour, and keep a match within its file's limit. */
    private static final int MOST_INPUT_CHARACTERS = 400_000;

    private static final int MOST_ATTACKS = 5000;

    /** People who are out wait no longer for bots to settle the round. */
    private static final int MOST_BOTS_ALONE_MILLIS = 8000;

    /** Tells the room. */
    interface Audience {
        /** With {@link Round#NOBODY} as the seat, nobody is left out. */
        void tell(ServerMessage message, int exceptSeat);
    }

    private final MatchSetup setup;
    private final int number;
    private final Audience audience;
    private final List<HostedGame> games;
    private final AttackRouter router;
    private final WinRule winRule;
    private final List<ServerMessage> attacks = new ArrayList<>();
    private final List<ServerMessage> outs = new ArrayList<>();
    private int botsAloneMillis;

    HostedRound(MatchSetup setup, int number, Audience audience) {
        this.setup = setup;
        this.number = number;
        this.audience = audience;
        games = setup.newGames(number).stream().map(HostedGame::new).toList();
        router = new AttackRouter(setup, number);
        winRule = new WinRule(setup, games.stream().map(HostedGame::game).toList());
    }

    void seatBot(int seat, BotPace pace, Planner planner) {
        games.get(seat).bot = new BotSeat(games.get(seat).side, pace, planner);
    }

    void onPlay(int seat, PageMessage.Play play, int elapsed) {
        HostedGame hosted = games.get(seat);
        if (hosted.game().isOver()) {
            return;
        }
        InputChunk chunk = play.chunk();
        hosted.inputCharacters += chunk.inputs().length();
        if (chunk.at() != hosted.game().frames()
                || chunk.at() + chunk.frames() > framesAt(elapsed) + MOST_FRAMES_AHEAD
                || hosted.inputCharacters > MOST_INPUT_CHARACTERS) {
            forfeit(seat, ForfeitReason.OUT_OF_STEP);
            return;
        }
        InputLog buttons = chunk.buttons();
        if ((chunk.takesAttack() && !hosted.takeAttack()) || play.sent() > playChunk(seat, buttons, elapsed)) {
            forfeit(seat, ForfeitReason.OUT_OF_STEP);
        }
        relay(seat);
    }

    void forfeit(int seat, ForfeitReason reason) {
        if (!games.get(seat).game().isOver()) {
            relay(seat);
            winRule.giveUp(seat);
            outs.add(new ServerMessage.Out(seat, reason));
            audience.tell(outs.get(outs.size() - 1), Round.NOBODY);
        }
    }

    /** Plays the bots, and ends the games that are late. */
    void tick(int elapsed, int passed) {
        for (int seat = 0; seat < games.size(); seat++) {
            HostedGame hosted = games.get(seat);
            if (hosted.bot != null) {
                playBot(seat, hosted.bot, elapsed);
            } else if (hosted.isTooLate(elapsed, passed)) {
                forfeit(seat, ForfeitReason.LATE);
            } else if (hosted.ignoresAttacks(elapsed, passed)) {
                forfeit(seat, ForfeitReason.OUT_OF_STEP);
            }
        }
        boolean peopleAreOut = games.stream().anyMatch(hosted -> hosted.bot == null)
                && games.stream()
                        .allMatch(hosted -> hosted.bot != null || hosted.game().isOver());
        botsAloneMillis += peopleAreOut ? passed : 0;
        if (botsAloneMillis > MOST_BOTS_ALONE_MILLIS) {
            keepBestBot();
        }
    }

    /** Null until nothing that is yet to arrive can change the result. */
    @Nullable
    RoundLog result() {
        int lastEnd = 0;
        int slowest = Round.MOST_FRAMES;
        for (HostedGame hosted : games) {
            Game game = hosted.game();
            lastEnd = game.isOver() ? Math.max(lastEnd, game.frames()) : lastEnd;
            slowest = game.isOver() ? slowest : Math.min(slowest, game.frames());
        }
        if (slowest < lastEnd || !winRule.isOver(slowest)) {
            return null;
        }
        // Played again as its replay will be, which also cuts off what came after the deciding frame.
        Round round = new Round(setup, number);
        new RoundLog(games.stream().map(HostedGame::log).toList(), Round.NOBODY, true).playAll(round);
        return round.log();
    }

    /** All that has been told of it. */
    List<ServerMessage> history() {
        List<ServerMessage> history = new ArrayList<>(attacks);
        for (int seat = 0; seat < games.size(); seat++) {
            relay(seat);
            for (InputChunk chunk : InputChunk.from(games.get(seat).side.inputLog(), 0)) {
                history.add(new ServerMessage.Played(seat, chunk));
            }
        }
        history.addAll(outs);
        return history;
    }

    /** The one that is furthest in a race, or has the lowest stack. */
    private void keepBestBot() {
        Comparator<Game> better = setup.isRace()
                ? Comparator.comparingInt(Game::score).thenComparingInt(Game::lines)
                : Comparator.comparingInt(game -> game.field().topRow() - game.waitingRows());
        IntStream.range(0, games.size())
                .boxed()
                .filter(seat -> !games.get(seat).game().isOver())
                .sorted(Comparator.comparing(seat -> games.get(seat).game(), better.reversed()))
                .skip(1)
                .forEach(seat -> forfeit(seat, ForfeitReason.GAVE_UP));
    }

    /** Returns the rows that the game has sent by then. */
    private int playChunk(int seat, InputLog buttons, int elapsed) {
        Game game = games.get(seat).game();
        for (int frame = 0; frame < buttons.frames() && !game.isOver(); frame++) {
            step(seat, buttons.heldAfter(frame), elapsed);
        }
        return game.attackCounts().sent();
    }

    private void playBot(int seat, BotSeat bot, int elapsed) {
        HostedGame hosted = games.get(seat);
        Game game = hosted.game();
        int attacksBefore = hosted.sent.size();
        while (game.frames() < Math.min(framesAt(elapsed), Round.MOST_FRAMES) && !game.isOver()) {
            hosted.takeAttack();
            step(seat, bot.buttons(), elapsed);
        }
        if (game.isOver()
                || hosted.sent.size() > attacksBefore
                || game.frames() - hosted.framesRelayed >= InputChunk.USUAL_FRAMES) {
            relay(seat);
        }
    }

    private void step(int from, int held, int elapsed) {
        HostedGame sender = games.get(from);
        Lock lock = router.attackIn(sender.game(), sender.side.step(held));
        if (lock == null) {
            return;
        }
        int to = router.targetOf(from, seat -> !games.get(seat).game().isOver());
        int place = sender.sent.size();
        sender.sent.add(new SentAttack(to, SentAttack.NEVER));
        Delivery delivery = router.send(from, to, lock);
        if (delivery != null) {
            ServerMessage.Attacked attack =
                    new ServerMessage.Attacked(delivery, sender.game().frames());
            int since = Math.max(elapsed, HostedGame.millisOf(attack.frame()));
            games.get(to)
                    .incoming
                    .add(new HostedGame.Incoming(
                            attack, since, frame -> sender.sent.set(place, new SentAttack(to, frame))));
            attacks.add(attack);
            audience.tell(attack, Round.NOBODY);
        }
        if (sender.sent.size() == MOST_ATTACKS) {
            forfeit(from, ForfeitReason.OUT_OF_STEP);
        }
    }

    private void relay(int seat) {
        HostedGame hosted = games.get(seat);
        for (InputChunk chunk : InputChunk.from(hosted.side.inputLog(), hosted.framesRelayed)) {
            audience.tell(new ServerMessage.Played(seat, chunk), seat);
        }
        hosted.framesRelayed = hosted.game().frames();
    }

    private static int framesAt(int elapsed) {
        return elapsed * Game.FRAMES_PER_SECOND / 1000;
    }
}

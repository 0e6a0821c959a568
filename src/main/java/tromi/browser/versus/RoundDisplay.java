package tromi.browser.versus;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tromi.engine.Game;
import tromi.play.RoundListener;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;
import tromi.versus.Round;

/** Puts the rounds of a match that is played on this page onto a view. */
final class RoundDisplay implements RoundListener {
    private final MatchView view;

    private final IntFunction<List<Integer>> winsIn;
    private int number;

    /** The function gives each seat's wins in the first so many rounds. */
    RoundDisplay(MatchView view, MatchSetup setup, int own, IntFunction<List<Integer>> winsIn) {
        this.view = view;
        this.winsIn = winsIn;

        view.seat(setup, own);
    }

    @Override
    public void onRound(Round round, int shown) {
        number = shown;
        view.begin(IntStream.range(0, round.seats()).mapToObj(round::game).toList());
        view.showWins(winsIn.apply(number));
        view.showClock(round.frames());
    }

    @Override
    public void onFrame(Round round) {
        for (int seat = 0; seat < round.seats(); seat++) {
            view.onFrame(seat, round.game(seat), round.events(seat));
        }
        for (Delivery delivery : round.deliveries()) {
            view.onDelivery(delivery, round.game(delivery.from()));
        }
        if (round.frames() % Game.FRAMES_PER_SECOND == 0) {
            view.showClock(round.frames());
        }
    }

    @Override
    public void onRoundOver(Round round) {
        view.showVerdict(round.winner(), winsIn.apply(number + 1));
    }
}

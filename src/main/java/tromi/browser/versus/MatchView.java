package tromi.browser.versus;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.board.Look;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.versus.MatchText;
import tromi.rules.GameClock;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.text.Text;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;
import tromi.versus.Round;

/** Draws the games of a match, for two to eight seats. It is told what happens, and knows nothing of what steps them. */
public final class MatchView extends Component {
    private final HTMLElement root = elements.root();
    private final HTMLElement lead = elements.get("lead");
    private final HTMLElement others = elements.get("others");
    private final HTMLElement clock = elements.get("clock");
    private final AttackFlights flights = new AttackFlights(elements.get("flights"));
    private final Supplier<Look> look;
    /** As many as were ever needed: a board listens to the window for good. */
    private final List<SeatView> made = new ArrayList<>();

    private List<SeatView> seats = List.of();
    private int firstTo;
    private int ownSeat;

    /** It fills this parent. */
    public MatchView(HTMLElement parent, Supplier<Look> look) {
        super(new Elements(Page.instantiate("match-view")));
        this.look = look;
        parent.appendChild(root);
    }

    /** The own seat comes first, and stays large where not all can. With {@link Round#NOBODY}, all are equals. */
    public void seat(MatchSetup setup, int own) {
        ModeConfig config = setup.mode().config();
        List<String> names = setup.isRace() ? MatchText.names(setup) : setup.seats().stream().map(MatchText::plate).toList();
        firstTo = setup.firstTo();
        ownSeat = own;
        while (made.size() < names.size()) {
            made.add(new SeatView(look));
        }
        seats = List.copyOf(made.subList(0, names.size()));
        lead.clear();
        others.clear();
        for (int seat = 0; seat < seats.size(); seat++) {
            (seat == Math.max(0, own) ? lead : others)
                    .appendChild(seats.get(seat).root());
            seats.get(seat).sit(setup, names.get(seat), seat == own);
        }
        Dom.setClass(root, "one-player", own != Round.NOBODY);
        Dom.setClass(root, "crowd", seats.size() > 2);
        Dom.setClass(root, "race", setup.isRace());
        root.setAttribute("data-seats", "" + seats.size());
        Dom.setNumber(root, "--seats", seats.size());
        Dom.setNumber(root, "--columns", config.get(Options.WIDTH));
    }

    /** Shows these games, one for each seat, from where they stand. */
    public void begin(List<Game> games) {
        flights.clear();
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat).begin(games.get(seat));
        }
    }

    /** Takes in a frame of one seat's game, with its {@link Events}. An ending needs frames too. */
    public void onFrame(int seat, Game game, int events) {
        seats.get(seat).onFrame(game, events);
    }

    /** The sender's game has just made the clear. */
    public void onDelivery(Delivery delivery, Game sender) {
        Lock lock = sender.lastLock();
        double depth = lock == null
                ? 1
                : (lock.piece().cellY(0) + 0.5) / sender.field().height();
        flights.launch(
                delivery.rows(),
                seats.get(delivery.from()).well(),
                depth,
                seats.get(delivery.to()).meter());
    }

    /** Draws what has changed. */
    public void draw() {
        seats.forEach(SeatView::draw);
    }

    public void showClock(int frames) {
        Dom.updateText(clock, GameClock.plain(frames));
    }

    /** The rounds that each seat has won. */
    public void showWins(List<Integer> wins) {
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat).showWins(wins.get(seat), firstTo);
        }
    }

    /** A beat of the count-in; 0 for none. */
    public void showCount(int seat, int beat) {
        seats.get(seat).showCount(beat);
    }

    /** Words across a field, until the next {@link #begin}; empty for none. */
    public void showBanner(int seat, String text) {
        seats.get(seat).showBanner(text);
    }

    /** How a round ended, with each seat's wins after it. */
    public void showVerdict(int winner, List<Integer> wins) {
        boolean decided = wins.contains(firstTo);
        showWins(wins);
        for (int seat = 0; seat < seats.size(); seat++) {
            if (winner == Round.NOBODY) {
                showBanner(seat, Text.of("versus.draw"));
            } else if (winner == seat) {
                showBanner(seat, Text.of(decided ? "versus.matchWon" : "versus.roundWon"));
            } else if (seat == ownSeat) {
                showBanner(seat, Text.of(decided ? "versus.matchLost" : "versus.roundLost"));
            }
        }
    }

    /** Why that seat's game was ended, until the next {@link #begin}. */
    public void showReason(int seat, String text) {
        seats.get(seat).showReason(text);
    }

    /** For a few seconds. */
    public void showPhrase(int seat, String text) {
        seats.get(seat).showPhrase(text);
    }

    /** Where that seat's connection is shown. */
    public HTMLElement signalOf(int seat) {
        return seats.get(seat).signal();
    }
}

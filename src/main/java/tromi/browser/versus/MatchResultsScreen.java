package tromi.browser.versus;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.files.FileTransfer;
import tromi.browser.route.VersusRoute;
import tromi.play.versus.MatchStats;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.play.versus.StackCurves;
import tromi.play.words.Figures;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.player.settings.TwoPlayers;
import tromi.player.versus.Ladder;
import tromi.rules.GameClock;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.Match;
import tromi.versus.MatchReplay;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

/** How a match ended, what each player did in it, and the ways on. */
public final class MatchResultsScreen extends Screen<VersusRoute.Results> {
    private record Shown(MatchReplay replay, MatchStats stats) {}

    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement score = elements.get("score");
    private final HTMLElement news = elements.get("news");
    private final HTMLElement handicap = elements.get("handicap");
    private final HTMLElement roundNews = elements.get("round-news");
    private final HTMLElement reviews = elements.get("reviews");
    private final Element chart = elements.any("chart");
    private final List<HTMLElement> tableRows = Dom.all(root(), "tr");
    private final List<HTMLElement> heights = Dom.all(elements.get("heights"), "span");
    private final List<HTMLElement> times = Dom.all(elements.get("times"), "span");
    private final ChoiceButtons<Integer> rounds = new ChoiceButtons<>(elements.get("rounds"), this::showRound);
    private final HTMLElement rematch = elements.onClick("rematch", () -> playAgain(Seating.botIn(setup())));
    private final HTMLElement next = elements.onClick("next", () -> playAgain(this.nextLevel));

    private @Nullable Shown shown;
    private @Nullable BotLevel nextLevel;

    public MatchResultsScreen(AppContext context) {
        super(context, "match-results");
        elements.onClick(
                "watch",
                () -> context.router.go(new VersusRoute.Watch(shown().replay().id(), "")));
        elements.onClick("save", () -> FileTransfer.saveMatch(context, shown().replay()));
        context.legend.follow(rematch, Action.RESTART);
    }

    @Override
    protected void onEnter(VersusRoute.Results route) {
        Matches.Checked checked = Matches.check(context, () -> Matches.kept(context, route.id()));
        if (checked != null && !checked.match().isOver()) {
            context.router.replace(new VersusRoute.Play(route.id(), false));
        } else if (checked != null) {
            MatchReplay replay = checked.replay();
            shown = new Shown(replay, new MatchStats(replay));
            heading.setTextContent(MatchText.outcome(setup(), checked.match().winner()));
            score.setTextContent(
                    MatchText.score(MatchStats.wins(replay, replay.rounds().size()).stream()
                            .sorted(Comparator.reverseOrder())
                            .toList()));
            rematch.setHidden(!Seating.isPlayableHere(setup()));
            showNextOpponent(checked.match().winner());
            handicap.setTextContent(MatchText.handicaps(setup()));
            showFigures();
            List<Integer> played = MatchStats.playedRounds(replay);
            rounds.show(played, number -> Text.of("versus.round", "number", number + 1));
            rounds.choose(played.get(played.size() - 1)::equals);
            showRound();
        }
    }

    @Override
    protected HTMLElement onShow() {
        Matches.showLandscape(context, setup());
        return rematch.isHidden() ? super.onShow() : rematch;
    }

    @Override
    protected boolean interruptsPlay() {
        return true;
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        if (!repeat && !rematch.isHidden() && context.settings.bindings().actionOf(control) == Action.RESTART) {
            rematch.click();
            return true;
        }
        return super.onPress(control, repeat, time);
    }

    private void showNextOpponent(int winner) {
        BotLevel level = Seating.botIn(setup());
        boolean counts = Ladder.levelTestedBy(setup(), shown().replay().takenOver()) != null;
        BotLevel suggestion = Matches.ladder(context).suggestion();
        boolean won = Seating.people(setup()).contains(winner);
        nextLevel = level != null && won ? Ladder.beside(level, 1) : suggestion;
        next.setHidden(level == null || nextLevel == level || rematch.isHidden());
        next.setTextContent(Text.of("versus.next", "name", MatchText.name(nextLevel)));
        news.setHidden(level == null);
        news.setTextContent(
                counts ? Text.of("versus.suggests", "name", MatchText.name(suggestion)) : Text.of("versus.notCounted"));
    }

    /** A column for each seat. */
    private void showFigures() {
        Dom.all(root(), "[data-seat]:is(th, td)").forEach(HTMLElement::delete);
        List<String> names = MatchText.names(setup());
        for (int seat = 0; seat < names.size(); seat++) {
            MatchStats.Totals totals = shown().stats().totals(seat);
            List<String> cells = List.of(
                    names.get(seat),
                    Text.number(totals.attack()),
                    Text.decimal(totals.attackPerMinute(), 1),
                    Figures.pace(totals.pieces(), totals.frames()),
                    Text.number(totals.rowsDug()));
            for (int row = 0; row < cells.size(); row++) {
                HTMLElement cell = Dom.add(tableRows.get(row), row == 0 ? "th" : "td", "");
                Dom.add(cell, "bdi", cells.get(row)).setAttribute("translate", "no");
                cell.setAttribute("data-seat", "" + seat);
            }
        }
    }

    private void showRound() {
        int round = rounds.chosen();
        StackCurves curves = shown().stats().curves(round);
        StackChart.draw(chart, curves, setup().seats().size());
        int last = heights.size() - 1;
        for (int tick = 0; tick <= last; tick++) {
            heights.get(tick).setTextContent(Text.number((double) curves.rows() * (last - tick) / last));
            times.get(tick).setTextContent(GameClock.plain(curves.frames() * tick / last));
        }
        roundNews.setTextContent(
                MatchText.outcome(setup(), shown().replay().rounds().get(round).winner()));
        reviews.clear();
        List<Integer> people = Seating.people(setup());
        for (int seat : people) {
            String name = Labels.isolated(MatchText.name(setup().seats().get(seat)));
            String label = people.size() == 1
                    ? Text.of("versus.reviewRound", "number", round + 1)
                    : Text.of("versus.reviewOf", "name", name);
            Dom.onClick(
                    Dom.add(reviews, "button", label),
                    () -> Matches.review(context, shown().replay(), shown().stats(), round, seat));
        }
    }

    /** With no level, between the two people. */
    private void playAgain(@Nullable BotLevel level) {
        List<Seat> before = setup().seats();
        List<Seat> seats = level == null
                ? Seating.of(
                        TwoPlayers.in(context.documents),
                        seat -> before.get(seat).handicap())
                : Seating.again(before, Matches.ownName(context), context.settings.handling(), level);
        Match match = new Match(Matches.setUp(context, setup().mode(), setup().firstTo(), seats));
        context.router.replace(Matches.start(context, match, false));
    }

    private MatchSetup setup() {
        return shown().replay().setup();
    }

    private Shown shown() {
        return Objects.requireNonNull(shown);
    }
}

package tromi.browser.versus;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.player.settings.TwoPlayers;
import tromi.player.store.SavedItems;
import tromi.player.versus.Ladder;
import tromi.player.versus.MatchStore;
import tromi.player.versus.VersusChoices;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.text.Text;
import tromi.versus.Handicap;
import tromi.versus.Match;
import tromi.versus.MatchSetup;
import tromi.versus.Round;
import tromi.versus.Seat;

/** Sets up a match, against the bot or between two people, and lists those that were played. */
public final class VersusScreen extends Screen<VersusRoute.NewMatch> {

    private static final List<Integer> SEATS = List.of(Round.NOBODY, 0, 1);

    private final ChoiceButtons<Boolean> twoPlayers = new ChoiceButtons<>(elements.get("kinds"), this::onKindChosen);
    private final ChoiceButtons<Integer> firstTo = new ChoiceButtons<>(elements.get("first-to"), this::update);
    private final ChoiceButtons<Integer> handicapped = new ChoiceButtons<>(elements.get("handicapped"), this::update);
    private final ChoiceButtons<Handicap> handicap = new ChoiceButtons<>(elements.get("handicap"), this::update);
    private final ChoiceButtons<Mode> modes = new ChoiceButtons<>(elements.get("modes"), this::update);
    private final LadderList levels = new LadderList(elements.get("levels"), this::update);
    private final HTMLElement play = elements.onClick("play", this::play);
    private final HTMLElement handicapRow = elements.get("handicap");
    private final HTMLElement handicapNote = elements.get("handicap-note");
    private final HTMLElement ladderNote = elements.get("ladder-note");
    private final HTMLElement modeSection = elements.get("mode-section");
    private final HTMLElement people = elements.get("people");
    private final HTMLElement keys = elements.get("keys");
    private final HTMLElement kept = elements.get("kept");

    private @Nullable Mode offered;
    private int seed;

    public VersusScreen(AppContext context) {
        super(context, "versus");
        link("players", new VersusRoute.Players());
        link("online", new OnlineRoute.Menu());
        link("open-file", new Route.OpenFile(""));
        twoPlayers.show(List.of(false, true), two -> Text.of(two ? "versus.twoPlayers" : "versus.againstBot"));
        firstTo.show(VersusChoices.ROUNDS_TO_WIN, count -> Text.number(count));
        handicap.show(VersusChoices.HANDICAPS, each -> Text.of("versus.handicapSize", "size", Ascii.idOf(each)));
    }

    @Override
    protected void onEnter(VersusRoute.NewMatch route) {
        offered = route.mode();
        VersusChoices last = VersusChoices.in(context.documents);
        twoPlayers.choose(two -> two == last.twoPlayers());
        firstTo.choose(count -> count == last.firstTo());
        handicap.choose(last.handicap()::equals);
        showSeats(last.handicapped());
        showModes(offered == null ? last.modeId() : offered.id());
    }

    @Override
    protected HTMLElement onShow() {
        seed = Matches.newSeed(context);
        levels.show(Matches.ladder(context));
        showSeats(handicapped.chosen());
        showModes(modes.chosen().id());
        showPeople();
        KeptMatchList.show(context, kept);
        update();
        return play;
    }

    /** Whoever takes a handicap against a child need not take it against the bot. */
    private void onKindChosen() {
        showSeats(Round.NOBODY);
        update();
    }

    private void showSeats(int chosen) {
        TwoPlayers players = TwoPlayers.in(context.documents);
        handicapped.show(SEATS, seat -> {
            if (seat == Round.NOBODY) {
                return Text.of("versus.nobody");
            }
            return twoPlayers.chosen()
                    ? MatchText.name(players, seat)
                    : Text.of(seat == 0 ? "versus.you" : "title.bot");
        });
        handicapped.choose(seat -> seat == chosen);
    }

    private void showModes(String chosenId) {
        Map<String, Mode> byId = new LinkedHashMap<>();
        byId.put(Modes.VERSUS.id(), Modes.VERSUS);
        Stream.concat(
                        SavedItems.ofModes(context.documents, context.platform).entries().stream()
                                .map(SavedItems.Entry::item),
                        offered == null ? Stream.empty() : Stream.of(offered))
                .filter(mode -> mode.rules().attack() != null)
                .forEach(mode -> byId.putIfAbsent(mode.id(), mode));
        modes.show(List.copyOf(byId.values()), ModeText::name);
        modes.choose(mode -> mode.id().equals(chosenId));
        modeSection.setHidden(byId.size() == 1);
    }

    /** Each one's name and keys. */
    private void showPeople() {
        TwoPlayers players = TwoPlayers.in(context.documents);
        people.clear();
        for (int seat = 0; seat < TwoPlayers.SEATS; seat++) {
            HTMLElement person = Dom.add(people, "div", "");
            Dom.add(Dom.add(person, "h2", ""), "bdi", MatchText.name(players, seat));
            person.setAttribute("data-seat", "" + seat);
            HTMLElement keys = Dom.add(person, "dl", "");
            for (Action action : TwoPlayers.ACTIONS) {
                Dom.add(keys, "dt", Labels.of(action));
                HTMLElement caps = Dom.add(keys, "dd", "");
                players.bindings(seat)
                        .controlsFor(action, Device.KEYBOARD)
                        .forEach(key ->
                                Dom.add(caps, "kbd", context.inputs.names().of(key)));
            }
        }
    }

    private void update() {
        MatchSetup setup = setup();
        List<String> names = MatchText.names(setup);
        int taker = handicapped.chosen();
        // Painting it and fading to it would cost the match its first frames.
        Matches.showLandscape(context, setup);
        Dom.setClass(root(), "for-two", twoPlayers.chosen());
        context.legend.fill(keys, setup.mode().rules().controls(), Action.PAUSE);
        handicapRow.setHidden(taker == Round.NOBODY);
        handicapNote.setTextContent(
                taker == Round.NOBODY
                        ? Text.of("versus.handicapAbout")
                        : MatchText.handicap(handicap.chosen(), names.get(taker), names.get(1 - taker)));
        ladderNote.setTextContent(
                Text.of(Ladder.levelTestedBy(setup, false) == null ? "versus.notCounted" : "versus.ladderAbout"));
        play.getFirstChild()
                .setTextContent(
                        twoPlayers.chosen() ? Text.of("title.play") : Text.of("versus.play", "name", names.get(1)));
    }

    private void play() {
        choices().saveIn(context.documents);
        String id = new MatchStore(context.saves).add(new Match(setup()), false);
        // Two players are first shown their keys.
        context.router.go(new VersusRoute.Play(id, !twoPlayers.chosen()));
    }

    private VersusChoices choices() {
        return new VersusChoices(
                twoPlayers.chosen(), firstTo.chosen(), modes.chosen().id(), handicapped.chosen(), handicap.chosen());
    }

    private MatchSetup setup() {
        VersusChoices choices = choices();
        List<Seat> seats = choices.twoPlayers()
                ? Seating.of(TwoPlayers.in(context.documents), choices::handicapOf)
                : List.of(
                        new Seat(Matches.ownName(context), context.settings.handling(), choices.handicapOf(0), null),
                        Seating.bot(levels.chosen(), choices.handicapOf(1)));
        return new MatchSetup(modes.chosen(), seed, choices.firstTo(), seats);
    }
}

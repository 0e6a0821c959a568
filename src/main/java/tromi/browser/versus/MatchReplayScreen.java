package tromi.browser.versus;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.dom.FrameRequest;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.files.FileTransfer;
import tromi.browser.route.VersusRoute;
import tromi.browser.viewer.ViewerKeys;
import tromi.engine.Game;
import tromi.play.MatchPlayer;
import tromi.play.versus.MatchStats;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.play.words.ClockText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.settings.Toggle;
import tromi.rules.GameClock;
import tromi.text.Formats;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.MatchSetup;
import tromi.versus.Round;
import tromi.versus.Seat;

/** Shows a match's replay with all its sides, and lets the player take one over. */
public final class MatchReplayScreen extends Screen<VersusRoute.Watch> {
    private static final int SECOND = Game.FRAMES_PER_SECOND;
    private static final int SKIP = 5 * SECOND;

    private record Loaded(MatchReplay replay, MatchStats stats) {}

    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement facts = elements.get("facts");
    private final HTMLElement takeOvers = elements.get("take-overs");
    private final HTMLElement reviews = elements.get("reviews");
    private final HTMLElement clock = elements.get("time");
    private final HTMLElement length = elements.get("length");
    private final HTMLElement speed = elements.get("speed");
    private final HTMLElement bar = elements.get("bar");
    private final Element chart = elements.any("chart");
    private final HTMLInputElement slider = elements.input("seek");
    private final HTMLElement toggle = elements.onClick("toggle", () -> act(MatchReplayScreen::playOrPause));
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final ChoiceButtons<Integer> rounds =
            new ChoiceButtons<>(elements.get("rounds"), () -> act(shown -> shown.showRound(this.rounds.chosen())));
    private final FrameRequest frames = new FrameRequest(time -> act(shown -> shown.tick(time)));
    private final HTMLInputElement link = elements.input("link");
    private final HTMLElement copyLink =
            elements.onClick("copy-link", () -> Clipboard.copy(link, Text.of("viewer.linkCopied"), status::say));
    private final MatchView view = new MatchView(elements.get("stage"), context.appearance::look);

    private @Nullable Loaded loaded;
    private @Nullable MatchPlayer player;
    private int roundShown;

    public MatchReplayScreen(AppContext context) {
        super(context, "match-replay");
        ViewerKeys.listen(root());
        elements.onClick("stage", toggle::click);
        elements.onClick(
                "skip-back", () -> act(shown -> shown.seek(shown.round().frames() - SKIP)));
        elements.onClick("skip-on", () -> act(shown -> shown.seek(shown.round().frames() + SKIP)));
        elements.onClick("frame-back", () -> act(shown -> step(shown, -1)));
        elements.onClick("frame-on", () -> act(shown -> step(shown, 1)));
        elements.onClick("slower", () -> act(shown -> shown.speed().change(false)));
        elements.onClick("faster", () -> act(shown -> shown.speed().change(true)));
        elements.onClick("save", () -> FileTransfer.saveMatch(context, loaded().replay()));
        Dom.onInput(slider, () -> act(shown -> shown.seek(Integer.parseInt(slider.getValue()) * SECOND)));
        Display.onLeave(() -> {
            if (Display.isHidden()) {
                act(MatchPlayer::pause);
            }
        });
    }

    @Override
    protected void onEnter(VersusRoute.Watch route) {
        Matches.Checked checked = Matches.check(
                context,
                () -> route.file().isEmpty() ? Matches.kept(context, route.id()) : MatchFile.parse(route.file()));
        if (checked == null) {
            return;
        }
        MatchReplay replay = checked.replay();
        MatchSetup setup = replay.setup();
        loaded = new Loaded(replay, new MatchStats(replay));
        heading.setTextContent(MatchText.title(setup));
        facts.setTextContent(Text.of(
                "versus.facts",
                "mode",
                ModeText.name(setup.mode()),
                "date",
                Text.date(replay.time(), Formats.DateStyle.LOCAL_MINUTE)));
        status.clear();
        link.setHidden(true);
        link.setValue(context.server == null ? "" : context.server.api().address() + "match/" + route.id());
        copyLink.setHidden(!route.served());
        Dom.setClass(root(), "of-race", setup.isRace());
        Dom.setClass(root(), "of-many", setup.seats().size() > 2);
        rounds.show(MatchStats.playedRounds(replay), number -> Text.of("versus.round", "number", number + 1));
        listSeats(MatchText.names(setup));
        roundShown = -1;
        player = new MatchPlayer(
                replay, new RoundDisplay(view, setup, Round.NOBODY, count -> MatchStats.wins(replay, count)));
        if (!context.settings.isOn(Toggle.REDUCED_MOTION) && !Display.isHidden()) {
            player.play();
        }
    }

    @Override
    protected HTMLElement onShow() {
        Matches.showLandscape(context, loaded().replay().setup());
        act(shown -> shown.seek(shown.round().frames()));
        return toggle;
    }

    @Override
    protected void onHide() {
        act(MatchPlayer::pause);
    }

    @Override
    protected String title() {
        return Text.of("common.pageTitle", "screen", Text.of("versus.replayOf", "match", heading.getTextContent()));
    }

    private void listSeats(List<String> names) {
        takeOvers.clear();
        reviews.clear();
        for (int place = 0; place < names.size(); place++) {
            int seat = place;
            String name = Labels.isolated(names.get(seat));
            HTMLElement takeOver = Dom.add(takeOvers, "button", Text.of("versus.takeOver", "name", name));
            HTMLElement review = Dom.add(reviews, "button", Text.of("versus.reviewOf", "name", name));
            Dom.onClick(takeOver, () -> act(shown -> takeOver(shown, seat)));
            Dom.onClick(review, () -> Matches.review(context, loaded().replay(), loaded().stats(), roundShown, seat));
        }
    }

    private void takeOver(MatchPlayer shown, int seat) {
        if (shown.round().isOver() || shown.round().game(seat).isOver()) {
            status.say(Text.of("versus.overHere"));
            Focus.reveal(status.element());
            return;
        }
        MatchReplay replay = loaded().replay();
        BotLevel standIn = Objects.requireNonNullElse(
                Seating.botIn(replay.setup()), Matches.ladder(context).suggestion());
        List<Seat> seats = Seating.takenOver(replay.setup().seats(), seat, Matches.ownName(context), standIn);
        status.clear();
        context.router.go(Matches.start(
                context, replay.cutAt(shown.roundNumber(), shown.round().frames(), seats), true));
    }

    /** Does something to the replay, and shows what came of it. */
    private void act(Consumer<MatchPlayer> action) {
        MatchPlayer shown = player;
        if (shown != null) {
            action.accept(shown);
            show(shown);
        }
    }

    private void show(MatchPlayer shown) {
        if (roundShown != shown.roundNumber()) {
            roundShown = shown.roundNumber();
            rounds.choose(number -> number == roundShown);
            slider.setAttribute("max", "" + secondsIn(shown.length()));
            length.setTextContent(GameClock.plain(shown.length()));
            StackChart.draw(
                    chart, loaded().stats().curves(roundShown), shown.round().seats());
        }
        int frame = shown.round().frames();
        view.draw();
        slider.setValue("" + (frame == shown.length() ? secondsIn(frame) : frame / SECOND));
        Dom.setNumber(bar, "--share", (double) frame / Math.max(1, shown.length()));
        Dom.updateText(clock, shown.isPlaying() ? GameClock.plain(frame) : ClockText.exact(frame));
        Dom.updateText(speed, shown.speed().text());
        Dom.updateAttribute(slider, "aria-valuetext", GameClock.plain(frame));
        Dom.updateAttribute(toggle, "data-icon", shown.isPlaying() ? "pause" : "play");
        Dom.updateAttribute(toggle, "aria-label", Text.of(shown.isPlaying() ? "play.pause" : "viewer.play"));
        if (shown.isPlaying()) {
            frames.request();
        }
    }

    private static int secondsIn(int frames) {
        return (frames + SECOND - 1) / SECOND;
    }

    private static void step(MatchPlayer shown, int frames) {
        shown.pause();
        shown.seek(shown.round().frames() + frames);
    }

    private static void playOrPause(MatchPlayer shown) {
        if (shown.isPlaying()) {
            shown.pause();
        } else {
            shown.play();
        }
    }

    private Loaded loaded() {
        return Objects.requireNonNull(loaded);
    }
}

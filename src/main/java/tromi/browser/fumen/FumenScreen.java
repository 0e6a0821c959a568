package tromi.browser.fumen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.PieceColours;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.dom.StatusLine;
import tromi.browser.route.Route;
import tromi.engine.Handling;
import tromi.engine.StartState;
import tromi.learn.Drill;
import tromi.learn.DrillFile;
import tromi.learn.FumenDrill;
import tromi.play.words.ModeText;
import tromi.player.Platform;
import tromi.player.store.SavedItems;
import tromi.replay.Replay;
import tromi.replay.fumen.FumenCode;
import tromi.replay.fumen.FumenPage;
import tromi.replay.fumen.FumenPractice;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** Takes a pasted fumen, and starts a practice game from one of its pages. */
public final class FumenScreen extends Screen<Route.Fumen> {
    private static final String EXAMPLE =
            "v115@vhFRQYyACQGDEkoo2Ahoo2AUE7QEJG98AQWrhECDVT?AS4NXEvE98AwMmrEFbkOEpYQrDTWAAAK"
                    + "pBTtBvsBUmBFqQ0?AkrzQEFbEcEo488AQe88Aw/lXEprDeEFLHSASY91DFG98AQ?OxXEuoo2AJP98AwNByA";

    private final HTMLInputElement box = elements.input("text");
    private final HTMLElement error = elements.get("error");
    private final HTMLElement welcome = elements.get("welcome");
    private final HTMLElement opened = elements.get("opened");
    private final FumenPager pager = new FumenPager(elements, this::describeStart);
    private final ChoiceButtons<Mode> modes = new ChoiceButtons<>(elements.get("modes"), this::describeStart);
    private final StatusLine notes = new StatusLine(elements.get("notes"));
    private final HTMLElement drillButton = elements.onClick("drill", this::startDrill);
    private final HTMLElement share = elements.onClick("share", this::share);
    private final HTMLElement start = elements.onClick("start", this::start);

    /** Null unless the page draws a solution. */
    private @Nullable Drill solution;

    public FumenScreen(AppContext context) {
        super(context, "fumen");
        Dom.onInput(box, this::read);
        // So that the next paste takes the place of the last.
        box.addEventListener("focus", (Event event) -> box.select());
        elements.onClick("example", () -> {
            box.setValue(EXAMPLE);
            read();
            pager.focus();
        });
    }

    /** A fumen that was pasted earlier stays open. */
    @Override
    protected void onEnter(Route.Fumen route) {
        listModes();
        if (!route.text().isEmpty() && !route.text().equals(box.getValue())) {
            box.setValue(route.text());
            read();
        }
        updateAddress();
    }

    @Override
    protected HTMLElement onShow() {
        describeStart();
        return opened.isHidden() ? box : solution == null ? start : drillButton;
    }

    private void read() {
        List<FumenPage> pages = List.of();
        String problem = "";
        if (!PlainText.tidy(box.getValue()).isEmpty()) {
            try {
                pages = FumenCode.read(box.getValue());
            } catch (FormatException e) {
                problem = Text.of(e.problem());
            }
        }
        if (!pages.isEmpty()) {
            pager.open(pages);
        }
        error.setTextContent(problem);
        box.setAttribute("aria-invalid", String.valueOf(!problem.isEmpty()));
        opened.setHidden(pages.isEmpty());
        welcome.setHidden(!pages.isEmpty());
        updateAddress();
    }

    private void updateAddress() {
        context.router.setAddress(new Route.Fumen(opened.isHidden() ? "" : box.getValue()));
    }

    private void listModes() {
        Mode chosen = modes.isEmpty() ? FumenPractice.FREE_PLAY : modes.chosen();
        List<Mode> all = new ArrayList<>(Modes.ALL);
        all.add(0, FumenPractice.FREE_PLAY);
        SavedItems.ofModes(context.documents, context.platform).entries().forEach(entry -> all.add(entry.item()));
        modes.show(all.stream().filter(FumenPractice::suits).toList(), ModeText::name);
        modes.choose(mode -> mode.id().equals(chosen.id()) && mode.name().equals(chosen.name()));
    }

    private void describeStart() {
        PieceColours.apply(root(), context.appearance.look(), modes.chosen());
        FumenPractice practice = practice();
        solution = FumenDrill.of(pager.page(), pager.queue(), modes.chosen());
        drillButton.setHidden(solution == null);
        Dom.setClass(start, "primary", solution == null);
        start.setTextContent(Text.of(solution == null ? "fumenScreen.start" : "fumenScreen.playOn"));
        Dom.setUsable(share, solution != null || practice.hasRoom());
        if (solution != null) {
            notes.say(Text.of("fumenScreen.solution", "count", solution.goal().pieces()));
        } else if (!practice.hasRoom()) {
            notes.warn(Text.of("fumenScreen.noRoom"));
        } else if (FumenDrill.drawsASolution(pager.page())
                && !practice.warnings().isEmpty()) {
            notes.warn(Text.of("fumenScreen.noOrder"));
        } else if (practice.warnings().isEmpty()) {
            notes.say(ModeText.description(modes.chosen()));
        } else {
            notes.say(
                    String.join(" ", practice.warnings().stream().map(Text::of).toList()));
        }
        Dom.setUsable(start, practice.hasRoom());
    }

    private void start() {
        FumenPractice practice = practice();
        if (practice.hasRoom()) {
            Platform platform = context.platform;
            Replay replay = practice.start(
                    platform.newId(), platform.now(), platform.entropy() >>> 1, context.settings.handling());
            context.starter.playOn(replay);
        }
    }

    private void startDrill() {
        String file = DrillFile.write(Objects.requireNonNull(solution)).toString();
        context.router.go(new Route.Drill("", file));
    }

    private void share() {
        FumenPractice practice = practice();
        if (solution != null || practice.hasRoom()) {
            StartState start = practice.start("", 0, context.platform.entropy() >>> 1, Handling.USUAL)
                    .setup()
                    .startState();
            Drill drill = solution != null ? solution : Drill.from(modes.chosen(), start);
            context.router.go(new Route.ShareDrill(DrillFile.write(drill).toString()));
        }
    }

    private FumenPractice practice() {
        return new FumenPractice(pager.page(), pager.queue(), modes.chosen());
    }
}

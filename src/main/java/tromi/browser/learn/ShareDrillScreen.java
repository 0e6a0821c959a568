package tromi.browser.learn;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.BoardView;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.files.Links;
import tromi.browser.route.Route;
import tromi.learn.Drill;
import tromi.learn.DrillFile;
import tromi.learn.DrillGoal;
import tromi.learn.DrillProblems;
import tromi.play.learn.DrillText;
import tromi.play.share.LinkBase;
import tromi.play.share.LinkFormat;
import tromi.rules.json.PlainText;
import tromi.text.Message;
import tromi.text.Text;

/** Gives a position a name and a goal, to try or to pass on as a link. */
public final class ShareDrillScreen extends Screen<Route.ShareDrill> {
    private static final int MOST_COUNT = 40;

    private final HTMLInputElement name = elements.input("name");
    private final HTMLInputElement count = elements.input("count");
    private final HTMLInputElement pieces = elements.input("pieces");
    private final HTMLInputElement link = elements.input("link");
    private final HTMLElement sentence = elements.get("sentence");
    private final HTMLElement noGaps = elements.onClick("no-gaps", this::flipNoGaps);
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final ChoiceButtons<DrillGoal.Aim> aims = new ChoiceButtons<>(elements.get("aims"), this::onAimChosen);
    private final HTMLElement copy = elements.onClick("copy", () -> ifPlayable(this::copyLink));
    private final BoardView board =
            new BoardView(elements.get("board"), BoardView.Detail.FIELD_AND_BOXES, context.appearance::look);

    private @Nullable Drill original;
    private boolean forbidsGaps;

    public ShareDrillScreen(AppContext context) {
        super(context, "share-drill");
        name.setAttribute("maxlength", String.valueOf(DrillFile.LONGEST_NAME));
        count.setAttribute("max", String.valueOf(MOST_COUNT));
        pieces.setAttribute("max", String.valueOf(DrillGoal.MOST_PIECES));
        List.of(name, count, pieces).forEach(input -> Dom.onInput(input, this::update));
        link.addEventListener("focus", (Event event) -> link.select());
        elements.onClick("try", () -> ifPlayable(file -> context.router.go(new Route.Drill("", file))));
    }

    @Override
    protected void onEnter(Route.ShareDrill route) {
        if (route.file().isEmpty()) {
            context.router.showMissing(Text.of("missing.drill"));
            return;
        }
        Drill drill = DrillFile.parse(route.file());
        DrillGoal goal = drill.goal();
        original = drill;
        name.setValue(drill.name());
        count.setValue(String.valueOf(goal.count()));
        pieces.setValue(String.valueOf(goal.pieces()));
        forbidsGaps = goal.rules().contains(DrillGoal.Rule.NO_GAPS);
        aims.show(
                Stream.of(DrillGoal.Aim.values())
                        .filter(aim ->
                                aim == DrillGoal.Aim.PICTURE ? aim == goal.aim() : DrillProblems.suits(aim, drill))
                        .toList(),
                DrillText::name);
        aims.choose(aim -> aim == goal.aim());
        board.begin(drill.mode().config(), drill.opening());
        update();
    }

    @Override
    protected HTMLElement onShow() {
        board.fit();
        return copy;
    }

    private void onAimChosen() {
        count.setValue(aims.chosen() == DrillGoal.Aim.QUADS ? "1" : aims.chosen() == DrillGoal.Aim.LINES ? "4" : "2");
        update();
    }

    private void flipNoGaps() {
        forbidsGaps = !forbidsGaps;
        update();
    }

    private void update() {
        boolean drawn = aims.chosen() == DrillGoal.Aim.PICTURE;
        showSlider(count, aims.chosen().counts());
        showSlider(pieces, !drawn);
        noGaps.setHidden(drawn);
        Dom.setChecked(noGaps, forbidsGaps);
        sentence.setTextContent(DrillText.goal(goal()));
        link.setHidden(true);
        status.clear();
    }

    private static void showSlider(HTMLInputElement slider, boolean shown) {
        HTMLElement label = (HTMLElement) slider.getParentNode();
        label.setHidden(!shown);
        label.setAttribute("data-value", Text.number(Integer.parseInt(slider.getValue())));
    }

    /** A solution stays only with the goal that it solves. */
    private DrillGoal goal() {
        DrillGoal before = Objects.requireNonNull(original).goal();
        DrillGoal.Aim aim = aims.chosen();
        DrillGoal chosen = new DrillGoal(
                aim,
                aim.counts() ? Integer.parseInt(count.getValue()) : 1,
                Integer.parseInt(pieces.getValue()),
                0,
                forbidsGaps ? List.of(DrillGoal.Rule.NO_GAPS) : List.of(),
                List.of(),
                false);
        boolean unchanged = aim == before.aim()
                && chosen.count() == before.count()
                && chosen.pieces() == before.pieces()
                && forbidsGaps == before.rules().contains(DrillGoal.Rule.NO_GAPS);
        return unchanged || aim == DrillGoal.Aim.PICTURE ? before : chosen;
    }

    private void ifPlayable(Consumer<String> withFile) {
        Drill drill = Objects.requireNonNull(original).with(goal()).named(PlainText.tidy(name.getValue()));
        Message problem = DrillProblems.firstIn(drill);
        if (problem == null) {
            withFile.accept(DrillFile.write(drill).toString());
        } else {
            status.warn(Text.of(problem));
        }
    }

    private void copyLink(String file) {
        Links.make(
                LinkFormat.DRILL,
                file,
                address -> {
                    link.setHidden(false);
                    link.setValue(address);
                    boolean opens = Links.base().reach() == LinkBase.Reach.EVERYONE;
                    Clipboard.copy(
                            link,
                            Text.of("viewer.linkCopied"),
                            news -> status.say(opens ? news : news + " " + Text.of("shareDrill.toPaste")));
                },
                problem -> status.warn(Text.of(problem)));
    }
}

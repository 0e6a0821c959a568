package tromi.browser.learn;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.BoardView;
import tromi.browser.board.PieceColours;
import tromi.browser.dom.Display;
import tromi.browser.dom.Focus;
import tromi.browser.game.LiveBoard;
import tromi.browser.input.TouchButtons;
import tromi.browser.route.Route;
import tromi.browser.settings.SettingControls;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.GameState;
import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillFile;
import tromi.learn.DrillGoal;
import tromi.learn.DrillSolver;
import tromi.learn.DrillVerdict;
import tromi.play.PlayLoop;
import tromi.play.input.MenuCommand;
import tromi.play.learn.Course;
import tromi.play.learn.DrillText;
import tromi.play.learn.PuzzleCourse;
import tromi.play.learn.SharedCourse;
import tromi.player.settings.Action;
import tromi.player.touch.TouchToggle;
import tromi.rules.Mode;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** A lesson, a puzzle or any other drill: read it, play it or watch it played, and hear how that went. */
public final class DrillScreen extends Screen<Route.Drill> implements LiveBoard.Owner {
    /** Long enough for a finger that was still pressing to leave, before there are buttons under it. */
    private static final int MILLIS_BEFORE_MENU = 700;

    private static final int MILLIS_BEFORE_NEXT = 250;

    /** Any later and the stack would turn to stone, which hides the piece that was at fault. */
    private static final int FRAMES_OF_A_FAILURE = 20;

    private enum Stage {
        READY,
        PLAYING,
        SHOWING,
        /** The verdict is in, and the menu is still to come. */
        DECIDED,
        SOLVED,
        FAILED
    }

    private final TaskPanel task = new TaskPanel(context, elements);
    private final DrillMarks marks = new DrillMarks(elements.get("marks"));
    private final HTMLElement menu = elements.get("menu");
    private final HTMLElement primary = elements.onClick("primary", this::onPrimary);
    private final HTMLElement again = elements.onClick("again", () -> play(course()));
    private final HTMLElement showMe = elements.onClick("show", this::showSolution);
    private final HTMLElement share = elements.onClick("share", this::share);
    private final HTMLElement gesture = elements.get("gesture");
    private final TouchButtons touch;
    private final BoardView board;
    private final LiveBoard live;

    private @Nullable Course course;
    private @Nullable DrillAttempt attempt;
    private Stage stage = Stage.READY;
    private boolean sawSolution;
    private int framesSinceFailure;
    private int timer;

    public DrillScreen(AppContext context) {
        super(context, "drill");
        HTMLElement tools = elements.get("tools");
        touch = new TouchButtons(root(), context.touch);
        board = new BoardView(
                root(), BoardView.Detail.WHOLE, () -> context.appearance.look().withGhost());
        board.add(List.of(task.element(), menu), marks.element(), tools);
        live = new LiveBoard(context, root(), board, this);
        SettingControls.connect(context, root());
        context.settings.follow(board::fit);
        Display.onLeave(() -> {
            if (isShowing() && stage == Stage.PLAYING) {
                present(course());
            }
        });
    }

    @Override
    protected void onEnter(Route.Drill route) {
        course = null;
        Course wanted = Courses.of(route, context);
        if (wanted != null) {
            take(wanted);
        } else if (route.id().equals(PuzzleCourse.ID)) {
            context.router.replace(new Route.Puzzles(null));
        } else {
            context.router.showMissing(Text.of("missing.drill"));
        }
    }

    @Override
    protected HTMLElement onShow() {
        present(course());
        return primary;
    }

    @Override
    protected void onHide() {
        stop();
    }

    @Override
    protected void onBack() {
        if (stage == Stage.SHOWING || (stage == Stage.PLAYING && !course().goesOnAtOnce())) {
            present(course());
        } else {
            super.onBack();
        }
    }

    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        Action action = live.actionOf(control);
        boolean hasMenu = stage == Stage.READY || stage == Stage.SOLVED || stage == Stage.FAILED;
        if (!repeat && action == Action.RESTART && commandFor(control) == MenuCommand.NONE) {
            play(course());
            return true;
        }
        if (hasMenu) {
            return super.onPress(control, repeat, time);
        }
        if (!repeat && action == Action.PAUSE) {
            onBack();
            return true;
        }
        return live.onPress(control, repeat, time);
    }

    @Override
    protected void onRelease(String control, double time) {
        live.onRelease(control, time);
    }

    @Override
    protected boolean playsWith(String control) {
        return stage == Stage.PLAYING && live.actionOf(control) != null;
    }

    @Override
    public void onFrame(int events) {
        if (attempt != null && Events.any(events, Events.SPAWNED | Events.LOCKED | Events.COLLAPSED)) {
            task.showProgress(attempt);
            marks.show(attempt, course() instanceof SharedCourse, stage == Stage.SHOWING);
        }
        if (attempt != null
                && attempt.game().state() == GameState.TOPPED_OUT
                && ++framesSinceFailure == FRAMES_OF_A_FAILURE) {
            live.stop();
        }
    }

    /** The loop cannot foresee the buttons of a solution. */
    @Override
    public boolean needsEveryFrame() {
        return stage == Stage.SHOWING;
    }

    private void take(Course next) {
        if (!next.equals(course)) {
            course = next;
            sawSolution = false;
            touch.showFor(next.drill().mode().rules().controls());
            PieceColours.apply(root(), context.appearance.look(), next.drill().mode());
        }
        task.begin(next);
    }

    /** The position with its first piece, standing still. */
    private void present(Course next) {
        DrillAttempt still = begin(next, fresh -> fresh::step);
        board.showStill(next.drill().opening());
        marks.show(still, next instanceof SharedCourse, false);
        enter(Stage.READY, Text.of("drill.start"));
    }

    private void play(Course next) {
        begin(next, fresh -> fresh::step);
        enter(Stage.PLAYING, "");
        live.run();
    }

    private void showSolution() {
        List<Integer> buttons = DrillSolver.solve(course().drill(), context.settings.handling());
        if (buttons.isEmpty()) {
            task.say(Text.of("drill.noSolution"));
            return;
        }
        sawSolution = true;
        begin(course(), shown -> ignored -> {
            int held = buttons.get(shown.game().frames());
            task.light(held);
            return shown.step(held);
        });
        enter(Stage.SHOWING, "");
        task.say(Text.of("drill.watch"));
        live.run();
    }

    private DrillAttempt begin(Course next, Function<DrillAttempt, IntUnaryOperator> stepOf) {
        stop();
        take(next);
        DrillAttempt fresh = new DrillAttempt(next.drill(), context.settings.handling());
        attempt = fresh;
        framesSinceFailure = 0;
        PlayLoop loop = new PlayLoop(fresh.game(), stepOf.apply(fresh), () -> onVerdict(fresh));
        loop.hurry();
        live.begin(next.drill().mode().config(), loop);
        task.showProgress(fresh);
        marks.show(fresh, next instanceof SharedCourse, false);
        return fresh;
    }

    private void onVerdict(DrillAttempt ended) {
        boolean solved = ended.verdict() == DrillVerdict.SOLVED;
        if (stage == Stage.SHOWING) {
            after(2 * MILLIS_BEFORE_MENU, () -> present(course()));
            return;
        }
        Course next = course().next();
        String remark = course().onVerdict(ended, sawSolution);
        enter(Stage.DECIDED, "");
        if (solved && course().goesOnAtOnce()) {
            after(MILLIS_BEFORE_NEXT, () -> play(Objects.requireNonNull(course().next())));
            return;
        }
        task.showVerdict(ended, remark);
        String way = next != null ? "drill.next" : course().modeToPlay() != null ? "drill.playGame" : "drill.done";
        after(
                MILLIS_BEFORE_MENU,
                () -> enter(solved ? Stage.SOLVED : Stage.FAILED, Text.of(solved ? way : "drill.retry")));
    }

    private void onPrimary() {
        Course next = course().next();
        Mode mode = course().modeToPlay();
        if (stage != Stage.SOLVED) {
            play(course());
        } else if (next != null) {
            context.router.setAddress(new Route.Drill(next.id()));
            present(next);
        } else if (mode != null) {
            context.router.home();
            context.starter.play(mode);
        } else {
            context.router.back();
        }
    }

    private void share() {
        Drill drill = course().drill();
        Drill shared = stage == Stage.SOLVED && attempt != null
                ? drill.with(drill.goal().solvedBy(attempt.picture()))
                : drill;
        context.router.go(new Route.ShareDrill(DrillFile.write(shared).toString()));
    }

    /** The primary button gets that label, and the focus. With none there is no menu. */
    private void enter(Stage next, String label) {
        stage = next;
        root().setAttribute("data-stage", Ascii.idOf(next));
        menu.setHidden(label.isEmpty());
        primary.getFirstChild().setTextContent(label);
        again.setHidden(next != Stage.SOLVED);
        showMe.setHidden(
                next == Stage.SOLVED || course().drill().goal().pictures().isEmpty());
        share.setHidden(!course().canBeShared());
        gesture.setTextContent(next == Stage.READY ? gestureHint() : "");
        updateTitle();
        Focus.moveTo(label.isEmpty() ? root() : primary);
    }

    private String gestureHint() {
        boolean gestures = context.touch.settings().isOn(TouchToggle.GESTURES);
        // No gesture holds a button down between pieces.
        List<DrillGoal.Rule> rules = course().drill().goal().rules();
        boolean early = rules.contains(DrillGoal.Rule.IRS) || rules.contains(DrillGoal.Rule.CHARGE);
        return gestures && !early ? DrillText.gestureFor(course().buttons()) : "";
    }

    private void after(int millis, Runnable action) {
        timer = Window.setTimeout(action::run, millis);
    }

    private void stop() {
        Window.clearTimeout(timer);
        live.stop();
        task.light(Buttons.NONE);
    }

    @Override
    protected String title() {
        return Text.of("common.pageTitle", "screen", course().heading());
    }

    private Course course() {
        return Objects.requireNonNull(course);
    }
}

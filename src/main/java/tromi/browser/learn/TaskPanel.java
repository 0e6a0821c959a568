package tromi.browser.learn;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.engine.Buttons;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillVerdict;
import tromi.play.learn.Course;
import tromi.play.learn.DrillText;
import tromi.player.settings.Action;
import tromi.text.Text;

/** What a drill asks, how far a try has come and what it came to, with the controls that it needs. */
final class TaskPanel extends Component {
    private final AppContext context;
    private final HTMLElement panel = elements.get("task");
    private final HTMLElement place = elements.get("place");
    private final HTMLElement heading = elements.get("heading");
    private final HTMLElement sentence = elements.get("sentence");
    private final HTMLElement progress = elements.get("so-far");
    private final HTMLElement keys = elements.get("keys");
    private int pointedOut;
    private int lit;

    TaskPanel(AppContext context, Elements elements) {
        super(elements);
        this.context = context;
        // The legend is written anew for each device.
        context.inputs.onChange(() -> mark("wanted", pointedOut));
    }

    HTMLElement element() {
        return panel;
    }

    void begin(Course course) {
        place.setTextContent(course.place());
        heading.setTextContent(course.heading());
        say(course.instruction());
        panel.removeAttribute("data-verdict");
        context.legend.fill(keys, course.drill().mode().rules().controls(), Action.RESTART);
        pointedOut = course.buttons();
        mark("wanted", pointedOut);
    }

    void say(String text) {
        Dom.updateText(sentence, text);
    }

    void showProgress(DrillAttempt attempt) {
        Dom.updateText(progress, DrillText.progress(attempt));
    }

    void showVerdict(DrillAttempt attempt, String remark) {
        boolean solved = attempt.verdict() == DrillVerdict.SOLVED;
        panel.setAttribute("data-verdict", solved ? "solved" : "failed");
        heading.setTextContent(Text.of(solved ? "drill.solved" : "drill.notYet"));
        if (!solved || !remark.isEmpty()) {
            say(solved ? remark : DrillText.fault(attempt));
        }
    }

    /** Shows these {@link Buttons} as pressed, among the keys and the touch buttons. */
    void light(int held) {
        if (held != lit) {
            lit = held;
            mark("lit", held);
        }
    }

    private void mark(String className, int buttons) {
        for (Action action : Action.values()) {
            String controls = "kbd[data-action=" + action.id() + "], .touch [data-icon=" + action.id() + "]";
            for (HTMLElement control : Dom.all(elements.root(), controls)) {
                Dom.setClass(control, className, Buttons.any(buttons, action.buttons()));
            }
        }
    }
}

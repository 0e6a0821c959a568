package tromi.browser.game;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.player.StandingView;
import tromi.play.GameSession;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.Player;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.text.Text;

/** Who is playing, beside the field: their grade with its two scores, or their best in the mode. */
final class PlayerPanel extends Component {
    private final HTMLElement panel = elements.get("player");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement mode = elements.get("mode");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement target = elements.get("target");
    private final HTMLElement safe = elements.get("safe");
    private final HTMLElement best = elements.get("best");
    private final HTMLElement trainingHint = elements.get("training");
    private Grade grade = Grade.LOWEST;

    PlayerPanel(Elements elements) {
        super(elements);
    }

    HTMLElement element() {
        return panel;
    }

    void begin(GameSession session) {
        Player owner = session.owner();
        name.setTextContent(
                owner != null ? Labels.of(owner) : Text.of(session.isTrial() ? "play.trial" : "play.guest"));

        Dom.setClass(panel, "graded", session.isGraded());
        trainingHint.setHidden(!ModeText.showsGrade(session) || session.isGraded());
        String figure = session.isKept() ? ModeText.best(session.player(), session.mode()) : "";
        best.setTextContent(figure.isEmpty() ? "—" : figure);
        if (session.isGraded()) {
            Standing now = session.player().standing();
            grade = now.grade();
            StandingView.show(standing, now);
            target.setTextContent(Text.number(grade.promote()));
            safe.setTextContent(grade.isLowest() ? "—" : Text.number(grade.demote()));
        }
        showScore(session.game().score());
    }

    /** A loop can be switched on and off in a pause. */
    void showMode(GameSession session) {
        String practice = Text.of(session.isLooping() ? "practice.looping" : "play.practice");
        mode.setTextContent(session.isPractice() ? practice : ModeText.name(session.mode()));
    }

    void showScore(int score) {
        Dom.setClass(target, "met", score >= grade.promote());
        Dom.setClass(safe, "met", !grade.isLowest() && score >= grade.demote());
    }
}

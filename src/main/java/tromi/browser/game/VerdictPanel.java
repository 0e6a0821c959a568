package tromi.browser.game;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.player.StandingView;
import tromi.play.GameSession;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.play.words.VerdictText;
import tromi.player.GameRecord;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.player.grade.Verdict;
import tromi.text.Text;

/** The part of the results that says what a game did to the grade. */
final class VerdictPanel extends Component {
    private final HTMLElement screen = elements.root();
    private final HTMLElement panel = elements.get("verdict");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement headline = elements.get("headline");
    private final HTMLElement why = elements.get("why");
    private final HTMLElement bar = elements.get("bar");
    private final HTMLElement target = elements.get("target");
    private final HTMLElement gradeBefore = elements.get("from");
    private final HTMLElement gradeAfter = elements.get("to");

    VerdictPanel(Elements elements) {
        super(elements);
    }

    /** Returns the same in sentences. Empty if the game has no bearing on a grade. */
    String show(GameSession session) {
        // Until a first game has counted, there is nothing to say of a grade that is worth learning what one is.
        boolean judged = ModeText.showsGrade(session)
                && (session.outcome().verdict().counted()
                        || session.player().games().stream().anyMatch(GameRecord::countsForGrade));
        panel.setHidden(!judged);
        Dom.setClass(screen, "promoted", judged && session.outcome().verdict().isPromotion());
        if (!judged) {
            return "";
        }
        Verdict verdict = session.outcome().verdict();
        name.setTextContent(Labels.of(session.player()));
        showBar(verdict, session);
        StandingView.show(standing, verdict.after());
        headline.setTextContent(VerdictText.headline(verdict, session.game().score()));
        why.setTextContent(
                session.isSecondEnding()
                        ? Text.of("verdict.why.secondEnding")
                        : VerdictText.explanation(verdict, session.game().placed()));
        gradeBefore.setTextContent(Labels.of(verdict.before().grade()));
        gradeAfter.setTextContent(Labels.of(verdict.after().grade()));
        return Text.of("results.spokenVerdict", "headline", headline.getTextContent(), "why", why.getTextContent());
    }

    /** The score against the one that raises the meter, at the grade that the player has now. */
    private void showBar(Verdict verdict, GameSession session) {
        Grade grade = verdict.after().grade();
        int score = session.game().score();
        bar.setHidden(!session.isGraded());
        Dom.setClass(panel, "unmoved", verdict.after().equals(Standing.NEWCOMER));
        Dom.setNumber(bar, "--share", Math.min(1, (double) score / grade.promote()));
        Dom.setNumber(bar, "--safe", (double) Math.max(0, grade.demote()) / grade.promote());
        target.setTextContent(
                score < grade.promote()
                        ? Text.of("results.ofTarget", "score", score, "target", grade.promote())
                        : Text.of("results.pastTarget", "target", grade.promote()));
    }
}

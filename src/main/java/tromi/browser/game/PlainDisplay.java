package tromi.browser.game;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.engine.Game;
import tromi.play.GameSession;
import tromi.play.learn.Explainer;
import tromi.play.words.Labels;
import tromi.player.Guest;
import tromi.player.grade.Grade;
import tromi.player.settings.Action;
import tromi.player.settings.Device;
import tromi.player.settings.Toggle;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** For a player's first games: leaves figures out until they matter, and then explains them on the field. */
final class PlainDisplay {
    private final AppContext context;
    private final HTMLElement screen;
    private final HTMLElement note;
    private final Explainer explainer = new Explainer();
    private Grade grade = Grade.LOWEST;
    private boolean on;

    PlainDisplay(AppContext context, Elements elements) {
        this.context = context;
        screen = elements.root();
        note = elements.get("note");
    }

    HTMLElement element() {
        return note;
    }

    void show(GameSession session) {
        on = session.isGraded()
                && context.settings.isOn(Toggle.EXPLANATIONS)
                && session.player().games().size() < Explainer.FIRST_GAMES;
        grade = on ? session.player().standing().grade() : grade;
        Dom.setClass(screen, "guest", Guest.is(session.owner()));
        note.clear();
        hideUnexplained();
    }

    void onFrame(Game game, int events) {
        Explainer.Topic topic = on ? explainer.onFrame(game, events) : null;
        if (topic != null) {
            note.setTextContent(Text.of(
                    "explain." + Ascii.camelCase(topic),
                    "down",
                    downControl(),
                    "grade",
                    Labels.of(grade),
                    "target",
                    grade.promote()));
            Dom.setClass(note, "low", game.placed() == 0);
            Dom.restartAnimation(note);
            hideUnexplained();
        }
    }

    private void hideUnexplained() {
        Dom.setClass(screen, "plain", on);
        for (Explainer.Topic topic :
                List.of(Explainer.Topic.LEVEL, Explainer.Topic.EFFICIENCY, Explainer.Topic.GRADE)) {
            Dom.setClass(screen, "without-" + Ascii.idOf(topic), on && !explainer.hasTold(topic));
        }
    }

    private String downControl() {
        Device device = context.inputs.device();
        List<String> controls = context.settings.bindings().controlsToName(Action.DOWN, device);
        return context.inputs.names().of(device == Device.TOUCH || controls.isEmpty() ? "ArrowDown" : controls.get(0));
    }
}

package tromi.browser.online;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.play.input.MenuCommand;
import tromi.play.online.Remedy;
import tromi.play.online.RoomText;
import tromi.player.Names;
import tromi.player.settings.Device;
import tromi.text.Message;
import tromi.text.Text;

/** What a page shows until it is in a room: the question of a name, the wait, or why it was refused. */
final class RoomDoor extends Component {
    private final Names names;
    private final Consumer<String> onName;
    private final HTMLElement naming = elements.get("naming");
    private final HTMLElement news = elements.get("news");
    private final HTMLElement message = elements.get("message");
    private final HTMLElement remedy = elements.onClick("remedy", () -> this.onRemedy.run());
    private final EntryBox name = new EntryBox(naming, this::submit);
    private Runnable onRemedy = () -> {};

    RoomDoor(HTMLElement root, Names names, Consumer<String> onName) {
        super(new Elements(root));
        this.names = names;
        this.onName = onName;
    }

    /** With the name that was refused and why, or with neither. */
    void askName(String refused, String problem) {
        naming.setHidden(false);
        news.setHidden(true);
        name.input().setValue(refused);
        name.showProblem(problem);
    }

    void showWait() {
        showProblem(Text.of("online.connecting"), Remedy.NONE, () -> {});
    }

    void showProblem(String sentence, Remedy offered, Runnable action) {
        naming.setHidden(true);
        news.setHidden(false);
        message.setTextContent(sentence);
        remedy.setHidden(offered == Remedy.NONE);
        remedy.setTextContent(RoomText.of(offered));
        onRemedy = action;
    }

    /** Null while there is only waiting to do. */
    @Nullable
    HTMLElement firstControl() {
        return !naming.isHidden() ? name.input() : remedy.isHidden() ? null : remedy;
    }

    /** Says whether the command was the name box's. */
    boolean onChoice(MenuCommand command, Device device) {
        return name.onChoice(command, device);
    }

    private void submit(String typed) {
        Message problem = names.problemWith(typed);
        if (problem == null) {
            onName.accept(Names.tidy(typed));
        } else {
            name.showProblem(Text.of(problem));
            Focus.moveTo(name.input());
        }
    }
}

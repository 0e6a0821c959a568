package tromi.browser.community;

import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.Clipboard;
import tromi.browser.files.FileTransfer;
import tromi.play.community.TypedCode;
import tromi.text.Text;

/** Shows a recovery code, to copy or save. The page does not keep it. */
final class RecoveryCodeView extends Component {
    private final AppContext context;
    private final HTMLElement code = elements.get("recovery-code");
    private final HTMLInputElement box = elements.input("recovery-box");
    private final StatusLine status = new StatusLine(elements.get("recovery-status"));
    private final HTMLElement copy =
            elements.onClick("recovery-copy", () -> Clipboard.copy(box, Text.of("copy.done"), status::say));
    private String name = "";

    RecoveryCodeView(AppContext context, HTMLElement holder) {
        super(new Elements(Page.instantiate("recovery-code")));
        this.context = context;
        holder.appendChild(elements.root());
        elements.onClick("recovery-save", this::save);
    }

    /** Returns its first control. */
    HTMLElement show(String serverName, String recovery) {
        name = serverName;
        code.setTextContent(recovery);
        box.setValue(recovery);
        box.setHidden(true);
        status.clear();
        elements.root().setHidden(recovery.isEmpty());
        return copy;
    }

    void hide() {
        show("", "");
    }

    private void save() {
        String address = Objects.requireNonNull(context.server).api().address();
        String text = Text.of("join.recoveryFile", "name", name, "server", address, "link", address + TypedCode.LINK);
        FileTransfer.save(
                context, Text.of("join.recoveryFileName", "name", name), ".txt", box.getValue() + "\n\n" + text + "\n");
    }
}

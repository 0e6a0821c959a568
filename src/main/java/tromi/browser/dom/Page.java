package tromi.browser.dom;

import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;
import tromi.text.Text;

/** The parts of {@code index.html} that lie outside every screen. */
public final class Page {
    private Page() {}

    public static HTMLElement element(String id) {
        return Objects.requireNonNull(HTMLDocument.current().getElementById(id), id);
    }

    /** The server lets only pages of its own release into a room. */
    public static String release() {
        HTMLElement tag = Dom.root().querySelector("meta[name=tromi-release]");
        return tag == null ? "" : tag.getAttribute("content");
    }

    /** A copy of the markup in {@code web/screens/NAME.html}, with each {@code {{key}}} replaced by its message. */
    public static HTMLElement instantiate(String name) {
        HTMLElement copy = copyOf(Dom.root().querySelector("template[data-name='" + name + "']"));
        translate(copy);
        return copy;
    }

    private static void translate(Node node) {
        if (node.getNodeType() == Node.TEXT_NODE) {
            fillIn(node);
        } else if (node.getNodeType() == Node.ELEMENT_NODE) {
            for (int i = 0; i < node.getAttributes().getLength(); i++) {
                fillIn(node.getAttributes().item(i));
            }
            for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
                translate(child);
            }
        }
    }

    /** A text or an attribute holds one key at most, as sentences are never put together from parts. */
    private static void fillIn(Node node) {
        String text = node.getNodeValue();
        int start = text.indexOf("{{");
        if (start >= 0) {
            int end = text.indexOf("}}", start);
            node.setNodeValue(
                    text.substring(0, start) + Text.of(text.substring(start + 2, end)) + text.substring(end + 2));
        }
    }

    @JSBody(params = "template", script = "return document.importNode(template.content.firstElementChild, true);")
    private static native HTMLElement copyOf(HTMLElement template);
}

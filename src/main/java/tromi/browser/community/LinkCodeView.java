package tromi.browser.community;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.leaderboard.api.LinkCode;
import tromi.play.community.Alarm;
import tromi.text.Text;

/** Shows a link code and its QR picture for as long as they work. */
final class LinkCodeView extends Component {
    /** Scanners need this many light squares around the picture. */
    private static final int MARGIN = 4;

    private final Element picture = elements.any("member-qr");
    private final Element squares = elements.any("member-squares");
    private final HTMLElement code = elements.get("member-code");
    private final HTMLElement steps = elements.get("member-steps");
    private final Alarm expiry = new TimerAlarm();

    LinkCodeView(Elements elements) {
        super(elements);
    }

    void show(LinkCode link, String address, Runnable onExpiry) {
        List<String> rows = link.qr();
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = rows.get(y).indexOf('1'); x >= 0; x = rows.get(y).indexOf('1', x + 1)) {
                path.append('M')
                        .append(x + MARGIN)
                        .append(' ')
                        .append(y + MARGIN)
                        .append("h1v1h-1z");
            }
        }
        int side = rows.size() + 2 * MARGIN;
        picture.setAttribute("viewBox", "0 0 " + side + " " + side);
        squares.setAttribute("d", path.toString());
        code.setTextContent(link.code());
        steps.setTextContent(Text.of("join.linkSteps", "address", address, "minutes", link.seconds() / 60));
        expiry.set(link.seconds() * 1000, onExpiry);
    }
}

package tromi.browser.community;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.browser.dom.QrPicture;
import tromi.leaderboard.api.LinkCode;
import tromi.play.community.Alarm;
import tromi.text.Text;

/** Shows a link code and its QR picture for as long as they work. */
final class LinkCodeView extends Component {
    private final QrPicture picture = new QrPicture(elements.any("member-qr"));
    private final HTMLElement code = elements.get("member-code");
    private final HTMLElement steps = elements.get("member-steps");
    private final Alarm expiry = new TimerAlarm();

    LinkCodeView(Elements elements) {
        super(elements);
    }

    void show(LinkCode link, String address, Runnable onExpiry) {
        picture.draw(link.qr());
        code.setTextContent(link.code());
        steps.setTextContent(Text.of("join.linkSteps", "address", address, "minutes", link.seconds() / 60));
        expiry.set(link.seconds() * 1000, onExpiry);
    }
}

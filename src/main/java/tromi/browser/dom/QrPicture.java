package tromi.browser.dom;

import java.util.List;
import org.teavm.jso.dom.xml.Element;

/** A QR picture: an SVG element with one path in it. */
public record QrPicture(Element picture) {
    /** Scanners need this many light squares around the picture. */
    private static final int MARGIN = 4;

    /** Rows of {@code 1} for dark and {@code 0} for light. */
    public void draw(List<String> rows) {
        int size = rows.size();
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (rows.get(y).startsWith("1", x)) {
                    path.append('M')
                            .append(x + MARGIN)
                            .append(' ')
                            .append(y + MARGIN)
                            .append("h1v1h-1z");
                }
            }
        }
        int side = size + 2 * MARGIN;
        picture.setAttribute("viewBox", "0 0 " + side + " " + side);
        picture.querySelector("path").setAttribute("d", path.toString());
    }
}

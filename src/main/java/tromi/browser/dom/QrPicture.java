package tromi.browser.dom;

import java.util.function.BiPredicate;
import org.teavm.jso.dom.xml.Element;

/** A QR picture: an SVG element with one path in it. */
public record QrPicture(Element picture) {
    /** Scanners need this many light squares around the picture. */
    private static final int MARGIN = 4;

    /** It is so many squares across. The test takes a column and a row. */
    public void draw(int size, BiPredicate<Integer, Integer> isDark) {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (isDark.test(x, y)) {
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

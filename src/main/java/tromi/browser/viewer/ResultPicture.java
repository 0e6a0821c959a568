package tromi.browser.viewer;

import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.board.FieldPicture;
import tromi.browser.board.Look;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Page;
import tromi.engine.Field;
import tromi.play.viewer.ReplayText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.replay.Replay;
import tromi.rules.config.Options;
import tromi.text.Formats;
import tromi.text.Text;

/** A game's last field and its result, on the landscape that is showing, as a picture to post. */
final class ResultPicture {
    private static final int WIDTH = 1200;
    private static final int HEIGHT = 675;
    /** A landscape is 16 units wide. */
    private static final double UNIT = WIDTH / 16.0;

    private static final int FIELD_ROOM = 540;
    private static final int MARGIN = 70;
    private static final int PADDING = 36;

    private static final int QR_ROOM = 150;
    private static final String INK = "#f6f1e6";
    private static final String GOLD = "#f2cf8a";

    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D pen;

    ResultPicture(HTMLElement element) {
        canvas = (HTMLCanvasElement) element;
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
    }

    /** The rows are those of a QR picture of its address, or none. */
    void draw(Replay replay, Field field, Look look, List<String> qr) {
        canvas.setWidth(WIDTH);
        canvas.setHeight(HEIGHT);
        drawLandscape();
        int left = drawField(field, look.under(replay.setup().mode().config().get(Options.ROTATION))) + PADDING;
        int top = 190;
        int width = Math.min(620, WIDTH - MARGIN - left);
        drawPanel(left, top, width, HEIGHT - top - (HEIGHT - FIELD_ROOM) / 2, "rgb(13 18 29 / 0.86)");
        int x = left + PADDING;
        int room = width - 2 * PADDING;
        write(ModeText.name(replay.setup().mode()), x, top + 62, room, "400 30px", GOLD);
        write(ReplayText.result(replay), x, top + 166, room, "700 104px", INK);
        write(ReplayText.summary(replay), x, top + 214, room, "400 25px", INK);
        boolean scanned = !qr.isEmpty();
        room -= scanned ? QR_ROOM + PADDING / 2 : 0;
        write(Labels.name(replay.name()), x, top + 306, room, "700 42px", INK);
        String assists = replay.setup().isPlain() ? "" : ReplayText.assists(replay.setup());
        write(
                Text.list(Stream.of(Text.date(replay.time(), Formats.DateStyle.LOCAL_DAY), assists)
                        .filter(part -> !part.isEmpty())
                        .toList()),
                x,
                top + 344,
                room,
                "400 23px",
                INK);
        write(Text.of("sharing.credit"), x, top + 388, room, "400 20px", GOLD);
        if (scanned) {
            drawCode(qr, left + width - PADDING - QR_ROOM, top + 242);
        }
    }

    private void drawLandscape() {
        pen.setFillStyle("#26344f");
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        for (HTMLElement layer : Dom.all(Page.element("backdrop"), "canvas")) {
            pen.drawImage(
                    (HTMLCanvasElement) layer,
                    unitsOf(layer, "--left"),
                    unitsOf(layer, "--top"),
                    unitsOf(layer, "--width"),
                    unitsOf(layer, "--height"));
        }
    }

    /** Returns its right edge. */
    private int drawField(Field field, Look look) {
        int cell = Math.min(FIELD_ROOM / field.height(), FIELD_ROOM * 4 / 5 / field.width());
        HTMLCanvasElement blocks = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        new FieldPicture(blocks).draw(field, look, cell);
        int top = HEIGHT - (HEIGHT - FIELD_ROOM) / 2 - blocks.getHeight();
        drawPanel(MARGIN, top, blocks.getWidth(), blocks.getHeight(), "rgb(7 10 17 / 0.93)");
        pen.drawImage(blocks, MARGIN, top);
        return MARGIN + blocks.getWidth();
    }

    private void drawPanel(int x, int y, int width, int height, String colour) {
        pen.setFillStyle(colour);
        pen.fillRect(x, y, width, height);
        pen.setStrokeStyle("rgb(246 241 230 / 0.35)");
        pen.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    }

    private void drawCode(List<String> rows, int x, int y) {
        int size = rows.size();
        int square = QR_ROOM / (size + 4);
        int inset = (QR_ROOM - square * size) / 2;
        pen.setFillStyle("white");
        pen.fillRect(x, y, QR_ROOM, QR_ROOM);
        pen.setFillStyle("black");
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (rows.get(row).startsWith("1", column)) {
                    pen.fillRect(x + inset + column * square, y + inset + row * square, square, square);
                }
            }
        }
    }

    private void write(String text, int x, int y, int room, String style, String colour) {
        pen.setFont(style + " " + typefaceOf(canvas));
        pen.setFillStyle(colour);
        pen.fillText(text, x, y, room);
    }

    private static double unitsOf(HTMLElement layer, String property) {
        return Double.parseDouble(layer.getStyle().getPropertyValue(property)) * UNIT;
    }

    @JSBody(params = "element", script = "return getComputedStyle(element).fontFamily;")
    private static native String typefaceOf(HTMLElement element);
}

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
import tromi.browser.files.Links;
import tromi.engine.Field;
import tromi.play.share.LinkBase;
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

    private static final int PANEL_HEIGHT = 540;
    private static final int PANEL_WIDTH = 600;
    private static final int TOP = (HEIGHT - PANEL_HEIGHT) / 2;
    private static final int CORNER = 20;
    private static final int WELL_EDGE = 10;
    private static final int GAP = 20;
    private static final int PADDING = 38;
    private static final int TEXT_WIDTH = PANEL_WIDTH - 2 * PADDING;

    private static final int QR_ROOM = 150;
    private static final String INK = "#f6f1e6";
    private static final String GOLD = "#f2cf8a";

    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D pen;

    ResultPicture(HTMLElement element) {
        canvas = (HTMLCanvasElement) element;
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
    }

    /**
     * @param triumph what the game achieved, or empty
     * @param qr the rows of a QR picture of its address, or none
     */
    void draw(Replay replay, Field field, Look look, String triumph, List<String> qr) {
        canvas.setWidth(WIDTH);
        canvas.setHeight(HEIGHT);
        drawLandscape();
        HTMLCanvasElement blocks =
                blocksOf(field, look.under(replay.setup().mode().config().get(Options.ROTATION)));
        int wellWidth = blocks.getWidth() + 2 * WELL_EDGE;
        int left = (WIDTH - wellWidth - GAP - PANEL_WIDTH) / 2;
        drawPanel(left, wellWidth, "rgb(7 10 17 / 0.93)");
        pen.drawImage(blocks, left + WELL_EDGE, TOP + PANEL_HEIGHT - WELL_EDGE - blocks.getHeight());
        left += wellWidth + GAP;
        drawPanel(left, PANEL_WIDTH, "rgb(13 18 29 / 0.82)");
        writeResult(replay, triumph, left + PADDING);
        writePlayer(replay, left + PADDING, TEXT_WIDTH - (qr.isEmpty() ? 0 : QR_ROOM + GAP));
        if (!qr.isEmpty()) {
            drawCode(qr, left + PANEL_WIDTH - PADDING - QR_ROOM, TOP + PANEL_HEIGHT - PADDING - QR_ROOM);
        }
    }

    private void writeResult(Replay replay, String triumph, int x) {
        write(ModeText.name(replay.setup().mode()), x, TOP + 72, TEXT_WIDTH, "700 32px", GOLD);
        write(ReplayText.result(replay), x, TOP + 184, TEXT_WIDTH, "700 112px", INK);
        write(ReplayText.summary(replay), x, TOP + 234, TEXT_WIDTH, "400 26px", INK);
        write(triumph.isEmpty() ? "" : "★ " + triumph, x, TOP + 290, TEXT_WIDTH, "700 34px", GOLD);
    }

    private void writePlayer(Replay replay, int x, int room) {
        String assists = replay.setup().isPlain() ? "" : ReplayText.assists(replay.setup());
        List<String> facts = Stream.of(Text.date(replay.time(), Formats.DateStyle.LOCAL_DAY), assists)
                .filter(part -> !part.isEmpty())
                .toList();
        LinkBase home = Links.base();
        String address = home.reach() == LinkBase.Reach.EVERYONE
                ? home.address().replaceAll("^https?://|/?(index\\.html)?$", "")
                : "";
        write(Labels.name(replay.name()), x, TOP + 392, room, "700 42px", INK);
        write(Text.list(facts), x, TOP + 428, room, "400 23px", INK);
        write(Text.of("sharing.credit"), x, TOP + 474, room, "400 20px", GOLD);
        write(address, x, TOP + 502, room, "400 20px", GOLD);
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

    private static HTMLCanvasElement blocksOf(Field field, Look look) {
        int room = PANEL_HEIGHT - 2 * WELL_EDGE;
        HTMLCanvasElement blocks = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        new FieldPicture(blocks).draw(field, look, Math.min(room / field.height(), room * 4 / 5 / field.width()));
        return blocks;
    }

    private void drawPanel(int x, int width, String colour) {
        pen.beginPath();
        roundRect(pen, x, TOP, width, PANEL_HEIGHT, CORNER);
        pen.setFillStyle(colour);
        pen.fill();
        pen.setStrokeStyle("rgb(246 241 230 / 0.35)");
        pen.stroke();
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

    @JSBody(
            params = {"pen", "x", "y", "width", "height", "corner"},
            script = "pen.roundRect(x, y, width, height, corner);")
    private static native void roundRect(CanvasRenderingContext2D pen, int x, int y, int width, int height, int corner);
}

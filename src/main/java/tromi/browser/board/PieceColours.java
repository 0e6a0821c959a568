package tromi.browser.board;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.art.Colours;
import tromi.art.theme.Palette;
import tromi.rules.Mode;
import tromi.rules.config.Options;

/** Gives a screen's style sheet the colours that a game of one mode has, which depend on its rotation system. */
public final class PieceColours {
    private PieceColours() {}

    public static void apply(HTMLElement screen, Look look, Mode mode) {
        List<Integer> colours =
                look.under(mode.config().get(Options.ROTATION)).theme().colours();
        for (int place = 0; place < Palette.BASIC; place++) {
            screen.getStyle().setProperty("--piece-" + Palette.LETTERS.charAt(place), Colours.css(colours.get(place)));
        }
    }
}

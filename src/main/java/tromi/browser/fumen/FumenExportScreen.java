package tromi.browser.fumen;

import java.util.stream.Stream;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.board.PieceColours;
import tromi.browser.files.Clipboard;
import tromi.browser.route.Route;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.replay.fumen.FumenExport;
import tromi.text.Message;
import tromi.text.Text;

/** A replay's position and its whole game as fumens, to copy. */
public final class FumenExportScreen extends Screen<Route.FumenExport> {
    private final Diagram diagram = new Diagram(elements.get("picture"));
    private final HTMLInputElement positionBox = elements.input("position");
    private final HTMLInputElement gameBox = elements.input("game");
    private final HTMLElement positionAbout = elements.get("position-about");
    private final HTMLElement gameAbout = elements.get("game-about");
    private final HTMLElement warnings = elements.get("warnings");
    private final HTMLElement status = elements.get("status");
    private final HTMLElement copyPosition =
            copyButton("position-copy", positionBox, Text.of("fumenScreen.positionCopied"));

    public FumenExportScreen(AppContext context) {
        super(context, "fumen-export");
        copyButton("game-copy", gameBox, Text.of("fumenScreen.gameCopied"));
    }

    @Override
    protected void onEnter(Route.FumenExport route) {
        Replay replay = subject();
        if (replay == null) {
            context.router.showMissing(Text.of("missing.replay"));
            return;
        }
        Game game = replay.setup().newGame();
        replay.inputLog().play(game, Math.min(route.frame(), replay.inputLog().frames()));
        FumenExport position = FumenExport.ofPosition(replay.setup().mode(), game);
        FumenExport whole = FumenExport.ofGame(replay);
        PieceColours.apply(root(), context.appearance.look(), replay.setup().mode());
        diagram.fit(position.pages());
        diagram.show(position.pages().get(0));
        positionBox.setValue(position.text());
        gameBox.setValue(whole.text());
        positionAbout.setTextContent(Text.of("fumenScreen.positionAbout", "count", game.placed()));
        gameAbout.setTextContent(
                Text.of("fumenScreen.gameAbout", "count", whole.pages().size() - 1));
        Stream<Message> all = Stream.concat(position.warnings().stream(), whole.warnings().stream());
        warnings.setTextContent(String.join(" ", all.map(Text::of).distinct().toList()));
        status.clear();
    }

    @Override
    protected HTMLElement onShow() {
        return copyPosition;
    }

    private HTMLElement copyButton(String ref, HTMLInputElement box, String success) {
        box.addEventListener("focus", (Event event) -> box.select());
        return elements.onClick(ref, () -> Clipboard.copy(box, success, status::setTextContent));
    }
}

package tromi.browser.viewer;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.files.FileTransfer;
import tromi.browser.files.Links;
import tromi.play.share.LinkFormat;
import tromi.play.viewer.ReplayText;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.text.Formats;
import tromi.text.Text;

/** Finds another replay: in a file, in a pasted link, or among the player's own games. */
final class ReplayPicker extends Component {
    private static final int OWN_GAMES = 3;
    private static final String SERVED = "game/";

    private final AppContext context;
    private final HTMLInputElement link = elements.input("link");
    private final HTMLElement own = elements.get("own");
    private final Consumer<Replay> onReplay;
    private final Consumer<String> onRefusal;

    /** The first listener may refuse a replay with a {@link FormatException}. */
    ReplayPicker(AppContext context, Elements elements, Consumer<Replay> onReplay, Consumer<String> onRefusal) {
        super(elements);
        this.context = context;
        this.onReplay = replay -> {
            try {
                onReplay.accept(replay);
            } catch (FormatException e) {
                onRefusal.accept(Text.of("viewer.notOpened", "problem", e.problem()));
            }
        };
        this.onRefusal = onRefusal;
        elements.onClick("file", () -> FileTransfer.choose(ReplayFile.KIND, this::readFile, onRefusal));
        elements.onClick("open-link", this::openLink);
        Dom.onEnterKey(link, this::openLink);
    }

    /** Offers the player's best games, in the mode of the first of these if there is one, but not these. */
    void offerBeside(List<Replay> shown) {
        Player player = context.players.current();
        String mode =
                shown.isEmpty() ? Modes.TROMI.id() : shown.get(0).setup().mode().id();
        link.setValue("");
        own.clear();
        (player == null ? List.<GameRecord>of() : player.games())
                .stream()
                        .filter(game -> game.mode().equals(mode)
                                && context.players.replays().has(game.id())
                                && shown.stream()
                                        .noneMatch(replay -> replay.id().equals(game.id())))
                        .sorted((one, other) -> one.outranks(other) ? -1 : other.outranks(one) ? 1 : 0)
                        .limit(OWN_GAMES)
                        .forEach(this::offer);
    }

    private void offer(GameRecord game) {
        String label = Text.of(
                "stream.ownGame",
                "result",
                ReplayText.result(game.details().ranking(), game.result()),
                "date",
                Text.date(game.time(), Formats.DateStyle.LOCAL_DAY));
        Dom.onClick(
                Dom.add(own, "button", label),
                () -> context.players.replays().load(game.id(), replay -> {
                    if (replay == null) {
                        onRefusal.accept(Text.of("missing.replay"));
                    } else {
                        onReplay.accept(replay);
                    }
                }));
    }

    private void readFile(String text) {
        onReplay.accept(ReplayFile.parse(text));
    }

    private void openLink() {
        String typed = link.getValue();
        int served = typed.lastIndexOf(SERVED);
        if (context.server == null || served < 0 || LinkFormat.REPLAY.isLink(typed)) {
            Links.open(LinkFormat.REPLAY, typed, this::readFile, onRefusal);
            return;
        }
        String id = typed.substring(served + SERVED.length()).replaceAll("[?#].*|[^0-9A-Za-z]", "");
        context.server
                .api()
                .get(
                        "games/" + id + "/replay",
                        ReplayFile::read,
                        onReplay,
                        failure -> onRefusal.accept(failure.sentence()));
    }
}

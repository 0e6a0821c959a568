package tromi.browser.viewer;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.FileTransfer;
import tromi.browser.files.Links;
import tromi.browser.route.GameRef;
import tromi.browser.route.ReplaySource;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.browser.route.ViewerRoute;
import tromi.learn.DrillFile;
import tromi.play.share.FileType;
import tromi.play.share.LinkFormat;
import tromi.player.backup.Backup;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.ModeFile;
import tromi.rules.json.FormatException;
import tromi.text.Text;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;

/** Takes a replay, or any other of Tromi's files and links, and leads on to its screen or says why it cannot. */
public final class OpenFileScreen extends Screen<Route.OpenFile> {
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLInputElement pasteBox = elements.input("paste");
    private final HTMLElement choose =
            elements.onClick("choose", () -> FileTransfer.choose(Backup.KIND, this::open, status::warn));

    /** Counts tries, so that a link which is slow to unpack cannot replace what came after it. */
    private int tries;

    public OpenFileScreen(AppContext context) {
        super(context, "open-replay");
        elements.onClick("open", () -> open(pasteBox.getValue()));
        Dom.onEnterKey(pasteBox, () -> open(pasteBox.getValue()));
    }

    @Override
    protected void onEnter(Route.OpenFile route) {
        status.clear();
        pasteBox.setValue("");
        if (!route.text().isEmpty()) {
            open(route.text());
        }
    }

    @Override
    protected HTMLElement onShow() {
        return choose;
    }

    @Override
    protected void onHide() {
        tries++;
    }

    private void open(String text) {
        tries++;
        if (text.trim().isEmpty()) {
            status.warn(Text.of("viewer.nothingToOpen"));
            return;
        }
        FileType type = FileType.of(text);
        try {
            openAs(type, text);
        } catch (FormatException e) {
            status.warn(Text.of(
                    type == FileType.MODE || type == FileType.DRILL ? "files.refused" : "viewer.notOpened",
                    "problem",
                    e.problem()));
        }
    }

    private void openAs(FileType type, String text) {
        switch (type) {
            case REPLAY, UNKNOWN -> watch(GameRef.holding(verified(text)));
            case REPLAY_LINK -> openLink(LinkFormat.REPLAY, text, file -> watchLink(text, verified(file)));
            case MATCH -> watchMatch(MatchFile.parse(text));
            case MODE -> offerMode(text);
            case MODE_LINK -> openLink(LinkFormat.MODE, text, this::offerMode);
            case DRILL -> openDrill(text);
            case DRILL_LINK -> openLink(LinkFormat.DRILL, text, this::openDrill);
            case STREAM_LINK ->
                context.router.replace(new ViewerRoute.Stream(List.of(), LinkFormat.codesInStream(text)));
            case THEME -> context.router.replace(new Route.Themes(text));
            case BACKUP -> context.router.replace(new Route.Records("backup", text));
            case LEADERBOARD -> context.router.replace(Route.Leaderboard.ofFile(text));
            case FUMEN -> context.router.replace(new Route.Fumen(text));
            case SCENARIO -> status.warn(Text.of("viewer.isScenario"));
            case CSV -> status.warn(Text.of("viewer.isCsv"));
        }
    }

    private void openLink(LinkFormat format, String link, Consumer<String> reader) {
        int thisTry = tries;
        status.say(Text.of("viewer.openingLink"));
        Links.open(
                format,
                link,
                file -> {
                    if (thisTry == tries) {
                        reader.accept(file);
                    }
                },
                refusal -> {
                    if (thisTry == tries) {
                        status.warn(refusal);
                    }
                });
    }

    private void watchMatch(MatchReplay replay) {
        replay.verified();
        context.router.replace(
                new VersusRoute.Watch(replay.id(), MatchFile.write(replay).toString()));
    }

    private void openDrill(String file) {
        context.router.replace(
                new Route.Drill("", DrillFile.write(DrillFile.parse(file)).toString()));
    }

    private void offerMode(String file) {
        context.router.replace(Route.Wizard.offering(ModeFile.parse(file)));
    }

    private void watchLink(String link, Replay replay) {
        boolean isAddress = link.equals(context.router.current().ownFragment());
        watch(isAddress ? new ReplaySource.Link(link, replay) : GameRef.holding(replay));
    }

    private void watch(ReplaySource source) {
        context.router.replace(new Route.Watch(source));
    }

    private static Replay verified(String file) {
        Replay replay = ReplayFile.parse(file);
        replay.verified();
        return replay;
    }
}

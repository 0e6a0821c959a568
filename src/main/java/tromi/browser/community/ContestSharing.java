package tromi.browser.community;

import java.util.function.Supplier;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Elements;
import tromi.browser.files.FileTransfer;
import tromi.leaderboard.api.Contest;
import tromi.play.community.ServerApi;
import tromi.player.history.Csv;
import tromi.rules.json.PlainText;
import tromi.text.Text;

/** The buttons that take a contest elsewhere: as a link, a file, a stream overlay or an iframe. */
final class ContestSharing {
    private static final int OK = 200;

    private ContestSharing() {}

    static void connect(AppContext context, ServerScreen<?> screen, Elements elements, Supplier<Contest> contest) {
        elements.onClick(
                "share", () -> screen.copyLink("contest/" + contest.get().id()));
        elements.onClick("csv", () -> export(context, screen, contest.get()));
        elements.onClick(
                "overlay", () -> screen.copy(bareAddress(screen, contest.get()), Text.of("contest.overlayCopied")));
        elements.onClick("frame", () -> screen.copy(frameCode(screen, contest.get()), Text.of("contest.frameCopied")));
    }

    private static String bareAddress(ServerScreen<?> screen, Contest contest) {
        return screen.api().address() + "?muted=1#/standings/" + contest.id();
    }

    private static String frameCode(ServerScreen<?> screen, Contest contest) {
        return "<iframe src=\"" + PlainText.escapeHtml(bareAddress(screen, contest)) + "\" title=\""
                + PlainText.escapeHtml(contest.rules().title())
                + "\" width=\"380\" height=\"540\" sandbox=\"allow-scripts\" style=\"border: 0; max-width: 100%\"></iframe>";
    }

    private static void export(AppContext context, ServerScreen<?> screen, Contest contest) {
        ServerApi api = screen.api();
        api.transport().send("GET", api.addressOf("contests/" + contest.id() + "/standings.csv"), "", "", reply -> {
            if (reply.status() != OK) {
                screen.status.warn(Text.of("contest.notExported"));
            } else if (screen.isShowing()) {
                screen.status.say(Text.of("contest.exported"));
                // The browser takes the mark off as it reads, and a spreadsheet needs it.
                String mark = reply.body().startsWith(Csv.BYTE_ORDER_MARK) ? "" : Csv.BYTE_ORDER_MARK;
                FileTransfer.save(context, contest.rules().title(), ".csv", mark + reply.body());
            }
        });
    }
}

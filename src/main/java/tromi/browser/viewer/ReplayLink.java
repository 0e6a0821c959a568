package tromi.browser.viewer;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tromi.browser.app.AppContext;
import tromi.browser.files.Links;
import tromi.play.share.LinkBase;
import tromi.play.share.LinkFormat;
import tromi.play.viewer.ReplayText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.text.Text;

/** The address at which a replay opens. */
final class ReplayLink {
    /** Chat programs commonly take no more in one message. */
    private static final int LONG_LINK = 2000;

    private ReplayLink() {}

    /** The first listener gets the address, and what to know of it, which may be nothing. */
    static void make(
            AppContext context,
            Replay replay,
            String serverId,
            BiConsumer<String, String> onLink,
            Consumer<String> onProblem) {
        if (context.server != null && !serverId.isEmpty()) {
            onLink.accept(context.server.api().address() + "game/" + serverId, "");
            return;
        }
        Links.make(
                LinkFormat.REPLAY,
                ReplayFile.write(replay).toString(),
                address -> onLink.accept(address, advice(address)),
                problem -> onProblem.accept(Text.of("viewer.noLink", "problem", problem)));
    }

    /** Such as "Ana: 12,400 in Tromi". */
    static String label(Replay replay) {
        return Text.of(
                "share.game",
                "name",
                Labels.name(replay.name()),
                "result",
                ReplayText.result(replay),
                "mode",
                ModeText.name(replay.setup().mode()));
    }

    private static String advice(String address) {
        LinkBase.Reach reach = Links.base().reach();
        if (reach != LinkBase.Reach.EVERYONE) {
            return Text.of(reach == LinkBase.Reach.BY_PASTING ? "viewer.linkToPaste" : "viewer.linkToFile");
        }
        return address.length() > LONG_LINK
                ? Text.of("viewer.longLink", "count", address.length())
                : Text.of("viewer.wholeReplay");
    }
}

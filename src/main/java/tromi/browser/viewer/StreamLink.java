package tromi.browser.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tromi.browser.files.Links;
import tromi.play.JointPlayer;
import tromi.play.share.LinkFormat;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.text.Message;
import tromi.text.Text;

/** The address that plays several replays for a stream. It holds the code of each one's own link. */
final class StreamLink {
    private StreamLink() {}

    static void make(List<Replay> replays, boolean transparent, Consumer<String> onLink, Consumer<Message> onProblem) {
        String start =
                Links.base().address() + "?stream=1" + (transparent ? "&transparent=1" : "") + LinkFormat.STREAM_MARK;
        addCodes(start, replays, onLink, onProblem);
    }

    static void open(List<String> codes, Consumer<List<Replay>> onReplays, Consumer<String> onRefusal) {
        if (codes.size() > JointPlayer.MOST) {
            onRefusal.accept(Text.of("stream.about"));
        } else {
            openNext(codes, new ArrayList<>(), onReplays, onRefusal);
        }
    }

    private static void addCodes(
            String address, List<Replay> rest, Consumer<String> onLink, Consumer<Message> onProblem) {
        if (rest.isEmpty()) {
            onLink.accept(address);
            return;
        }
        Links.make(
                LinkFormat.REPLAY,
                ReplayFile.write(rest.get(0)).toString(),
                link -> addCodes(
                        address + "/" + link.substring(link.lastIndexOf('=') + 1),
                        rest.subList(1, rest.size()),
                        onLink,
                        onProblem),
                onProblem);
    }

    private static void openNext(
            List<String> codes, List<Replay> opened, Consumer<List<Replay>> onReplays, Consumer<String> onRefusal) {
        if (opened.size() == codes.size()) {
            onReplays.accept(opened);
            return;
        }
        Links.open(
                LinkFormat.REPLAY,
                codes.get(opened.size()),
                file -> {
                    opened.add(ReplayFile.parse(file));
                    openNext(codes, opened, onReplays, onRefusal);
                },
                onRefusal);
    }
}

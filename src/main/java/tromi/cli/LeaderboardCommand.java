package tromi.cli;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Candidate;
import tromi.leaderboard.Copies;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.Standings;
import tromi.leaderboard.Submission;
import tromi.rules.json.FormatException;
import tromi.server.JvmPlatform;
import tromi.text.Message;
import tromi.text.Text;

@Command(
        name = "leaderboard",
        description = "Plays a folder of replays again, on all cores, and writes a static leaderboard. Prints a line of"
                + " JSON for each file that it rejects; those do not fail the run.")
final class LeaderboardCommand extends Subcommand {
    private static final long NANOS_BETWEEN_REPORTS = Duration.ofSeconds(2).toNanos();

    @Parameters(paramLabel = "DIR", description = "The replays, in any folders within it.")
    private String replays = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Gets board.json, index.html and games. The game looks in the folder leaderboard beside it.")
    private String output = "";

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The board's name. Default: " + Leaderboard.UNTITLED + ".")
    private String title = "";

    @Option(
            names = "--submit",
            paramLabel = "ADDRESS",
            description = "Where players send replays: https://... or mailto:...")
    private String submitAddress = "";

    @Option(names = "--submit-text", paramLabel = "TEXT", description = "How they should send them.")
    private String submitText = "";

    @Mixin
    private ContestOptions contestOptions = new ContestOptions();

    private final List<Candidate> candidates = new ArrayList<>();

    /** By the path that a replay is published under. */
    private final Map<String, Path> sources = new HashMap<>();

    private int rejected;
    private long lastReport;

    @Override
    void run(StandardOutput out) throws IOException {
        String name = line("--title", title, Leaderboard.LONGEST_TITLE);
        Submission submission = submission();
        BoardContest contest = contestOptions.contest(this);
        ReplayFolder source = new ReplayFolder(replays);
        BoardFolder target = new BoardFolder(output);
        if (target.writesTo(source.root())) {
            throw wrongCall(Text.of("cli.board.outInReplays"));
        }
        List<BoardTable> listed = target.tables();
        List<Path> files = source.files(target.root());
        check(source, files, contest, out);
        Copies copies = new Copies(candidates, listed);
        for (Copies.Rejection rejection : copies.rejections()) {
            reject(out, rejection.file(), Text.of(rejection.reason()));
        }
        String path = Path.of(output, BoardFile.NAME).toString();
        if (copies.originals().isEmpty() && !listed.isEmpty()) {
            throw new FormatException(Message.of("cli.board.noGames", "folder", replays, "file", path));
        }
        Standings standings = new Standings(copies.originals());
        Leaderboard board = standings.board(name.isEmpty() ? Leaderboard.UNTITLED : name, submission, contest);
        target.write(board, this::readAgain);
        int rows =
                board.tables().stream().mapToInt(table -> table.rows().size()).sum();
        int accepted = files.size() - rejected;
        int cut = standings.rows() - rows;
        tell(String.join(
                " ",
                Text.of("cli.board.files", "files", files.size(), "accepted", accepted, "rejected", rejected),
                Text.of("cli.board.tables", "tables", board.tables().size(), "rows", rows, "cut", cut),
                Text.of("cli.board.wrote", "path", path)));
        int gone = (int) listed.stream()
                .flatMap(table -> table.rows().stream())
                .filter(row -> !sources.containsKey(row.replay()))
                .count();
        if (gone > 0) {
            tell(Text.of("cli.board.removed", "count", gone, "folder", replays));
        }
    }

    private void check(ReplayFolder source, List<Path> files, @Nullable BoardContest contest, StandardOutput out)
            throws IOException {
        ReplayChecker checker = new ReplayChecker(source, new JvmPlatform(), contest);
        report(files.size());
        InOrder.run(files.size(), place -> checker.check(files.get(place)), finding -> {
            Candidate candidate = finding.candidate();
            if (candidate == null) {
                reject(out, source.nameOf(finding.file()), Objects.requireNonNull(finding.refusal()));
            } else {
                candidates.add(candidate);
                sources.put(candidate.row().replay(), finding.file());
            }
            if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
                report(files.size());
            }
        });
    }

    private void report(int files) {
        lastReport = System.nanoTime();
        tell(Text.of("cli.board.progress", "checked", candidates.size() + rejected, "files", files));
    }

    private void reject(StandardOutput out, String file, String reason) {
        rejected++;
        out.println(Json.object().add("file", file).add("valid", false).add("error", reason));
    }

    /** Replays are read twice rather than kept, so that memory does not grow with their size. */
    private String readAgain(String path) {
        Path file = Objects.requireNonNull(sources.get(path));
        try {
            String text = ReplayChecker.published(ReplayFolder.read(file));
            if (BoardFolder.pathOf(text).equals(path)) {
                return text;
            }
            throw new FormatException(Message.of("cli.board.otherReplay"));
        } catch (FormatException e) {
            throw e.in(Message.of("cli.board.changed", "file", file.toString()));
        }
    }

    private Submission submission() {
        String address = submitAddress.trim();
        if (!address.isEmpty() && !Submission.isAddress(address)) {
            throw wrongCall(Text.of("cli.board.badSubmit", "most", Submission.LONGEST_ADDRESS));
        }
        return new Submission(address, line("--submit-text", submitText, Submission.LONGEST_TEXT));
    }
}

package tromi.cli;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tromi.leaderboard.Candidate;
import tromi.leaderboard.Copies;
import tromi.leaderboard.api.Membership;
import tromi.replay.Replay;
import tromi.server.JvmPlatform;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.db.SqlDatabase;
import tromi.server.service.Community;
import tromi.server.service.Members;
import tromi.server.service.Verifier;
import tromi.text.Text;

@Command(
        name = "import",
        description = "Takes a folder of replays into a community, with their own names and dates. Prints a line of"
                + " JSON for each file that it rejects, and one with a recovery code for each player that it adds.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The replays, in any folders within it.")
    private String replays = "";

    @Mixin
    private DatabaseOptions data = new DatabaseOptions();

    private int added;
    private int rejected;

    @Override
    void run(StandardOutput out) throws IOException {
        ReplayFolder folder = new ReplayFolder(replays);
        List<Path> files = folder.files(folder.root().resolve("."));
        ReplayChecker checker = new ReplayChecker(folder, new JvmPlatform(), null);
        List<Candidate> candidates = new ArrayList<>();
        try (SqlDatabase database = data.open(this, true)) {
            InOrder.run(files.size(), place -> checker.check(files.get(place)), finding -> {
                if (finding.candidate() == null) {
                    reject(out, folder.nameOf(finding.file()), Objects.requireNonNull(finding.refusal()));
                } else {
                    candidates.add(finding.candidate());
                }
            });
            Copies copies = new Copies(candidates, List.of());
            copies.rejections().forEach(copy -> reject(out, copy.file(), Text.of(copy.reason())));
            Community community = new Community(database, new JvmPlatform(), List.of());
            for (Candidate original : copies.originals()) {
                try {
                    take(ReplayFolder.read(folder.root().resolve(original.file())), community, out);
                } catch (Refusal refusal) {
                    reject(out, original.file(), String.valueOf(refusal.getMessage()));
                }
            }
        }
        tell(Text.of("cli.import.done", "files", files.size(), "added", added, "rejected", rejected));
    }

    private void take(Replay replay, Community community, StandardOutput out) {
        Members members = community.members;
        if (members.named(replay.name()).isEmpty()) {
            Membership joined = members.join(replay.name(), "");
            members.removeDevice(joined.token());
            out.println(Json.object().add("name", joined.name()).add("recovery", joined.recovery()));
        }
        Member member = members.named(replay.name()).orElseThrow();
        added += community
                        .submissions
                        .submit(member, Verifier.check(replay), "", replay.time())
                        .isNew()
                ? 1
                : 0;
    }

    private void reject(StandardOutput out, String file, String reason) {
        rejected++;
        out.println(Json.object().add("file", file).add("valid", false).add("error", reason));
    }
}

package tromi.leaderboard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.json.FormatException;
import tromi.rules.scenario.FieldText;
import tromi.text.Message;

/**
 * Decides which file stands for a game that several hold. Anyone can put their name and an earlier date on a copy, so
 * the date decides only among the files of one player.
 */
public final class Copies {
    /** A file that is left out. */
    public record Rejection(String file, Message reason) {}

    private final List<Candidate> originals = new ArrayList<>();
    private final List<Rejection> rejections = new ArrayList<>();

    /** The listed games whose own files are gone, by {@link #figuresOf}. */
    private final Map<String, BoardRow> withoutFile = new HashMap<>();

    /** @param tables those of the board as it is now */
    public Copies(List<Candidate> candidates, List<BoardTable> tables) {
        Set<String> listed = new HashSet<>();
        Set<String> present =
                candidates.stream().map(file -> file.row().replay()).collect(Collectors.toSet());
        for (BoardTable table : tables) {
            for (BoardRow row : table.rows()) {
                listed.add(row.replay());
                if (!present.contains(row.replay())) {
                    withoutFile.put(figuresOf(table.division(), row), row);
                }
            }
        }
        Map<String, List<Candidate>> games = new LinkedHashMap<>();
        candidates.stream()
                .sorted(Candidate.EARLIEST_FIRST)
                .forEach(file -> games.computeIfAbsent(file.game(), game -> new ArrayList<>())
                        .add(file));
        games.values().forEach(files -> decide(files, listed));
    }

    /** Equal for copies of a game. Not by its buttons, of which a copy can swap or add some and still play the same. */
    public static String identityOf(Replay replay) {
        Result result = replay.claim();
        // With no score, two honest games of one seed could end on the same figures.
        List<String> field = result.score() > 0
                ? List.of()
                : FieldText.rows(replay.verified().field());
        return replay.setup().mode().id() + " " + replay.setup().startState().seed() + " " + ReplayFile.write(result)
                + field;
    }

    /** At most one for each game. */
    public List<Candidate> originals() {
        return originals;
    }

    public List<Rejection> rejections() {
        return rejections;
    }

    private void decide(List<Candidate> files, Set<String> listed) {
        Candidate first = files.get(0);
        Optional<Candidate> onTheBoard = files.stream()
                .filter(file -> listed.contains(file.row().replay()))
                .findFirst();
        BoardRow former = onTheBoard.isEmpty() ? withoutFile.get(figuresOf(first.division(), first.row())) : null;
        if (former != null && files.stream().anyMatch(file -> !file.row().name().equals(former.name()))) {
            Message reason = Message.of("error.board.copyOfMissing", "name", FormatException.quote(former.name()));
            files.forEach(file -> reject(file, reason));
            return;
        }
        Optional<Candidate> rival = files.stream()
                .filter(file -> !file.player().equals(first.player()))
                .findFirst();
        if (onTheBoard.isEmpty() && rival.isPresent()) {
            for (Candidate file : files) {
                Candidate other = file.player().equals(first.player()) ? rival.get() : first;
                reject(file, Message.of("error.board.disputed", "file", other.file(), "name", nameOn(other)));
            }
            return;
        }
        Candidate original = onTheBoard.orElse(first);
        originals.add(original);
        Message reason = Message.of("error.board.duplicate", "file", original.file(), "name", nameOn(original));
        files.stream().filter(file -> !file.equals(original)).forEach(file -> reject(file, reason));
    }

    private static String figuresOf(Division division, BoardRow row) {
        return division.mode() + " " + row.score() + " " + row.lines() + " " + row.frames();
    }

    private void reject(Candidate file, Message reason) {
        rejections.add(new Rejection(file.file(), reason));
    }

    private static String nameOn(Candidate file) {
        return FormatException.quote(file.row().name());
    }
}

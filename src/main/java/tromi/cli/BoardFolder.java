package tromi.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Leaderboard;
import tromi.rules.json.FormatException;
import tromi.server.Sha256;
import tromi.text.Message;

/** The folder that a leaderboard is written to. Nothing in it is replaced or removed that a leaderboard did not write. */
final class BoardFolder {
    private static final String GAMES = "games";
    private static final String PAGE = "index.html";
    private static final String ENDING = ".tromi-replay.json";
    private static final Pattern OWN_GAME =
            Pattern.compile("[0-9a-f]{" + Sha256.NAME_LENGTH + "}" + Pattern.quote(ENDING));

    private final OutputFolder folder;
    private final Path root;

    BoardFolder(String name) throws IOException {
        folder = new OutputFolder(name);
        root = Path.of(name).toRealPath();
        Path page = root.resolve(PAGE);
        if (Files.exists(page)
                && !Files.readString(page, StandardCharsets.ISO_8859_1).contains(BoardPage.MARK)) {
            String example = Path.of(name, "leaderboard").toString();
            throw new FormatException(Message.of("cli.board.foreignPage", "folder", name, "example", example));
        }
    }

    Path root() {
        return root;
    }

    /** The tables of the board that is here now. One that cannot be read is not written over. */
    List<BoardTable> tables() throws IOException {
        Path file = root.resolve(BoardFile.NAME);
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            return BoardFile.parse(InputFile.textOf(file.toString(), BoardFile.KIND))
                    .tables();
        } catch (FormatException e) {
            throw new FormatException(
                    Message.of("cli.board.unreadableBoard", "file", file.toString(), "problem", e.problem()));
        }
    }

    /** Whether replays in that folder would be mixed up with what is written here. */
    boolean writesTo(Path other) {
        return other.equals(root) || other.startsWith(root.resolve(GAMES));
    }

    /** Named after its content, so no name that a player chose reaches the disk and no cache shows an old game. */
    static String pathOf(String replayText) {
        return GAMES + "/" + Sha256.nameOf(replayText) + ENDING;
    }

    /**
     * Writes the replays, then the board, and only then removes earlier replays, so that a folder which is being
     * served has no row without its game.
     *
     * @param replayAt the text for a row's path
     */
    void write(Leaderboard board, UnaryOperator<String> replayAt) throws IOException {
        List<String> paths = pathsIn(board);
        Files.createDirectories(root.resolve(GAMES));
        InOrder.run(paths.size(), place -> replayAt.apply(paths.get(place)), text -> folder.write(pathOf(text), text));
        folder.writeAll(Map.of(BoardFile.NAME, BoardFile.write(board), PAGE, BoardPage.of(board)));
        Set<String> wanted = new HashSet<>(paths);
        try (Stream<Path> games = Files.list(root.resolve(GAMES))) {
            for (Path game : games.toList()) {
                String name = game.getFileName().toString();
                if (OWN_GAME.matcher(name).matches() && !wanted.contains(GAMES + "/" + name)) {
                    Files.delete(game);
                }
            }
        }
    }

    private static List<String> pathsIn(Leaderboard board) {
        return board.tables().stream()
                .flatMap(table -> table.rows().stream())
                .map(BoardRow::replay)
                .toList();
    }
}

package tromi.browser.leaderboard;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.StatusLine;
import tromi.browser.files.CopyBox;
import tromi.browser.files.FileTransfer;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.BoardTable;
import tromi.leaderboard.Division;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.Submission;
import tromi.play.boards.BoardText;
import tromi.play.viewer.ReplayText;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.Guest;
import tromi.player.Names;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.ReadableJson;
import tromi.text.Message;
import tromi.text.Text;

/** Offers a game's replay, and tells how the board wants it. The page itself sends nothing. */
final class SubmitPanel extends ScreenPart {
    private final Names names = context.players.names();
    private final HTMLElement panel = elements.get("game");
    private final List<HTMLElement> summary = Dom.all(panel, "h2 bdi");
    private final HTMLElement prospect = elements.get("prospect");
    private final HTMLElement guestPart = elements.get("guest");
    private final HTMLInputElement nameBox = elements.input("name");
    private final StatusLine nameProblem = new StatusLine(elements.get("name-problem"));
    private final HTMLElement saveButton = elements.onClick("save", this::save);
    private final HTMLElement textBox = elements.get("text");
    private final CopyBox copyBox = new CopyBox(elements);
    private final HTMLElement instructions = elements.get("instructions");
    private final HTMLElement instructionsText = elements.get("instructions-text");
    private final HTMLElement instructionsLink = elements.get("instructions-link");
    private @Nullable Replay replay;
    private @Nullable Leaderboard shown;

    /** Null if no board would take the game. */
    private @Nullable Division division;

    SubmitPanel(AppContext context, Elements elements) {
        super(context, elements);
        Dom.onInput(nameBox, this::applyName);
    }

    /** With null, there is no game to submit. */
    void offer(@Nullable Replay game) {
        replay = null;
        division = null;
        panel.setHidden(game == null);
        if (game == null) {
            return;
        }
        textBox.setHidden(true);
        guestPart.setHidden(!game.name().equals(Guest.NAME));
        prospect.setTextContent("");
        setReplay(game);
        division = admit(game);
        if (!guestPart.isHidden()) {
            applyName();
        }
    }

    /** What should have the focus, when there is a game to submit. */
    HTMLElement firstControl() {
        return guestPart.isHidden() ? saveButton : nameBox;
    }

    /** The table that the game would join, if the board has it. */
    Optional<BoardTable> tableIn(Leaderboard board) {
        return Optional.ofNullable(division).map(board::tableOf);
    }

    /** With null, there is no board, or none yet. */
    void show(@Nullable Leaderboard board) {
        shown = board;
        Submission way = board == null ? new Submission("", "") : board.submission();
        instructions.setHidden(board == null || (replay == null && !way.isOffered()));
        instructionsText.setTextContent(way.isOffered() ? way.text() : Text.of("boardScreen.noInstructions"));
        instructionsLink.setHidden(way.address().isEmpty());
        // The whole address shows, to be copied where a sandbox forbids opening it.
        instructionsLink.setTextContent(way.shownAddress());
        instructionsLink.setAttribute("href", way.address());
        if (replay != null && division != null) {
            Dom.updateText(
                    prospect, board == null ? "" : BoardText.prospect(board, division, BoardRow.of(replay, ""), names));
        }
    }

    private @Nullable Division admit(Replay game) {
        try {
            return Division.admit(game);
        } catch (FormatException e) {
            prospect.setTextContent(Text.of("boardScreen.notAdmitted", "problem", e.problem()));
            return null;
        }
    }

    /** A table has one row for each name, so guests must not all have the same. */
    private void applyName() {
        Replay game = Objects.requireNonNull(replay);
        String typed = Names.tidy(nameBox.getValue());
        Message problem = names.problemWith(typed);
        String name = problem == null ? typed : Guest.NAME;
        setReplay(new Replay(game.id(), name, game.time(), game.setup(), game.inputLog(), game.claim()));
        nameProblem.warn(problem == null || typed.isEmpty() ? "" : Text.of(problem));
        show(shown);
    }

    private void save() {
        FileTransfer.saveReplay(context, Objects.requireNonNull(replay));
    }

    private void setReplay(Replay game) {
        replay = game;
        summary.get(0).setTextContent(Labels.name(game.name()));
        summary.get(1).setTextContent(ModeText.name(game.setup().mode()));
        summary.get(2).setTextContent(ReplayText.result(game));
        copyBox.fill(ReadableJson.of(ReplayFile.write(game)));
    }
}

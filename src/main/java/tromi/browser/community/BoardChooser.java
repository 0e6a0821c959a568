package tromi.browser.community;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.ModeBoards;
import tromi.play.community.BoardQuery;
import tromi.play.community.LiveText;
import tromi.text.Text;

/** The buttons that choose a mode and one of its boards. */
final class BoardChooser extends Component {
    private final HTMLElement modeToggle = elements.onClick("choose-mode", () -> expandModes(!this.modesExpanded));
    private final HTMLElement otherToggle = elements.onClick("more", () -> expandOthers(!this.othersExpanded));
    private final HTMLElement otherRow = elements.get("others");
    private final ItemList<ModeBoards> modes = new ItemList<>(elements.get("modes"), ModeBoards::mode, ModeButton::new);
    private final ItemList<BoardId> tabs = new ItemList<>(elements.get("tabs"), BoardId::toString, TabButton::new);
    private final ItemList<BoardId> others = new ItemList<>(otherRow, BoardId::toString, TabButton::new);
    private final Consumer<BoardQuery> onChoice;
    private List<ModeBoards> played = List.of();
    private BoardQuery query = new BoardQuery(BoardRoute.FIRST.board());
    private long now;
    private boolean modesExpanded;
    private boolean othersExpanded;

    BoardChooser(Elements elements, Consumer<BoardQuery> onChoice) {
        super(elements);
        this.onChoice = onChoice;
    }

    void setPlayed(List<ModeBoards> listed) {
        played = listed;
        modes.show(BoardQuery.modes(played));
    }

    void show(BoardQuery shown, long time) {
        query = shown;
        now = time;
        modes.show(BoardQuery.modes(played));
        tabs.show(query.tabs());
        others.show(BoardQuery.OTHERS.stream()
                .map(category -> BoardId.of(category, query.board().subject()))
                .toList());
        expandOthers(BoardQuery.OTHERS.contains(query.board().category()));
    }

    /** On a wide screen the list is always there, and its button is not. */
    private void expandModes(boolean expanded) {
        modesExpanded = expanded;
        modeToggle.setAttribute("aria-expanded", "" + expanded);
        if (expanded) {
            Focus.moveTo(elements.get("modes").querySelector("button"));
        }
    }

    private void expandOthers(boolean expanded) {
        othersExpanded = expanded;
        otherToggle.setAttribute("aria-expanded", "" + expanded);
        otherRow.setHidden(!expanded);
    }

    private final class ModeButton implements ItemList.View<ModeBoards> {
        private final HTMLElement item = HTMLDocument.current().createElement("li");
        private final HTMLElement button = Dom.add(item, "button", "");
        private final HTMLElement name = Dom.add(button, "bdi", "");
        private final HTMLElement games = Dom.add(button, "small", "");
        private String mode = "";

        ModeButton() {
            Dom.onClick(button, () -> {
                expandModes(false);
                if (button.getOffsetWidth() == 0) {
                    Focus.moveTo(modeToggle);
                }
                onChoice.accept(query.inMode(mode));
            });
        }

        @Override
        public HTMLElement root() {
            return item;
        }

        @Override
        public void show(ModeBoards boards) {
            mode = boards.mode();
            Dom.updateText(name, LiveText.mode(mode, boards.modeName()));
            Dom.updateText(games, boards.games() == 0 ? "" : Text.of("live.games", "count", boards.games()));
            Dom.setPressed(button, mode.equals(query.board().subject()));
        }
    }

    private final class TabButton implements ItemList.View<BoardId> {
        private final HTMLElement item = HTMLDocument.current().createElement("li");
        private final HTMLElement button = Dom.add(item, "button", "");
        private BoardId board = query.board();

        TabButton() {
            Dom.onClick(button, () -> onChoice.accept(query.on(board)));
        }

        @Override
        public HTMLElement root() {
            return item;
        }

        @Override
        public void show(BoardId shown) {
            board = shown;
            Dom.updateText(button, LiveText.tab(board));
            Dom.setPressed(button, board.at(now).equals(query.board().at(now)));
        }
    }
}

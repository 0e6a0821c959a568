package tromi.browser.records;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.route.Route;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.player.Records;
import tromi.player.history.ModeNames;
import tromi.rules.Modes;
import tromi.text.Text;

/** The best games of each mode, by all players. */
final class BestGamesPanel extends ScreenPart {
    private final HTMLElement modeRow = elements.get("modes");
    private final ChoiceButtons<String> modeIds = new ChoiceButtons<>(modeRow, this::onChosen);
    private final HTMLElement heading = elements.get("mode");
    private final HTMLElement emptyNote = elements.get("none");
    private final GameTable<Route> table =
            new GameTable<>(elements.get("best"), heading, Text.of("column.name"), context.router::go);
    private final Map<String, String> modeNames = new LinkedHashMap<>();
    private Map<String, List<GameRecord>> bestGames = Map.of();

    /** Empty until the player chooses one. */
    private String chosenId = "";

    BestGamesPanel(AppContext context, Elements elements) {
        super(context, elements);
        // A player's own mode is listed only once it has games.
        elements.onClick(
                "play",
                () -> context.starter.play(Objects.requireNonNullElse(Modes.withId(modeIds.chosen()), Modes.TROMI)));
    }

    void show() {
        bestGames = Records.tables(context.players);
        modeNames.clear();
        Modes.ALL.forEach(mode -> modeNames.put(mode.id(), ModeText.name(mode)));
        ModeNames names = new ModeNames(context.documents, context.platform);
        bestGames.forEach((id, games) -> modeNames.putIfAbsent(id, names.of(games.get(0))));
        List<String> ids = List.copyOf(modeNames.keySet());
        modeIds.show(ids, id -> modeNames.getOrDefault(id, ""));
        modeIds.choose(bestGames::containsKey);
        modeIds.choose(chosenId::equals);
        List<HTMLElement> buttons = Dom.all(modeRow, "button");
        for (int place = 0; place < ids.size(); place++) {
            Dom.setClass(buttons.get(place), "records-unplayed", !bestGames.containsKey(ids.get(place)));
        }
        showTable();
    }

    private void onChosen() {
        chosenId = modeIds.chosen();
        showTable();
    }

    void showTable() {
        PlayerRepository players = context.players;

        List<GameTable.Row<Route>> rows = new ArrayList<>();
        for (GameRecord game : bestGames.getOrDefault(modeIds.chosen(), List.of())) {
            Player player = players.withAccountId(game.account().id());
            String name = Labels.name(player == null ? game.account().name() : player.name());
            String style = player != null && player.equals(players.current()) ? "own-game" : "";
            rows.add(GameTable.rowOf(game, Text.number(rows.size() + 1), name, style, players.replays()));
        }
        heading.setTextContent(modeNames.get(modeIds.chosen()));
        emptyNote.setHidden(!rows.isEmpty());
        table.show(rows);
    }
}

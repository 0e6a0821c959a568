package tromi.browser.records;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.ScreenPart;
import tromi.browser.community.MembershipPanel;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.player.StandingView;
import tromi.browser.route.Route;
import tromi.engine.Game;
import tromi.play.boards.DailyGames;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.grade.Grade;
import tromi.player.grade.Verdict;
import tromi.player.history.ModeNames;
import tromi.player.history.PlayerTotals;
import tromi.player.history.Skill;
import tromi.rules.Modes;
import tromi.text.Text;

/** One player's grade, progress and games. */
final class ProfilePanel extends ScreenPart {
    private static final int FIRST_GAMES = 8;
    private static final int MORE_GAMES = 40;
    private static final int FIRST_GRADES = 7;
    private static final int SECONDS_PER_MINUTE = 60;
    private static final int MINUTES_PER_HOUR = 60;

    private final HTMLElement panel = elements.get("profile");
    private final HTMLElement playerRow = elements.get("profile-players");
    private final ChoiceButtons<Player> players = new ChoiceButtons<>(playerRow, this::onChosen);
    private final Map<HTMLElement, Function<Player, String>> facts = new LinkedHashMap<>();
    private final HTMLElement standing = elements.get("profile-standing");
    private final GradeChart gradeChart = new GradeChart(context, elements);
    private final List<TrendChart> trends = Stream.of(Skill.values())
            .map(skill -> new TrendChart(elements, skill))
            .toList();
    private final HTMLElement grades = elements.get("profile-grades");
    private final HTMLElement moreGrades = elements.onClick("profile-more-grades", this::flipAllGrades);
    private final GameTable<Route> games = new GameTable<>(
            elements.get("profile-recent"),
            elements.get("profile-recent-heading"),
            Text.of("profile.mode"),
            context.router::go);
    private final HTMLElement moreGames = elements.onClick("profile-more-games", this::showMoreGames);
    private final HTMLElement controlAfterGames = elements.get("profile-csv");
    private final AccountActions actions;
    private final @Nullable MembershipPanel membership =
            context.server == null ? null : new MembershipPanel(context, context.server);
    private final HTMLElement membershipHolder = elements.get("profile-membership");
    private final HTMLElement holderForNobody = elements.get("profile-no-membership");

    /** Null for whoever is playing. */
    private @Nullable Player chosen;

    private @Nullable Player shown;
    private PlayerTotals totals = new PlayerTotals(List.of());
    private final List<GameRecord> listed = new ArrayList<>();
    private int gamesShown = FIRST_GAMES;
    private boolean allGrades;

    /** The tab's button takes the focus when a player has been deleted. */
    ProfilePanel(AppContext context, Elements elements, Supplier<HTMLElement> tabButton) {
        super(context, elements);
        facts.put(elements.get("profile-name"), Player::name);
        facts.put(
                elements.get("profile-games"),
                player -> Text.number(player.games().size()));
        facts.put(elements.get("profile-best"), ProfilePanel::best);
        facts.put(elements.get("profile-lines"), player -> Text.number(sum(player, GameRecord::lines)));
        facts.put(elements.get("profile-played"), ProfilePanel::timePlayed);
        actions = new AccountActions(context, elements, players::chosen, this::show, tabButton);
        games.onLastCell((place, cell) -> offerDeletion(listed.get(place), cell));
    }

    /** Null for whoever is playing. */
    void choose(@Nullable Player player) {
        chosen = player;
        gamesShown = FIRST_GAMES;
        allGrades = false;
    }

    /** Says whether a question was open. */
    boolean cancel() {
        return actions.cancel() || (membership != null && membership.cancel());
    }

    void show() {
        List<Player> all = context.players.players();
        players.show(all, Player::name);
        players.choose(player -> player.equals(context.players.current()));
        players.choose(player -> player.equals(chosen));
        playerRow.setHidden(all.size() == 1);
        showWhen("players", !all.isEmpty());
        if (!all.isEmpty()) {
            showPlayer();
        }
        showMembership(all.isEmpty() ? null : players.chosen());
    }

    private void onChosen() {
        status.clear();
        choose(players.chosen());
        showPlayer();
        showMembership(players.chosen());
    }

    /** Somebody whose saves were erased needs it too, to enter their recovery code. */
    private void showMembership(@Nullable Player player) {
        if (membership != null) {
            membership.show(player, player == null ? holderForNobody : membershipHolder);
        }
    }

    /** Games may have come from the player's other devices. */
    void onSavesChanged() {
        if (membership != null) {
            membership.update();
        }
        if (membership != null
                && shown != null
                && shown.games().size() > totals.entries().size()) {
            showPlayer();
        } else {
            showGames();
        }
    }

    private void showPlayer() {
        Player player = players.chosen();
        shown = player;
        totals = PlayerTotals.of(player);
        facts.forEach((element, fact) -> element.setTextContent(fact.apply(player)));
        StandingView.show(standing, player.standing());
        List<PlayerTotals.Entry> counted = totals.counted();
        showWhen("games", !player.games().isEmpty());
        showWhen("progress", !counted.isEmpty());
        if (!counted.isEmpty()) {
            gradeChart.show(counted);
            showWhen("trends", trends.stream().allMatch(trend -> trend.show(counted)));
            showGrades();
        }
        showGames();
        actions.closeQuestion();
    }

    /** Shows either the parts that need this content, or the notes that stand in for them. */
    private void showWhen(String content, boolean present) {
        Dom.all(panel, "[data-with=" + content + "]").forEach(part -> part.setHidden(!present));
        Dom.all(panel, "[data-without=" + content + "]").forEach(note -> note.setHidden(present));
    }

    private void showGrades() {
        List<PlayerTotals.Entry> changes = totals.gradeChanges();
        grades.clear();
        int oldest = allGrades ? 0 : Math.max(0, changes.size() - FIRST_GRADES);
        for (int place = changes.size() - 1; place >= oldest; place--) {
            Verdict verdict = changes.get(place).verdict();
            String grade = Labels.of(verdict.after().grade());
            addGrade(
                    Text.of(verdict.isPromotion() ? "profile.gradeUp" : "profile.gradeDown", "grade", grade),
                    changes.get(place));
        }
        if (oldest == 0) {
            addGrade(
                    Text.of("profile.firstGrade", "grade", Labels.of(Grade.LOWEST)),
                    totals.entries().get(0));
        }
        moreGrades.setHidden(changes.size() <= FIRST_GRADES);
        moreGrades.setTextContent(
                Text.of(allGrades ? "profile.latestGrades" : "profile.allGrades", "count", changes.size()));
    }

    private void flipAllGrades() {
        allGrades = !allGrades;
        showGrades();
    }

    private void addGrade(String change, PlayerTotals.Entry entry) {
        Dom.add(Dom.add(grades, "li", change), "small", GameTable.dayOf(entry.game()));
    }

    private void showMoreGames() {
        gamesShown += MORE_GAMES;
        showGames();
        Focus.moveTo(moreGames.isHidden() ? controlAfterGames : moreGames);
    }

    private void showGames() {
        List<PlayerTotals.Entry> entries = totals.entries();
        ModeNames modes = new ModeNames(context.documents, context.platform);
        listed.clear();
        List<GameTable.Row<Route>> rows = new ArrayList<>();
        for (int place = entries.size() - 1; place >= Math.max(0, entries.size() - gamesShown); place--) {
            GameRecord game = entries.get(place).game();
            String mode = DailyGames.isTry(game) ? ModeText.daily() : ModeText.name(game.mode(), modes.of(game));
            rows.add(GameTable.rowOf(game, "", mode, "", context.players.replays()));
            listed.add(game);
        }
        games.show(rows);
        moreGames.setHidden(entries.size() <= gamesShown);
    }

    private void offerDeletion(GameRecord game, HTMLElement cell) {
        if (game.countsForGrade()) {
            return;
        }
        HTMLElement button = Dom.add(cell, "button", Text.of("records.delete"));
        button.setClassName("delete-game");
        ConfirmButton confirmation = new ConfirmButton(button, Text.of("profile.reallyDeleteGame"));
        Dom.onClick(button, () -> {
            if (confirmation.press()) {
                actions.delete(game);
            }
        });
    }

    private static String best(Player player) {
        String best = ModeText.best(player, Modes.TROMI);
        return best.isEmpty() ? "–" : best;
    }

    private static String timePlayed(Player player) {
        int minutes = (int) (sum(player, GameRecord::frames) / Game.FRAMES_PER_SECOND / SECONDS_PER_MINUTE);
        return minutes < 2 * MINUTES_PER_HOUR
                ? Text.of("profile.minutes", "minutes", minutes)
                : Text.of("profile.hours", "hours", minutes / MINUTES_PER_HOUR);
    }

    private static double sum(Player player, ToDoubleFunction<GameRecord> figure) {
        return player.games().stream().mapToDouble(figure).sum();
    }
}

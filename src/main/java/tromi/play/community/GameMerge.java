package tromi.play.community;

import com.eclipsesource.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tromi.leaderboard.api.GameSummary;
import tromi.player.Account;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Mode;
import tromi.rules.Modes;

/**
 * Brings the games that a player submitted from other devices to this one. A game keeps the id that its own browser gave
 * it, so none comes twice. The records come first, for the grade; a merge that is cut off goes on the next time.
 */
final class GameMerge {
    /** As the server gives them. */
    private static final int PAGE = 500;
    /** Games that were being stored during the last merge may have taken places before its end. */
    private static final int OVERLAP = 20;

    private final PlayerRepository players;
    private final MemberCalls calls;
    private final Player player;
    private final String token;
    private final List<GameSummary> games = new ArrayList<>();

    GameMerge(PlayerRepository players, MemberCalls calls, Player player) {
        this.players = players;
        this.calls = calls;
        this.player = player;
        token = calls.tokenOf(player);
    }

    /** {@code onRecords} does not wait for the replays. */
    void start(int alreadyMerged, Runnable onRecords, Consumer<Failure> onFailure) {
        listFrom(Math.max(0, alreadyMerged - OVERLAP), onRecords, onFailure);
    }

    private void listFrom(int offset, Runnable onRecords, Consumer<Failure> onFailure) {
        calls.get(
                player,
                "players/me/games?offset=" + offset,
                json -> json.objects("games").stream().map(GameSummary::read).toList(),
                page -> {
                    if (!isWanted()) {
                        return;
                    }
                    games.addAll(page);
                    if (page.size() >= PAGE) {
                        listFrom(offset + page.size(), onRecords, onFailure);
                    } else {
                        adoptAll(offset + page.size());
                        onRecords.run();
                    }
                },
                onFailure);
    }

    private void adoptAll(int count) {
        players.refresh();
        games.forEach(game -> players.adopt(player, account -> recordOf(game, account)));
        calls.listener().onChange();
        players.replays().list(listed -> {
            if (listed) {
                games.removeIf(game -> !lacksReplay(game));
                fetchReplays(count);
            }
        });
    }

    /** The newest first. */
    private void fetchReplays(int count) {
        if (!isWanted()) {
            return;
        }
        if (games.isEmpty()) {
            calls.memberships().update(player, Json.object().add("mergedGames", count));
            calls.listener().onChange();
            return;
        }
        GameSummary game = games.remove(games.size() - 1);
        calls.get(
                player,
                "games/" + ServerApi.encode(game.id()) + "/replay",
                ReplayFile::read,
                replay -> store(game, replay, () -> fetchReplays(count)),
                failure -> {
                    if (!failure.isPassing()) {
                        fetchReplays(count);
                    }
                });
    }

    private void store(GameSummary game, Replay served, Runnable then) {
        if (!lacksReplay(game)) {
            then.run();
            return;
        }
        Replay replay = new Replay(
                game.ownId(), served.name(), game.ownTime(), served.setup(), served.inputLog(), served.claim());
        players.replays().addAll(Map.of(game.ownId(), ReplayFile.write(replay).toString()), stored -> {
            if (stored) {
                then.run();
            }
        });
    }

    private boolean lacksReplay(GameSummary game) {
        GameRecord here = players.gameWithId(game.ownId());
        return here != null
                && here.result().equals(game.result())
                && !players.replays().has(game.ownId());
    }

    /** Not once the player has signed out or been deleted. */
    private boolean isWanted() {
        return token.equals(calls.tokenOf(player));
    }

    private static GameRecord recordOf(GameSummary game, Account account) {
        Mode builtIn = Modes.withId(game.mode());
        Result result = game.result();
        return new GameRecord(
                game.ownId(),
                account,
                game.ownTime(),
                game.ownTime(),
                game.mode(),
                game.seed(),
                builtIn != null
                        && builtIn.graded()
                        && game.isRanked()
                        && !game.ownId().endsWith(GameRecord.SECOND_ENDING),
                result.state(),
                result.score(),
                result.lines(),
                result.placed(),
                result.frames(),
                new GameRecord.Details(
                        builtIn == null ? game.modeName() : "", game.ranking(), game.isRanked(), false, null));
    }
}

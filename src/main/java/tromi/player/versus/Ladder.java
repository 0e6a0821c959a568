package tromi.player.versus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tromi.player.Player;
import tromi.player.Saves;
import tromi.player.store.DocumentStore;
import tromi.rules.Modes;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.MatchReplay;
import tromi.versus.MatchSetup;
import tromi.versus.Round;
import tromi.versus.Seat;

/** A player's matches against the bot, oldest first, and whom they should play next. */
public record Ladder(List<LadderResult> results) {
    public static final String LADDER = "ladder.";

    private static final int LOSSES_TO_STEP_DOWN = 2;

    /** With no player it is empty. */
    public static Ladder of(Saves saves, @Nullable Player player) {
        List<LadderResult> results = new ArrayList<>();
        for (String account :
                player == null ? List.<String>of() : saves.players().accountIds(player)) {
            for (String name : new TreeSet<>(saves.documents().names(LADDER + account + "."))) {
                LadderResult result = saves.documents().read(name, LadderResult::read);
                if (result != null) {
                    results.add(result);
                }
            }
        }
        results.sort(Comparator.comparingLong(LadderResult::time));
        return new Ladder(results);
    }

    /** The level that a match is a fair test against. Null if it cannot move the ladder. */
    public static @Nullable BotLevel levelTestedBy(MatchSetup setup, boolean takenOver) {
        List<Seat> bots =
                setup.seats().stream().filter(seat -> seat.bot() != null).toList();
        boolean fair = !takenOver
                && setup.mode().id().equals(Modes.VERSUS.id())
                && setup.seats().size() == 2
                && bots.size() == 1
                && bots.get(0).handicap() == Handicap.NONE;
        return fair ? bots.get(0).bot() : null;
    }

    /** For a match that is over. Only its first ending counts. */
    static void record(DocumentStore documents, KeptMatch kept, int winner) {
        MatchReplay replay = kept.replay();
        BotLevel level = levelTestedBy(replay.setup(), replay.takenOver());
        String name = LADDER + kept.account() + "." + replay.id();
        if (level != null && winner != Round.NOBODY && documents.text(name) == null) {
            boolean won = replay.setup().seats().get(winner).bot() == null;
            documents.write(name, new LadderResult(kept.account(), replay.time(), level, won).write());
        }
    }

    /** The next stronger or weaker one, or the same at that end. */
    public static BotLevel beside(BotLevel level, int step) {
        BotLevel[] all = BotLevel.values();
        return all[Math.max(0, Math.min(all.length - 1, level.ordinal() + step))];
    }

    /** A win against it or a stronger one leads past that one. Two losses against it lead one down. */
    public BotLevel suggestion() {
        BotLevel next = BotLevel.BEGINNER;
        int losses = 0;
        for (LadderResult result : results) {
            if (result.won() && result.level().compareTo(next) >= 0) {
                next = beside(result.level(), 1);
                losses = 0;
            } else if (result.level() == next && ++losses == LOSSES_TO_STEP_DOWN) {
                next = beside(next, -1);
                losses = 0;
            }
        }
        return next;
    }

    /** The matches against it that were won, or lost. */
    public int count(BotLevel level, boolean won) {
        return (int) results.stream()
                .filter(result -> result.level() == level && result.won() == won)
                .count();
    }
}

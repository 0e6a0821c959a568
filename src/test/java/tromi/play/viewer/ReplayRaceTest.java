package tromi.play.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.Fixtures;
import tromi.RecordedGames;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.engine.Handling;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Count;
import tromi.rules.GameClock;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

class ReplayRaceTest {
    private static final Replay SPRINT = RecordedGames.fortyLines("Ana");

    @Test
    void aRaceHasTheSameSeedThePlayersHandlingAndNoRank() {
        Replay start = ReplayFile.parse(
                ReplayFile.write(ReplayRace.startFor(SPRINT, Handling.USUAL)).toString());
        assertThat(start.verified().frames()).isZero();
        assertThat(start.setup().startState().seed()).isEqualTo(RecordedGames.SEED);
        assertThat(start.setup().startState().handling()).isEqualTo(Handling.USUAL);
        assertThat(start.setup().isRanked()).isFalse();
    }

    @Test
    void whoeverPlaysTheSameGameStaysEven() {
        ReplayRace race = new ReplayRace(SPRINT);
        Playback twin = new Playback(SPRINT);
        while (!twin.isAtEnd()) {
            twin.step();
            Game game = twin.game();
            race.follow(game);
            assertThat(race.leadWords()).isEqualTo("tied");
        }
        assertThat(race.rival().lines()).isGreaterThanOrEqualTo(40);
    }

    @Test
    void aRivalThatHasFinishedWaitsAndARestartTakesItBack() {
        ReplayRace race = new ReplayRace(SPRINT);
        race.follow(at(SPRINT.claim().frames() - 1, 0, 3), 0);
        assertThat(race.leadWords()).isEqualTo("you’re behind");
        race.follow(at(100_000, 0, 43), 0);
        assertThat(race.leadFigure() + ", " + race.leadWords())
                .isEqualTo(GameClock.exact(SPRINT.claim().frames()) + ", finished first");
        assertThat(race.lead()).isNegative();
        assertThat(race.follow(at(100_001, 0, 0), 0)).isFalse();
        assertThat(race.follow(at(0, 0, 2), 0)).isTrue();
        assertThat(race.leadFigure() + ", " + race.leadWords()).isEqualTo("+2 lines, you lead");
    }

    @Test
    void aModeRankedByScoreIsLedByScore() {
        Replay replay = RecordedGames.tromi("Ana", 1);
        ReplayRace race = new ReplayRace(replay);
        race.follow(at(replay.inputLog().frames(), replay.claim().score() + 1200, 0), 0);
        assertThat(race.leadFigure() + ", " + race.leadWords()).isEqualTo("+1,200, you lead");
    }

    @Test
    void aModeRankedByLastingIsLedByTimeAlone() {
        Mode survival = Modes.custom(
                "Last", "", ModeConfig.TROMI.with(Options.GOAL, Count.NONE).with(Options.RANKED_BY, Count.TIME));
        Replay replay = Amateur.play(survival, 1, 12).replay("Ana", 0);
        ReplayRace race = new ReplayRace(replay);
        race.follow(at(60, 9000, 9), 0);
        assertThat(race.leadWords()).isEqualTo("tied");
        race.follow(at(replay.claim().frames() + 300, 0, 0), 0);
        assertThat(race.leadFigure() + ", " + race.leadWords()).isEqualTo("+5 s, you lead");
    }

    @Test
    void aDigRaceIsLedByRowsOfGarbageAndNotByLines() {
        Replay dig = ReplayFile.parse(Fixtures.text("replays/dig-race.tromi-replay.json"));
        int frame = dig.claim().frames() - 1;
        int left = RecordedGames.at(dig, frame).field().greyRows();
        ReplayRace race = new ReplayRace(dig);

        race.follow(at(frame, 0, 99), left + 2);
        assertThat(race.leadFigure() + ", " + race.leadWords()).isEqualTo("−2 rows, you’re behind");
        race.follow(RecordedGames.at(dig, frame));
        assertThat(race.leadWords()).isEqualTo("tied");
    }

    private static Result at(int frames, int score, int lines) {
        return new Result(GameState.PLAYING, score, lines, 0, frames);
    }
}

package tromi.server.service;

import java.util.List;
import tromi.versus.MatchSetup;
import tromi.versus.RoundLog;
import tromi.versus.room.MatchOutcome;

/**
 * A match to be stored.
 *
 * @param playerIds by seat; empty for a guest or a bot
 * @param rated whether a win of it moves ratings
 */
public record PlayedMatch(
        MatchSetup setup, List<RoundLog> rounds, List<String> playerIds, boolean rated, MatchOutcome outcome) {}

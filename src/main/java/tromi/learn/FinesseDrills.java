package tromi.learn;

import java.util.List;
import tromi.bot.moves.Landings;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rules;
import tromi.engine.SeededRandom;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

/** Drills of one piece, to be taken to its outline on an empty field in the fewest presses. */
public final class FinesseDrills {
    private FinesseDrills() {}

    public static Drill random(Mode mode, SeededRandom random) {
        Rules rules = mode.rules();
        Field field = rules.emptyField();
        Piece kind = rules.pieces().get(random.below(rules.pieces().size()));
        List<ActivePiece> places = new Landings(rules, field, kind, false).pieces();
        Picture place = PlacedPieces.NONE.blocksOf(places.get(random.below(places.size())), field);
        // With a hold or previews the player would look for pieces that never come.
        ModeConfig bare = mode.config().with(Options.HOLD, false).with(Options.PREVIEWS, 1);
        return new Drill(
                "",
                Modes.custom(mode.name(), mode.description(), bare),
                StartState.of(field, List.of(kind)),
                DrillGoal.ofPictures(List.of(place), 1, true).with(DrillGoal.Rule.FEWEST_PRESSES));
    }
}

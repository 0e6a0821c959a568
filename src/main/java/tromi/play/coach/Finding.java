package tromi.play.coach;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.Press;
import tromi.bot.coach.Review;
import tromi.bot.coach.SlowPiece;
import tromi.rules.GameClock;
import tromi.text.Text;

/** A piece that the review shows on its two boards. */
public sealed interface Finding {
    static List<Finding> mistakesIn(Review review) {
        List<Finding> findings = new ArrayList<>();
        for (Mistake mistake : review.mistakes()) {
            int points = review.breakdown() == null ? 0 : mistake.cost();
            findings.add(new Misplaced(mistake, points, mistake.piece() == review.turningPiece()));
        }
        return findings;
    }

    static List<Finding> slowPiecesIn(Review review) {
        return review.time().slowest().stream().<Finding>map(Slow::new).toList();
    }

    int piece();

    int spawnFrame();

    int retryFrame();

    String heading();

    /** Why it hurts. */
    String explanation();

    /** Its cost as its tab has it. Empty if it has none in points. */
    String price();

    /** When it was played, and what it cost. */
    String detail();

    List<Press> presses();

    /**
     * A mistake.
     *
     * @param points 0 if it is not priced
     * @param turning whether the game went on from it to top out
     */
    record Misplaced(Mistake mistake, int points, boolean turning) implements Finding {
        @Override
        public int piece() {
            return mistake.piece();
        }

        @Override
        public int spawnFrame() {
            return mistake.spawnFrame();
        }

        @Override
        public int retryFrame() {
            return mistake.retryFrame();
        }

        @Override
        public String heading() {
            return ReviewText.heading(mistake);
        }

        @Override
        public String explanation() {
            return ReviewText.why(mistake.reason()) + (turning ? " " + Text.of("review.turning") : "");
        }

        @Override
        public String price() {
            return points == 0 ? "" : "−" + ReviewText.roughly(points);
        }

        @Override
        public String detail() {
            String time = GameClock.plain(spawnFrame());
            return points == 0
                    ? Text.of("reviewScreen.time", "time", time)
                    : Text.of("reviewScreen.cost", "time", time, "points", ReviewText.roughly(points));
        }

        @Override
        public List<Press> presses() {
            return mistake.better().presses();
        }
    }

    /** One of the slowest pieces. */
    record Slow(SlowPiece slow) implements Finding {
        @Override
        public int piece() {
            return slow.timing().piece();
        }

        @Override
        public int spawnFrame() {
            return slow.timing().spawnFrame();
        }

        @Override
        public int retryFrame() {
            return slow.timing().retryFrame();
        }

        @Override
        public String heading() {
            return Text.of(
                    "review.slow.heading",
                    "number",
                    piece(),
                    "time",
                    TimeText.seconds(slow.timing().idle().total()));
        }

        @Override
        public String explanation() {
            return TimeText.explanation(slow.timing());
        }

        @Override
        public String price() {
            return slow.points() == 0 ? "" : "−" + Text.number(slow.points());
        }

        @Override
        public String detail() {
            String time = GameClock.plain(spawnFrame());
            int frames = slow.timing().idle().total();
            return slow.points() == 0
                    ? Text.of("review.slow.frames", "time", time, "frames", frames)
                    : Text.of("review.slow.cost", "time", time, "frames", frames, "points", slow.points());
        }

        @Override
        public List<Press> presses() {
            return slow.quickest();
        }
    }
}

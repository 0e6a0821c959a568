package tromi.browser.learn;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.bot.coach.PieceCells;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillVerdict;
import tromi.learn.Outline;
import tromi.play.coach.Placing;

/** Marks on a drill's field: where pieces are to go and, after a failure, the gaps that the last one covered. */
record DrillMarks(HTMLElement element) {
    /** Unless it shows the whole picture, only the place of the piece in play is marked. */
    void show(DrillAttempt attempt, boolean wholePicture, boolean evenIfHidden) {
        Game game = attempt.game();
        Lock lock = game.lastLock();
        if (attempt.verdict() == DrillVerdict.MISSED_OUTLINE && lock != null && lock.lines() == 0) {
            // The outline stays, to compare with.
            return;
        }
        element.clear();
        if (lock != null
                && (attempt.verdict() == DrillVerdict.COVERED_GAP || attempt.verdict() == DrillVerdict.POOR_PLACE)) {
            new Placing(attempt.fieldBefore(), PieceCells.of(lock.piece()))
                    .covered()
                    .forEach(cell -> add(cell.x(), cell.y(), "gap"));
        }
        // While cleared rows are still to be seen, the field's rows are not where they are drawn.
        if (!game.isOver() && game.clearDelayLeft() == 0 && (attempt.goal().outlined() || evenIfHidden)) {
            addOutlines(attempt, wholePicture);
        }
    }

    private void addOutlines(DrillAttempt attempt, boolean wholePicture) {
        for (Outline outline : Outline.in(attempt)) {
            if (outline.due() || wholePicture) {
                add(outline.x(), outline.y(), outline.due() ? "due" : "later")
                        .getStyle()
                        .setProperty("--colour", "var(--piece-" + outline.letter() + ", var(--ink))");
            }
        }
    }

    private HTMLElement add(int x, int y, String kind) {
        HTMLElement mark = Dom.add(element, "i", "");
        mark.setClassName(kind);
        Dom.setNumber(mark, "--x", x);
        Dom.setNumber(mark, "--y", y);
        return mark;
    }
}

package tromi.bot.coach;

import org.jspecify.annotations.Nullable;
import tromi.bot.attack.TSlots;
import tromi.bot.coach.Reason.Kind;
import tromi.bot.evaluation.Move;
import tromi.bot.strategy.VisibleState;
import tromi.engine.Field;
import tromi.engine.Spin;
import tromi.rules.scoring.TSpins;

/** What a placement gave away in a mode with T-spins and back-to-back. */
final class AttackReasons {
    private AttackReasons() {}

    /** Null if it is none of those things. */
    static @Nullable Reason of(VisibleState visible, Move played, Move better) {
        Field field = visible.position().field();
        Spin ownSpin = played.lines() == 0 ? Spin.NONE : TSpins.of(played.piece(), field);
        Spin otherSpin = better.lines() == 0 ? Spin.NONE : TSpins.of(better.piece(), field);
        if (otherSpin == Spin.T_SPIN && ownSpin != Spin.T_SPIN) {
            return new Reason(Kind.MISSED_T_SPIN);
        }
        if (visible.waitingRows() > 0 && played.lines() == 0 && better.lines() > 1) {
            return new Reason(Kind.MISSED_CANCEL, visible.waitingRows(), "");
        }
        if (ownSpin == Spin.NONE && spoilsASlot(field, played, better)) {
            return new Reason(Kind.SPOILED_T_SLOT);
        }
        boolean breaks = !visible.chain().after(played.lines(), ownSpin).backToBack()
                && visible.chain().after(better.lines(), otherSpin).backToBack();
        return visible.chain().backToBack() && breaks ? new Reason(Kind.BROKE_BACK_TO_BACK) : null;
    }

    private static boolean spoilsASlot(Field field, Move played, Move better) {
        return TSlots.hasDoubleOrBetter(field)
                && !TSlots.hasDoubleOrBetter(played.after().field())
                && TSlots.hasDoubleOrBetter(better.after().field());
    }
}

package tromi.browser.versus;

import java.util.List;
import tromi.browser.audio.Sound;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.versus.Danger;
import tromi.versus.Delivery;
import tromi.versus.MatchSetup;

/** Sounds a match for the people at this screen: their own games, the attacks, and their danger. */
public final class MatchSound {
    private static final double ASIDE = 0.6;

    private final Sound sound;
    private final List<Integer> people;
    private final int[] sincePulse = new int[MatchSetup.MOST_SEATS];

    /** The first of these seats is on the left. */
    public MatchSound(Sound sound, List<Integer> people) {
        this.sound = sound;
        this.people = people;
    }

    public void onFrame(int seat, Game game, int events) {
        Lock lock = game.lastLock();
        if (lock != null && Events.any(events, Events.ATTACKED) && lock.attack().cancelled() > 0) {
            sound.playInMatch((effects, now) -> effects.onCancel(panOf(seat), now));
        }
        if (!people.contains(seat)) {
            return;
        }
        // Between two people, every round's end is a win for someone.
        int silent = Events.LEVEL_CHANGED | Events.FINISHED | (people.size() > 1 ? Events.TOPPED_OUT : Events.NONE);
        sound.onFrame(game, events & ~silent);
        int danger = Danger.of(game);
        if (Danger.isPulseDue(danger, ++sincePulse[seat])) {
            sincePulse[seat] = 0;
            sound.playInMatch((effects, now) -> effects.onDanger((double) danger / Danger.WORST, panOf(seat), now));
        }
    }

    public void onDelivery(Delivery delivery) {
        boolean incoming = !people.contains(delivery.from());
        if (!incoming || people.contains(delivery.to())) {
            sound.playInMatch((effects, now) ->
                    effects.onAttack(delivery.rows(), panOf(delivery.from()), panOf(delivery.to()), incoming, now));
        }
    }

    /** Of a round, and perhaps with it of the match. */
    public void onWin(int seat, boolean ofMatch) {
        if (people.contains(seat)) {
            sound.playInMatch((effects, now) -> effects.onWin(ofMatch, panOf(seat) / 2, now));
        }
    }

    private double panOf(int seat) {
        return people.indexOf(seat) == 0 ? -ASIDE : ASIDE;
    }
}

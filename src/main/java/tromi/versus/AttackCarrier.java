package tromi.versus;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.Recording;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** Carries the attacks of a round whose games are stepped together: at once, or as an online round's log has them. */
final class AttackCarrier {
    private record Flight(Delivery delivery, int frame) {}

    private final List<Recording> sides;
    private final AttackRouter router;
    private final List<List<SentAttack>> sent = new ArrayList<>();
    private final List<Flight> flights = new ArrayList<>();

    AttackCarrier(List<Recording> sides, AttackRouter router) {
        this.sides = sides;
        this.router = router;
        sides.forEach(side -> sent.add(new ArrayList<>()));
    }

    /** What this seat's latest frame sent, if anything. Without a log, it arrives in the next. */
    @Nullable
    Delivery send(int from, int events, @Nullable List<SentAttack> logged) {
        Game game = sides.get(from).game();
        Lock lock = router.attackIn(game, events);
        if (lock == null) {
            return null;
        }
        SentAttack attack = logged == null
                ? new SentAttack(
                        router.targetOf(from, seat -> !sides.get(seat).game().isOver()), game.frames() + 1)
                : nextOf(logged, from);
        sent.get(from).add(attack);
        Delivery delivery = router.send(from, attack.to(), lock);
        if (delivery != null && attack.frame() != SentAttack.NEVER) {
            flights.add(new Flight(delivery, attack.frame()));
        }
        return delivery;
    }

    /** Gives the games what they take in in this frame, which is their next. */
    void deliver(int frame) {
        for (int place = 0; place < flights.size(); place++) {
            if (flights.get(place).frame() == frame) {
                Delivery delivery = flights.remove(place--).delivery();
                sides.get(delivery.to()).receive(delivery.rows(), delivery.gap());
            }
        }
    }

    List<SentAttack> sentBy(int seat) {
        return sent.get(seat);
    }

    private SentAttack nextOf(List<SentAttack> logged, int from) {
        int place = sent.get(from).size();
        SentAttack attack = place < logged.size() ? logged.get(place) : null;
        if (attack == null
                || attack.to() == from
                || (attack.frame() != SentAttack.NEVER
                        && attack.frame() <= sides.get(from).game().frames())) {
            throw new FormatException(Message.of("error.match.attacks"));
        }
        return attack;
    }
}

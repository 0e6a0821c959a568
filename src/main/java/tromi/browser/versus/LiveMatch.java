package tromi.browser.versus;

import java.util.List;
import java.util.stream.IntStream;
import tromi.browser.app.AppContext;
import tromi.play.MatchLoop;
import tromi.play.PlayLoop;
import tromi.play.versus.MatchText;
import tromi.play.versus.Seating;
import tromi.player.settings.Toggle;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.MatchStore;
import tromi.text.Text;
import tromi.versus.Match;
import tromi.versus.Round;

/** A kept match as it is played on a view: it feeds the loop animation frames, sounds it and saves it. */
final class LiveMatch implements MatchLoop.Listener {
    private final AppContext context;
    private final KeptMatch kept;
    private final Match match;
    private final MatchView view;
    private final List<Integer> people;
    private final MatchLoop loop;
    private final MatchSound sound;
    private final RoundDisplay display;

    private MatchControls controls;
    /** Still set after an error in the middle of a frame, which must not be saved. */
    private boolean ticking;

    /** The match is the kept one, played to where it stands. It is not over, and begins paused. */
    LiveMatch(AppContext context, KeptMatch kept, Match match, MatchView view, BotWorkers workers) {
        this.context = context;
        this.kept = kept;
        this.match = match;
        this.view = view;
        people = Seating.people(match.setup());
        loop = new MatchLoop(match, workers, this);
        sound = new MatchSound(context.appearance.sound(), people);
        display = new RoundDisplay(view, match.setup(), isShared() ? Round.NOBODY : people.get(0), rounds -> wins());
        controls = MatchControls.of(context, loop);
    }

    String id() {
        return kept.replay().id();
    }

    Match match() {
        return match;
    }

    MatchLoop loop() {
        return loop;
    }

    MatchControls controls() {
        return controls;
    }

    boolean isShared() {
        return people.size() > 1;
    }

    List<Integer> wins() {
        return IntStream.range(0, match.round().seats()).mapToObj(match::wins).toList();
    }

    /** Starts from the controls that are already down, so that a player can charge DAS before resuming. */
    void resume() {
        context.touch.gestures().reset();
        loop.resume(!isShared() && context.settings.isOn(Toggle.DOUBLE_TAP));
        if (kept.replay().takenOver()) {
            loop.setHandling(people.get(0), context.settings.handling());
        }
        controls = MatchControls.of(context, loop);
        context.heldControls().forEach(control -> controls.press(control, 0));
    }

    /** Says whether it was running and undecided. */
    boolean pause() {
        boolean paused = loop.pause();
        if (paused && !ticking) {
            save();
        }
        return paused;
    }

    void giveUp(int seat) {
        loop.giveUp(seat);
        save();
    }

    void tick(double now) {
        ticking = true;
        loop.tick(now);
        ticking = false;
        view.draw();
        if (loop.isStruggling()) {
            context.appearance.freezeLandscape();
        }
    }

    @Override
    public void onRound(Round round, int number) {
        display.onRound(round, number);
        if (round.frames() == 0 && match.setup().firstTo() > 1) {
            people.forEach(seat -> view.showBanner(seat, Text.of("versus.round", "number", number + 1)));
        }
    }

    @Override
    public void onBeat(int beat) {
        context.appearance.sound().onBeat(beat);
        for (int seat : people) {
            view.showCount(seat, beat);
            if (beat == 0) {
                view.showBanner(seat, "");
            }
        }
    }

    @Override
    public void onFrame(Round round) {
        display.onFrame(round);
        if (loop.phase() == PlayLoop.Phase.PLAYING) {
            for (int seat = 0; seat < round.seats(); seat++) {
                sound.onFrame(seat, round.game(seat), round.events(seat));
            }
            round.deliveries().forEach(sound::onDelivery);
        }
        if (!isShared()) {
            context.touch.onFrame(round.game(people.get(0)), round.events(people.get(0)));
        }
    }

    @Override
    public void onRoundOver(Round round) {
        save();
        display.onRoundOver(round);
        sound.onWin(round.winner(), match.isOver());
        context.notices.announce(MatchText.outcome(match.setup(), round.winner()) + " " + MatchText.score(wins()));
    }

    private void save() {
        new MatchStore(context.saves).update(kept, match);
    }
}

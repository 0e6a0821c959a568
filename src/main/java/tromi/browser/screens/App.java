package tromi.browser.screens;

import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import tromi.browser.audio.Sound;
import tromi.browser.backdrop.Backdrop;
import tromi.browser.input.Keyboard;
import tromi.play.Round;
import tromi.play.words.VerdictWords;
import tromi.player.Host;
import tromi.player.Player;
import tromi.player.Roster;
import tromi.player.grade.Verdict;
import tromi.player.store.Archive;
import tromi.rules.Mode;

/** The way from screen to screen. */
public final class App {
    private final Roster roster;
    private final Router router = new Router();
    private final Notices notices;
    private final TitleScreen title;
    private final NameScreen nameEntry;
    private final PlayScreen play;
    private final PauseScreen pause;
    private final ResultsScreen results;
    private final HelpScreen help;
    private final Host host;
    private final Backdrop backdrop = new Backdrop();
    private final Sound sound = new Sound();

    public App(Host host, Archive archive) {
        this.host = host;
        roster = new Roster(archive, host);
        notices = new Notices(archive);
        title = new TitleScreen(this, roster);
        nameEntry = new NameScreen(this, roster);
        play = new PlayScreen(this, backdrop, sound);
        pause = new PauseScreen(this);
        results = new ResultsScreen(this);
        help = new HelpScreen();
    }

    public void open() {
        new Keyboard(router);
        for (String gesture : List.of("keydown", "pointerdown", "pointerup")) {
            Window.current().addEventListener(gesture, (Event event) -> sound.onGesture(), true);
        }
        Window.current().addEventListener("storage", (Event event) -> {
            roster.refresh();
            router.onSavesChanged();
        });
        showTitle();
    }

    void showTitle() {
        backdrop.show(0);
        sound.setLevel(0);
        show(title);
    }

    void showHelp(Screen returnTo) {
        help.returnBy(() -> show(returnTo));
        show(help);
    }

    void changePlayer() {
        nameEntry.prepare("Continue", this::showTitle);
        show(nameEntry);
    }

    /** Starts a game, after asking for a name if there is none yet. */
    void play(Mode mode) {
        Player player = roster.current();
        if (player == null) {
            nameEntry.prepare("Play", () -> play(mode));
            show(nameEntry);
            return;
        }
        play.begin(new Round(roster, player, mode, host.entropy() >>> 1, play));
        setPaused(false);
        show(play);
    }

    void showPause(Round round) {
        setPaused(true);
        pause.prepare(round);
        show(pause);
    }

    void resume(Round round) {
        round.sitting().resume();
        setPaused(false);
        show(play);
    }

    void giveUp(Round round) {
        round.sitting().giveUp();
        showResults(round);
    }

    void restart(Round round) {
        round.sitting().giveUp();
        play(round.mode());
        Verdict verdict = round.outcome().verdict();
        if (verdict.counted()) {
            play.announce("Last game: " + VerdictWords.headline(verdict));
        }
    }

    void showResults(Round round) {
        setPaused(false);
        if (round.outcome().verdict().isPromotion()) {
            sound.onPromotion();
        }
        results.prepare(round);
        show(results);
    }

    private void setPaused(boolean paused) {
        backdrop.setMoving(!paused);
        sound.setPaused(paused);
    }

    private void show(Screen screen) {
        notices.update();
        router.show(screen);
    }
}

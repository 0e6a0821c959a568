package tromi.browser.screens;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tromi.browser.bridge.Watcher;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.embed.HostPage;
import tromi.browser.input.Inputs;
import tromi.browser.storage.LocalStore;
import tromi.play.Round;
import tromi.play.Sitting;
import tromi.play.embed.Conversation;
import tromi.play.embed.Launch;
import tromi.play.words.VerdictWords;
import tromi.player.Host;
import tromi.player.Player;
import tromi.player.Roster;
import tromi.player.Unfinished;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;
import tromi.replay.Help;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;

/** The course of games: starting, pausing, taking up again and ending them, each on its screen. */
final class Rounds implements Conversation.Table {
    /** How a game was started, and so how it starts again. */
    private record Start(
            Supplier<Recording> recording, @Nullable Watcher watcher, boolean arranged) {
        Start(Supplier<Recording> recording, @Nullable Watcher watcher) {
            this(recording, watcher, false);
        }
    }

    private record Screens(Aids aids, PlayScreen play, PauseScreen pause, ResultsScreen results) {}

    private final App app;
    private final Host host;
    private final Roster roster;
    private final Settings settings;
    private final Ambience ambience;
    private final Launch launch;
    private final Conversation conversation;
    private final Supplier<Screens> furnishing;
    private @Nullable Screens screens;
    private @Nullable Start start;
    private @Nullable Round round;
    private int begun;
    /** Only its player may set a saved game going: left to run, it would end as a stored loss. */
    private boolean awaitsPlayer;
    /** Firefox asks the player, so this waits for a result that is worth the question. */
    private boolean askedToKeep;

    Rounds(App app, Host host, Roster roster, Settings settings, Ambience ambience, Inputs inputs, Router router) {
        this.app = app;
        this.host = host;
        this.roster = roster;
        this.settings = settings;
        this.ambience = ambience;
        launch = app.launch();
        conversation = new Conversation(launch, this, HostPage::post);
        furnishing = () -> {
            Aids aids = new Aids(app, app.legend(), this::undo);
            return new Screens(
                    aids,
                    new PlayScreen(this, aids, settings, ambience, inputs, router::heldControls),
                    new PauseScreen(app, this, settings, app.legend()),
                    new ResultsScreen(app, this));
        };
    }

    /** They are furnished for the first game, so that the title need not wait for them. */
    private Screens screens() {
        if (screens == null) {
            screens = furnishing.get();
        }
        return screens;
    }

    Conversation conversation() {
        return conversation;
    }

    @Override
    public @Nullable Round round() {
        return round;
    }

    @Override
    public void start(Mode mode, int seed) {
        if (round != null) {
            round.pause();
        }
        app.startFromTitle();
        play(mode, seed, true, roster.current());
    }

    @Override
    public void setPaused(boolean paused) {
        if (paused) {
            suspend();
        } else if (round != null && round.sitting().phase() == Sitting.Phase.PAUSED && !awaitsPlayer) {
            resume(round);
        }
    }

    @Override
    public boolean isPaused() {
        return round != null && (round.sitting().phase() == Sitting.Phase.PAUSED || PlayScreen.waits(round));
    }

    @Override
    public void setMuted(boolean muted) {
        settings.muteForVisit(muted);
    }

    /** For when a host speaks, and when the keyboard comes or goes. */
    void wake() {
        if (round != null) {
            screens().play().wake();
        }
    }

    /** How many games have been on the screen. */
    int begun() {
        return begun;
    }

    /** Whether a game is on the screen or paused behind a menu. */
    boolean isUnderWay() {
        return round != null && round.sitting().phase() != Sitting.Phase.OVER;
    }

    void play(Mode mode, Player player) {
        play(mode, launch.seed(), launch.seed() != Launch.NO_SEED, player);
    }

    /** A game of the mode that the player left unfinished comes first, so leaving one dodges nothing. */
    private void play(Mode mode, int seed, boolean arranged, @Nullable Player player) {
        if (player == null
                || seed != Launch.NO_SEED
                || !takeUp(roster.unfinished().latest(player, mode))) {
            begin(new Start(fresh(mode, seed), null, arranged), player);
        }
    }

    void practise(Mode mode, Player player) {
        Supplier<Recording> practice = () -> {
            Recording recording = fresh(mode).get();
            recording.note(Help.PRACTICE);
            return recording;
        };
        begin(new Start(practice, null), player);
    }

    void tryOut(Mode mode) {
        begin(new Start(fresh(mode), null), null);
    }

    void playOn(Replay replay, @Nullable Watcher watcher, Player player) {
        begin(new Start(() -> Recording.after(replay, host.newId()), watcher), player);
    }

    void playAgain() {
        begin(Objects.requireNonNull(start), Objects.requireNonNull(round).owner());
    }

    /** Shows a saved game, paused, and says whether there was one. */
    boolean takeUp(Unfinished.@Nullable Saved saved) {
        if (saved != null) {
            Setup setup = saved.replay().setup();
            Supplier<Recording> again =
                    setup.isRanked() ? fresh(setup.mode()) : () -> new Recording(host.newId(), setup);
            Round taken = open(
                    new Start(again, null),
                    saved.player(),
                    Recording.after(saved.replay(), saved.replay().id()));
            taken.sitting().pause();
            awaitsPlayer = true;
            showPause(taken);
            conversation.onStart(taken);
        }
        return saved != null;
    }

    void showPause(Round paused) {
        ambience.setPaused(true);
        screens().pause().prepare(paused);
        app.show(screens().pause());
    }

    void resume(Round paused) {
        if (isCurrent(paused)) {
            paused.sitting().resume();
            showPlay();
        }
    }

    /** The game stays saved. */
    void leaveForLater() {
        round = null;
        app.goHome();
    }

    /** Lets go of the game without saving it, as it may be in the middle of a frame. Its last save stays. */
    @Nullable
    Round abandon() {
        Round abandoned = isUnderWay() ? round : null;
        round = null;
        if (screens != null) {
            screens.play().drop();
        }
        return abandoned;
    }

    void giveUp(Round paused) {
        if (paused.isTrial()) {
            leaveForLater();
        } else if (isCurrent(paused)) {
            paused.sitting().giveUp();
            prepareResults(paused);
            showResults();
        }
    }

    void restart(Round ended) {
        if (ended.sitting().phase() != Sitting.Phase.PAUSED || isCurrent(ended)) {
            ended.sitting().giveUp();
            playAgain();
            if (!ended.isGraded()) {
                Objects.requireNonNull(round).sitting().hurry();
            }
            if (ended.isGraded() && ended.outcome().verdict().counted()) {
                screens()
                        .play()
                        .announce("Last game: "
                                + VerdictWords.headline(ended.outcome().verdict()));
            }
        }
    }

    /** Writing the results and laying them out are each enough for one task. */
    void leaveForResults(Round ended) {
        inNextTask(ended, () -> prepareResults(ended));
        inNextTask(ended, () -> {
            if (!screens().play().element().isHidden()) {
                showResults();
            }
        });
    }

    /** Unless a restart, an undo or a fault has put the round away by then. */
    private void inNextTask(Round current, Runnable work) {
        Window.setTimeout(
                () -> {
                    if (round == current) {
                        work.run();
                    }
                },
                0);
    }

    private void prepareResults(Round ended) {
        ambience.setPaused(false);
        if (ended.isGraded() && ended.outcome().verdict().isPromotion()) {
            ambience.sound().onPromotion();
        }
        screens().results().prepare(ended, app.wayBack(), host.now());
        Watcher watcher = Objects.requireNonNull(start).watcher();
        Dom.setClass(Dom.byId("results-best"), "hint", watcher == null);
        if (watcher != null) {
            Dom.setText("results-best", watcher.outcome());
        }
        if (!askedToKeep && ended.isKept() && ended.game().placed() > 0) {
            askedToKeep = true;
            LocalStore.askToKeep();
        }
    }

    private void showResults() {
        app.show(screens().results());
    }

    /** Says whether the control is for hints or undo, and this game has them. */
    boolean useAid(String control) {
        return screens().aids().use(settings.bindings().actionOf(control));
    }

    boolean isRestart(String control) {
        return settings.bindings().actionOf(control) == Action.RESTART;
    }

    /** The page is closing. */
    void suspend() {
        if (round != null) {
            screens().play().onBack();
        }
    }

    private void undo() {
        Round last = Objects.requireNonNull(round);
        Recording earlier = last.sitting().phase() != Sitting.Phase.PAUSED || isCurrent(last) ? last.undo() : null;
        if (earlier != null) {
            open(Objects.requireNonNull(start), last.player(), earlier)
                    .sitting()
                    .hurry();
            showPlay();
        }
    }

    /** While a game was paused here, another tab may have played on or ended it. If so, this tab follows. */
    private boolean isCurrent(Round paused) {
        if (!paused.isKept()
                || paused.game().placed() == 0
                || !paused.recording().fitsAFile()) {
            return true;
        }
        roster.refresh();
        String id = paused.recording().id();
        Unfinished.Saved saved = roster.unfinished().withId(id);
        if (saved != null && saved.replay().tape().frames() > paused.game().frames()) {
            takeUp(saved);
            app.tell("This game went on in another tab. Here it is as you left it there.");
            return false;
        }
        if (roster.hasRecord(id)) {
            leaveForLater();
            app.tell("That game has ended in another tab.");
            return false;
        }
        return true;
    }

    private Supplier<Recording> fresh(Mode mode) {
        return fresh(mode, launch.seed());
    }

    private Supplier<Recording> fresh(Mode mode, int seed) {
        boolean random = seed == Launch.NO_SEED;
        SeedSource source = random ? SeedSource.RANDOM : SeedSource.CHOSEN;
        return () -> new Recording(
                host.newId(), Setup.fresh(mode, random ? host.entropy() >>> 1 : seed, source, settings.handling()));
    }

    private void begin(Start next, @Nullable Player player) {
        Round opened = open(next, player, next.recording().get());
        showPlay();
        conversation.onStart(opened);
    }

    private Round open(Start next, @Nullable Player player, Recording recording) {
        Watcher former = start == null ? null : start.watcher();
        if (former != null && former != next.watcher()) {
            former.onDismissed();
        }
        begun++;
        start = next;
        Round opened = new Round(roster, player, recording, screens().play());
        round = opened;
        if (next.arranged()) {
            opened.markArranged();
        }
        opened.saveLocksBy(save -> inNextTask(opened, save));
        if (Focus.isFramed()) {
            opened.onGameOver(() -> conversation.onGameOver(opened, host.now()));
        }
        app.legend().fill(Dom.byId("invitation-keys"), opened.game().rules().controls(), Action.PAUSE);
        // A game that is watched is a race.
        screens().aids().begin(opened.isPractice() && next.watcher() == null ? opened : null);
        screens().play().begin(opened, next.watcher());
        return opened;
    }

    private void showPlay() {
        awaitsPlayer = false;
        ambience.setPaused(false);
        app.show(screens().play());
    }
}

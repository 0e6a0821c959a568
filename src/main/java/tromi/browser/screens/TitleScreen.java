package tromi.browser.screens;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.play.embed.Launch;
import tromi.player.Player;
import tromi.player.Roster;
import tromi.player.Unfinished;
import tromi.replay.Setup;
import tromi.rules.Modes;

/** The front door: play, and the keys. */
final class TitleScreen extends Screen {
    private final Roster roster;
    private final Launch launch;

    TitleScreen(App app, Roster roster) {
        super("title");
        this.roster = roster;
        launch = app.launch();
        if (launch.namesAGame()) {
            String seed = launch.seed() == Launch.NO_SEED ? "" : ", seed " + launch.seed();
            Dom.setText("title-tagline", launch.mode().name() + seed);
        }
        Dom.onClick("title-play", () -> app.play(launch.mode(), this));
        Dom.onClick("title-continue", app::takeUpLatest);
        Dom.onClick("title-training", () -> app.play(Modes.TRAINING, this));
        Dom.onClick("title-player", app::changePlayer);
        Dom.onClick("title-help", () -> app.showHelp(this));
        Dom.onClick("title-settings", () -> app.showSettings(this));
    }

    @Override
    HTMLElement onShow() {
        showPlayer();
        return Dom.byId("title-play");
    }

    @Override
    void onSavesChanged() {
        showPlayer();
    }

    @Override
    void onBack() {
        Focus.moveTo(Dom.byId("title-play"));
    }

    private void showPlayer() {
        Player player = roster.current();
        showSavedGames(player);
        Dom.byId("title-who").setHidden(player == null);
        Dom.byId("title-player").setHidden(player == null);
        if (player != null) {
            Dom.setText("title-name", player.name());
            StandingView.show(Dom.byId("title-standing"), player.standing());
        }
    }

    /** The first button takes up a saved game of its mode, so it must not promise a new one. */
    private void showSavedGames(@Nullable Player player) {
        Unfinished.Saved latest = roster.unfinished().ofCurrentPlayer();
        Unfinished.Saved behindPlay = player == null || launch.seed() != Launch.NO_SEED
                ? null
                : roster.unfinished().latest(player, launch.mode());
        Dom.setText("title-play-word", behindPlay == null ? "Play" : "Continue");
        boolean another = latest != null
                && (behindPlay == null
                        || !behindPlay.replay().id().equals(latest.replay().id()));
        Dom.byId("title-continue").setHidden(!another);
        if (latest != null) {
            Setup setup = latest.replay().setup();
            Dom.setText("title-continue", "Continue " + setup.mode().name() + (setup.isRanked() ? "" : ", unranked"));
        }
    }
}

package tromi.browser.app;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import tromi.art.theme.BuiltInThemes;
import tromi.art.theme.Theme;
import tromi.browser.audio.Sound;
import tromi.browser.backdrop.Backdrop;
import tromi.browser.board.Look;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.engine.Game;
import tromi.play.Milestones;
import tromi.player.settings.Amount;
import tromi.player.settings.Settings;
import tromi.player.settings.Toggle;
import tromi.player.store.DocumentStore;
import tromi.player.themes.ThemeChoice;
import tromi.rules.config.ModeConfig;

/** Keeps the landscape, the sound and the page's style in step with the game, the settings and the theme. */
public final class Appearance {
    private static final String REDUCED_MOTION = "(prefers-reduced-motion: reduce)";
    private static final String MORE_CONTRAST = "(prefers-contrast: more)";

    private final Settings settings;
    private final DocumentStore documents;
    private final Backdrop backdrop = new Backdrop();
    private final Sound sound = new Sound();
    private Theme theme = BuiltInThemes.DEFAULT;
    private @Nullable Theme preview;

    /** The built-in theme that the address names, until the player chooses for themselves. */
    private @Nullable Theme fromUrl;

    private boolean paused;
    private boolean tooSlowToMove;

    Appearance(Settings settings, DocumentStore documents, String urlThemeId) {
        fromUrl = BuiltInThemes.find(urlThemeId);
        this.settings = settings;
        this.documents = documents;
        // The settings are refreshed whenever anything is saved elsewhere.
        settings.follow(this::applyTheme);
        settings.follow(this::applySettings);
        applyDensity();
        Display.onChange(Appearance::applyDensity);
        Display.onMatchChange(REDUCED_MOTION, settings::refresh);
        Display.onMatchChange(MORE_CONTRAST, settings::refresh);
        // A touch counts as a gesture when it ends, a mouse button when it goes down, and a pad's button as a click.
        for (String gesture : List.of("keydown", "pointerdown", "pointerup", "click")) {
            Window.current().addEventListener(gesture, (Event event) -> onGesture(event), true);
        }
    }

    static boolean isAskedForBySystem(Toggle toggle) {
        return (toggle == Toggle.REDUCED_MOTION && Display.matches(REDUCED_MOTION))
                || (toggle == Toggle.HIGH_CONTRAST && Display.matches(MORE_CONTRAST));
    }

    public Sound sound() {
        return sound;
    }

    public Look look() {
        return Look.of(settings, theme);
    }

    /** Shows this theme in place of the chosen one, until it is called with null. Nothing is stored. */
    public void previewTheme(@Nullable Theme other) {
        preview = other;
        applyTheme();
    }

    public void dropUrlTheme() {
        fromUrl = null;
        applyTheme();
    }

    /** Changes the music too. */
    public void showLandscape(int landscape) {
        backdrop.show(landscape);
        sound.setLevel(landscape);
    }

    public void showLandscapeOf(ModeConfig config, Game game) {
        showLandscape(Milestones.landscapeAt(config, Milestones.at(config, game.level())));
    }

    /** Quietens the music, and stills the landscape. */
    public void setPaused(boolean nowPaused) {
        paused = nowPaused;
        sound.setPaused(paused);
        moveOrRest();
    }

    /** For the rest of the visit: without a graphics card, moving it can take all of a frame's time. */
    public void freezeLandscape() {
        tooSlowToMove = true;
        backdrop.setMoving(false);
    }

    /** Someone who tabs through an embedding page has asked for no sound. */
    private void onGesture(Event event) {
        String key = JSObjects.hasProperty(event, "key") ? ((KeyboardEvent) event).getKey() : "";
        boolean passing = Focus.isAway() || (Focus.isFramed() && (key.equals("Tab") || key.equals("Shift")));
        if (!passing || event.getType().equals("click")) {
            sound.onGesture();
        }
    }

    private static void applyDensity() {
        Dom.setNumber(Dom.root(), "--density", Display.density());
    }

    private void applyTheme() {
        Theme override = preview != null ? preview : fromUrl;
        theme = override != null ? override : ThemeChoice.in(documents).theme();
        ThemeStyle.apply(theme);
        backdrop.setPicture(theme.backdropStyle().picture());
    }

    private void applySettings() {
        sound.setVolumes(settings.get(Amount.MUSIC), settings.get(Amount.EFFECTS));
        sound.setMuted(settings.isOn(Toggle.MUTED));
        sound.setNextPieceCue(settings.isOn(Toggle.NEXT_PIECE_CUE));
        Dom.setClass(Dom.root(), "high-contrast", settings.isOn(Toggle.HIGH_CONTRAST));
        Dom.setClass(Dom.root(), "reduced-motion", settings.isOn(Toggle.REDUCED_MOTION));
        moveOrRest();
    }

    private void moveOrRest() {
        backdrop.setMoving(!paused && !tooSlowToMove && !settings.isOn(Toggle.REDUCED_MOTION));
    }
}

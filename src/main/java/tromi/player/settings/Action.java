package tromi.player.settings;

import tromi.engine.Buttons;
import tromi.engine.Controls;

/** What a control can be bound to. */
public enum Action {
    LEFT("left", "Move left", Buttons.LEFT),
    RIGHT("right", "Move right", Buttons.RIGHT),
    DOWN("down", "Drop", Buttons.DOWN),
    TURN_LEFT("turnLeft", "Turn left", Buttons.COUNTER_CLOCKWISE),
    TURN_RIGHT("turnRight", "Turn right", Buttons.CLOCKWISE),
    HALF_TURN("halfTurn", "Half turn", Buttons.HALF_TURN),
    HARD_DROP("hardDrop", "Hard drop", Buttons.HARD_DROP),
    HOLD("hold", "Hold", Buttons.HOLD),
    HINT("hint", "Hints", Buttons.NONE),
    UNDO("undo", "Undo", Buttons.NONE),
    RESTART("restart", "Restart", Buttons.NONE),
    PAUSE("pause", "Pause", Buttons.NONE),
    MUTE("mute", "Mute", Buttons.NONE);

    private final String id;
    private final String label;
    private final int buttons;

    Action(String id, String label, int buttons) {
        this.id = id;
        this.label = label;
        this.buttons = buttons;
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /** Whether a game can be played without it. */
    public boolean isOptional() {
        return !Buttons.any(buttons, Buttons.BASIC) && this != PAUSE;
    }

    /** Whether it does anything in a mode with these controls. */
    public boolean isIn(Controls controls) {
        return buttons == Buttons.NONE || Buttons.any(buttons, controls.buttons());
    }

    /** The engine's buttons for it: none, one, or the two of a turn. */
    public int buttons() {
        return buttons;
    }
}

package tromi.play.input;

/** What a control means in a menu. These cannot be rebound, so no binding can lock a player out. */
public enum MenuCommand {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CONFIRM,
    /** A pad's Start button: it confirms, or goes on with whatever the screen is for. */
    START,
    BACK,
    NONE;

    public static MenuCommand of(String control) {
        return switch (control) {
            case "ArrowUp", PadReader.UP -> UP;
            case "ArrowDown", PadReader.DOWN -> DOWN;
            case "ArrowLeft", PadReader.LEFT -> LEFT;
            case "ArrowRight", PadReader.RIGHT -> RIGHT;
            case "Enter", "NumpadEnter", "Pad0" -> CONFIRM;
            case "Pad9" -> START;
            case "Escape", "Pad1" -> BACK;
            default -> NONE;
        };
    }

    /** Whether it sends a form, given whether the focus is in its text box. */
    public boolean submits(boolean inBox) {
        return this == START || (this == CONFIRM && inBox);
    }
}

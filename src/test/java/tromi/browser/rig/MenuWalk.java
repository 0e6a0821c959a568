package tromi.browser.rig;

import java.util.List;

/** Walks a screen with the four directions, which keys and a gamepad share. */
public final class MenuWalk {
    /**
     * Sideways, a slider takes the press. So does a text box, but not from a gamepad. Up and down may scroll before they move. A gamepad
     * needs neither the box beside a slider nor the touch buttons.
     */
    private static final String UNREACHED = """
            const screen = document.querySelector('.screen:not([hidden])');
            const controls = [...screen.querySelectorAll('button, input, a[href], [role=button], summary, select')]
                .filter(control => control.offsetWidth > 0 && !control.matches('.typed input, .number [type=text], .thumb *'));
            const first = document.activeElement, reached = new Set([first]);
            const press = code => ['keydown', 'keyup'].forEach(type =>
                document.activeElement.dispatchEvent(new KeyboardEvent(type, {code, key: code, bubbles: true, cancelable: true})));
            for (const from of reached) {
              const type = from.getAttribute('type');
              if (type === 'text') from.type = 'url'; // Which the page does not take for a box that is being typed in.
              for (const code of type === 'range' ? ['ArrowUp', 'ArrowDown'] : ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
                from.focus();
                for (let tries = /Up|Down/.test(code) ? 40 : 1; tries > 0 && document.activeElement === from; tries--) press(code);
                reached.add(document.activeElement);
              }
              if (type === 'text') from.type = type;
              if (controls.every(control => reached.has(control))) break;
            }
            first.focus();
            return controls.filter(control => !reached.has(control) && control.offsetWidth > 0)
                .map(control => `${screen.id}: "${(control.ariaLabel || control.dataset.ref || control.textContent).trim().slice(0, 24)}" is out of a gamepad's reach`);
            """;

    private MenuWalk() {}

    /** The controls that no walk from the first one comes to. */
    public static List<?> unreached(Tab tab) {
        return (List<?>) tab.run(UNREACHED);
    }
}

package tromi.browser.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/** A fresh tab, driven as a person would: keys go through the browser's own input pipeline. */
public final class Tab implements AutoCloseable {
    /** The selector of the stack of the game on show. */
    public static final String FIELD = ".screen:not([hidden]) .table > .well [data-ref=stack]";

    private static final Map<String, Integer> KEY_CODES = Map.ofEntries(
            Map.entry("Tab", 9),
            Map.entry("Enter", 13),
            Map.entry("Escape", 27),
            Map.entry("Space", 32),
            Map.entry("PageDown", 34),
            Map.entry("End", 35),
            Map.entry("ArrowLeft", 37),
            Map.entry("ArrowUp", 38),
            Map.entry("ArrowRight", 39),
            Map.entry("ArrowDown", 40));

    private static final int MOST_ARROW_PRESSES = 200;

    private final ChromeDriver driver = Chromium.driver();
    private final String opener = driver.getWindowHandle();

    private final String handle;
    private boolean touchScreen;

    public Tab() {
        handle = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        resize(1280, 720, 1);
    }

    /** Where several are open, calls go to the one that was opened or activated last, outside any frame. */
    public void activate() {
        driver.switchTo().window(handle);
    }

    public void dropFile(String text) {
        bring("drop", text, true);
    }

    public void pasteFile(String text) {
        bring("paste", text, true);
    }

    public void pasteText(String text) {
        bring("paste", text, false);
    }

    /** No driver can reach the system's clipboard or drag from its desktop, so this sends the event that would come. */
    private void bring(String type, String text, boolean asFile) {
        run("""
                const [type, text, asFile] = arguments, data = new DataTransfer();
                asFile ? data.items.add(new File([text], 'brought.json')) : data.setData('text/plain', text);
                const init = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
                document.activeElement.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
                """, type, text, asFile);
    }

    public void resize(int width, int height, double density) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", touchScreen));
    }

    public void becomeTouchScreen() {
        touchScreen = true;
        command("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
    }

    /** Sets one of the system's preferences, as a media feature. */
    public void emulate(String feature, String value) {
        command("Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", feature, "value", value))));
    }

    /** Runs a script in every page from now on, before the page's own. */
    public void beforeEachPage(String script) {
        command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    public void open(String address) {
        driver.get(address);
        screen();
    }

    public void reload() {
        driver.navigate().refresh();
        screen();
    }

    public void enterFrame() {
        driver.switchTo().frame(0);
    }

    /** A new tab gets the focus with its first click. If that is in a frame, the page around may end up with it. */
    public void wakeByClicking(String selector) {
        click(selector);
        await("the focus", () -> (Boolean) run("return document.hasFocus()"));
    }

    public void leaveFrame() {
        driver.switchTo().defaultContent();
    }

    public Map<String, Object> command(String name, Map<String, Object> parameters) {
        return driver.executeCdpCommand(name, parameters);
    }

    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    public double number(String expression) {
        return ((Number) run("return " + expression)).doubleValue();
    }

    public WebElement element(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text that a person sees there: none, if it is hidden. */
    public String text(String selector) {
        // The driver's own way takes four times as long.
        String text = (String) run("""
                const found = document.querySelector(arguments[0]);
                return found && (found.checkVisibility({visibilityProperty: true}) ? found.innerText : '');
                """, selector);
        assertThat(text).as(selector).isNotNull();
        return text.replaceAll("[ \\t\u00A0]+", " ")
                .replaceAll(" ?\n\\s*", "\n")
                .trim();
    }

    /** What a screen reader calls it. */
    public String spokenName(String selector) {
        return use(selector, WebElement::getAccessibleName);
    }

    /** The page may rebuild an element just after it was found, as when the last page's storage events reach it. */
    private <T> T use(String selector, Function<WebElement, T> action) {
        try {
            return action.apply(element(selector));
        } catch (StaleElementReferenceException rebuilt) {
            return action.apply(element(selector));
        }
    }

    public void click(String selector) {
        use(selector, found -> {
            found.click();
            return found;
        });
    }

    /** The first that is showing. A name that ends in * is the start of one. */
    public WebElement find(String role, String name) {
        List<?> found = (List<?>) run(Roles.FIND, role, name);
        if (found.isEmpty()) {
            throw new AssertionError(
                    "The screen " + screen() + " shows no " + role + " called " + name + ":\n" + text("body"));
        }
        return (WebElement) found.get(0);
    }

    public boolean shows(String role, String name) {
        return !((List<?>) run(Roles.FIND, role, name)).isEmpty();
    }

    public void clickButton(String... names) {
        for (String name : names) {
            find("button", name).click();
            screen();
        }
    }

    /** Presses a button that asks first, and then the one that confirms. */
    public void clickAndConfirm(String name, String confirmation) {
        clickButton(name);
        afterAPause(() -> clickButton(confirmation));
    }

    /** Does something as if a second had passed, too long for a double click. */
    public void afterAPause(Runnable action) {
        run("const now = window.unshifted = performance.now; performance.now = () => now.call(performance) + 1000");
        action.run();
        run("performance.now = unshifted");
    }

    public void flipSwitch(String name) {
        find("switch", name).click();
    }

    /** Gives a control the focus, to go on from there with keys. */
    public void focus(String role, String name) {
        run("arguments[0].focus()", find(role, name));
    }

    /** The name of what has the focus, as {@link #find} takes it. */
    public String focused() {
        return (String) run(Roles.NAME_OF + "return nameOf(document.activeElement)");
    }

    /** The selector of an element of the screen on show, by its {@code data-ref}. For reading it, not for getting about. */
    public static String part(String ref) {
        return ".screen:not([hidden]) [data-ref='" + ref + "']";
    }

    /** The selector of one of the figures beside the field. */
    public static String figure(String stat) {
        return part(stat) + " span";
    }

    /** Presses arrow keys until this control has the focus, and then Enter. */
    public void chooseByKeys(String name) {
        for (int presses = 0;
                !(name.endsWith("*")
                        ? focused().startsWith(name.replace("*", ""))
                        : focused().equals(name));
                presses++) {
            if (presses == MOST_ARROW_PRESSES) {
                throw new AssertionError("The arrow keys do not reach " + name + " on " + screen());
            }
            // Along each row, which wraps round, and then down.
            press(presses % 7 == 6 ? "ArrowDown" : "ArrowRight");
        }
        press("Enter");
    }

    /** Types an address such as {@code #/modes}, which keeps the page, and waits until the page has followed it. */
    public void goTo(String fragment) {
        run("""
        return new Promise(done => {
          addEventListener('hashchange', () => done(), {once: true});
          location.hash === arguments[0] ? done() : location.hash = arguments[0];
        })
        """, fragment);
        screen();
    }

    /** The browser's Back. */
    public void back() {
        moveInHistory(-1);
    }

    public void forward() {
        moveInHistory(1);
    }

    private void moveInHistory(int steps) {
        run(
                "return new Promise(done => { addEventListener('popstate', () => done(), {once: true}); history.go(arguments[0]); })",
                steps);
        screen();
    }

    /** The browser's history follows the screen a moment later. */
    public void awaitAddress(String pattern) {
        await("the address " + pattern, () -> ((String) run("return location.hash")).matches(pattern));
    }

    public void awaitScreen(String id) {
        await("the screen " + id, () -> id.equals(screen()));
    }

    /** Waits while a screen fetches its replay, and none is showing. */
    public String screen() {
        return (String) run("""
                return new Promise(function look(done) {
                  const id = document.querySelector('.screen:not([hidden])')?.id;
                  id || !document.querySelector('#screens > .screen') ? done(id) : setTimeout(look, 2, done);
                })""");
    }

    /** The replays in this origin's IndexedDB, by their games' ids. */
    public Map<?, ?> storedReplays() {
        return (Map<?, ?>) run("""
                return indexedDB.databases().then(all => !all.length ? {} : new Promise(done => {
                  indexedDB.open('tromi').onsuccess = ({target: {result: database}}) => {
                    const store = database.transaction('replays').objectStore('replays');
                    const keys = store.getAllKeys();
                    store.getAll().onsuccess = ({target}) =>
                        done(Object.fromEntries(keys.result.map((key, place) => [key, target.result[place]])));
                    database.close();
                  };
                }))""");
    }

    /** From now on, pages keep what they would download, for {@link #downloaded}, and open no file chooser. */
    public void catchDownloads() {
        beforeEachPage("""
                const makeAddress = URL.createObjectURL;
                URL.createObjectURL = blob => makeAddress(window.lastBlob = blob);
                HTMLAnchorElement.prototype.click = () => { window.download = lastBlob; };
                HTMLInputElement.prototype.click = () => {};
                """);
    }

    public String downloaded() {
        await("a download", () -> (Boolean) run("return !!window.download"));
        return (String) run("""
                const file = download;
                window.download = null;
                return file.arrayBuffer().then(bytes => new TextDecoder('utf-8', {ignoreBOM: true}).decode(bytes));
                """);
    }

    /** Types into whatever has the focus, in any script. */
    public void type(String text) {
        text.codePoints().mapToObj(Character::toString).forEach(character -> {
            command("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", character, "text", character));
            command("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", character));
        });
    }

    public void press(String... codes) {
        for (String code : codes) {
            keyDown(code);
            keyUp(code);
        }
    }

    public void keyDown(String code) {
        key("keyDown", code, Map.of());
    }

    public void keyUp(String code) {
        key("keyUp", code, Map.of());
    }

    /** A key event, with anything else that the DevTools protocol can say of it. */
    public void key(String type, String code, Map<String, Object> extras) {
        String letter = code.startsWith("Key") ? code.substring(3) : "";
        Map<String, Object> event = new HashMap<>(Map.of("type", type, "code", code));
        event.put("key", code.equals("Space") ? " " : letter.isEmpty() ? code : letter.toLowerCase(Locale.ROOT));
        event.put("windowsVirtualKeyCode", letter.isEmpty() ? KEY_CODES.getOrDefault(code, 0) : letter.charAt(0));
        if (type.equals("keyDown") && code.equals("Enter")) {
            event.put("text", "\r");
        }
        event.putAll(extras);
        command("Input.dispatchKeyEvent", event);
    }

    public void await(String what, BooleanSupplier condition) {
        try {
            Patience.await(what, condition);
        } catch (AssertionError e) {
            Object state = run("return [document.documentElement.className, document.hasFocus()]");
            throw new AssertionError("On the screen " + screen() + ", with the classes and focus " + state, e);
        }
    }

    /** One of Chromium's counters, which {@code Performance.enable} has started. */
    public double metric(String name) {
        for (Object item : (List<?>) command("Performance.getMetrics", Map.of()).get("metrics")) {
            if (item instanceof Map<?, ?> metric && name.equals(metric.get("name"))) {
                return ((Number) metric.get("value")).doubleValue();
            }
        }
        throw new AssertionError("Chromium reports no " + name);
    }

    public byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    /** The errors in the console since the last call: uncaught exceptions and breaches of the page's policy. */
    public List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        activate();
        driver.close();
        driver.switchTo().window(opener);
    }
}

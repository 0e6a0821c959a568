package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import tromi.browser.rig.Browser;
import tromi.browser.rig.Build;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Roles;
import tromi.browser.rig.Site;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.replay.ReplayFile;

/** What must work in Chromium, Firefox and WebKit, with real keys and the real clock. Run by {@code mvn -Pengines}. */
@ParameterizedClass
@EnumSource(Browser.Kind.class)
class ThreeEngines {
    private static Browser browser;
    private static RemoteWebDriver driver;

    @Parameter
    Browser.Kind kind;

    private Site site;

    @BeforeParameterizedClassInvocation
    static void startBrowser(Browser.Kind kind) throws IOException {
        browser = new Browser(kind);
        driver = browser.driver();
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    static void stopBrowser() {
        browser.close();
    }

    @BeforeEach
    void serve() throws IOException {
        site = new Site();
    }

    @AfterEach
    void leave() {
        driver.get("about:blank");
        site.close();
    }

    @ParameterizedTest
    @EnumSource
    void theVectorsAndReplaysGiveTheirResults(Build build) {
        driver.get(build.probe(site));
        ProbeChecks checks = new ProbeChecks(driver::executeScript);
        checks.vectors();
        checks.replays();
    }

    @ParameterizedTest
    @EnumSource
    void aGameIsPlayedAndItsResultsAndAccountOutliveAReload(Build build) {
        driver.get(build.game(site));
        playAsAna();
        driver.navigate().refresh();
        awaitScreen("results");
        driver.navigate().back();
        awaitScreen("title");
        assertThat(text(part("name"))).isEqualToIgnoringCase("Ana");
        clickButton("Boards");
        awaitScreen("records");
        clickButton("Profile");
        assertThat(text(part("profile-games"))).isEqualTo("1");
        awaitLandscape();
    }

    @ParameterizedTest
    @EnumSource
    void aGameRunsByTheClockAndBackPausesIt(Build build) {
        driver.get(build.game(site) + "&autostart=1&mode=modern");
        awaitScreen("play");
        click(".table > .well");
        Patience.await("the game's fourth second", () -> text(figure("time")).compareTo("0:03") >= 0);
        assertThat(text(figure("score"))).isEqualTo("0");
        new Actions(driver).sendKeys(" ").perform();
        Patience.await("the hard drop's points", () -> !text(figure("score")).equals("0"));
        driver.executeScript("history.back()");
        awaitScreen("pause");
        Patience.await("the pause's address", () -> driver.getCurrentUrl().contains("#/pause/"));
        driver.executeScript("history.back()");
        awaitScreen("title");
    }

    @Test
    void aSandboxedFrameOnAnotherOriginPlaysAndReportsItsGame() throws IOException {
        try (Site host = new Site()) {
            driver.get(host.add("/forum", """
                    <!DOCTYPE html>
                    <script>addEventListener('message', ({data}) => window.replay ??= data.replay)</script>
                    <p>Forum</p>
                    <iframe sandbox="allow-scripts" width=640 height=480 src="%s?embed=1"></iframe>
                    """.formatted(site.game())));
            click("p");
            driver.switchTo().frame(0);
            playAsAna();
            review();
            driver.switchTo().defaultContent();
            Game game = ReplayFile.parse((String) driver.executeScript("return replay"))
                    .verified();
            assertThat(game.state()).isEqualTo(GameState.TOPPED_OUT);
        }
    }

    @Test
    void theOfflineFilePlaysAndReviews() {
        driver.get(Path.of("target/tromi.html").toUri().toString());
        driver.executeScript("localStorage.clear()");
        driver.navigate().refresh();
        playAsAna();
        review();
        awaitLandscape();
    }

    /** From the title to the results, by holding down. */
    private void playAsAna() {
        awaitScreen("title");
        clickButton("Play");

        awaitScreen("play");
        new Actions(driver).sendKeys("x").keyDown(Keys.DOWN).perform();
        awaitScreen("results");
        new Actions(driver).keyUp(Keys.DOWN).perform();
        clickButton("Add your name");
        new Actions(driver).sendKeys("Ana", Keys.ENTER).perform();
        awaitScreen("results");
        assertThat((Long) driver.executeScript("""
                const stack = document.querySelector('#play .table > .well canvas');
                const {data} = stack.getContext('2d').getImageData(0, 0, stack.width, stack.height);
                return new Set(new Int32Array(data.buffer)).size;
                """))
                .as("the colours of the stack")
                .isGreaterThan(20);
    }

    /** That takes the bot's worker. */
    private void review() {
        clickButton("Review");
        awaitScreen("review");
        Patience.await("the review", () -> text(part("sound")).contains(" of "));
    }

    private void awaitLandscape() {
        Patience.await(
                "a landscape",
                () -> !driver.findElements(By.cssSelector("#backdrop[data-level]"))
                        .isEmpty());
    }

    private void awaitScreen(String id) {
        Patience.await(
                "the screen " + id + " in " + kind,
                () -> id.equals(driver.executeScript("return document.querySelector('.screen:not([hidden])')?.id")));
    }

    private void clickButton(String name) {
        ((WebElement) ((List<?>) driver.executeScript(Roles.FIND, "button", name)).get(0)).click();
    }

    private void click(String selector) {
        driver.findElement(By.cssSelector(selector)).click();
    }

    private String text(String selector) {
        return (String) driver.executeScript("return document.querySelector(arguments[0]).textContent", selector);
    }
}

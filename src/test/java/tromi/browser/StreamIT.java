package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.Fixtures;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Tab;
import tromi.play.share.LinkFormat;
import tromi.rules.Mode;
import tromi.rules.Modes;

class StreamIT extends PageTest {
    @Test
    void aStreamsAddressPlaysWithNoPanelOrBackgroundAndASecondReplayJoinsItsClock() {
        tab.open(site.game() + "?stream=1&transparent=1" + linkTo(Modes.TROMI));
        tab.awaitScreen("stream");
        assertThat(tab.text("#stream")).contains("Ana").doesNotContain("227,776", "Hide the panel");
        assertThat(tab.run("return getComputedStyle(document.body).backgroundColor"))
                .isEqualTo("rgba(0, 0, 0, 0)");

        tab.press("KeyH");
        tab.clickButton("Add or remove replays");
        tab.run("document.querySelector('#stream [data-ref=link]').value = arguments[0]", linkTo(Modes.FORTY_LINES));
        tab.clickButton("Add");
        tab.await("the second", () -> tab.text("#stream").contains("40 to go"));
        tab.run(
                "const seek = document.querySelector('#stream [data-ref=seek]'); seek.value = 600; seek.dispatchEvent(new Event('input'))");
        assertThat(tab.text("#stream")).contains("10:00", "Finished, 40 lines").doesNotContain("227,776");
        tab.reload();
        assertThat(tab.text("#stream")).contains("to go");

        tab.press("KeyH");
        tab.clickButton("Copy link");
        tab.await("the link", () -> !tab.text(Tab.part("status")).isEmpty());
        String link = tab.element(Tab.part("address")).getDomProperty("value");
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.open(link);
        tab.await(
                "both, playing",
                () -> tab.text("#stream").contains("to go")
                        && !tab.text(Tab.part("stage-clock")).equals("0:00"));
        assertThat(tab.text("#stream"))
                .containsSubsequence("Ana", "lines", "to go")
                .doesNotContain("Hide the panel");
        assertThat(link).contains("transparent=1");
        tab.open(site.game() + "#/modes");
        tab.awaitScreen("modes");
        tab.pasteText(link.replaceAll(".{72}", "$0\r\n> "));
        tab.await(
                "both, from a pasted mail",
                () -> tab.screen().equals("stream") && tab.text("#stream").contains("40 to go"));
        tab.goTo("#/stream/1.broken");
        tab.await(
                "the reason",
                () -> tab.screen().equals("prompt") && tab.text("#prompt").contains("damaged"));
    }

    @Test
    void shareSavesAPictureAndOffersALinkThatOpensTheReplay(@TempDir Path downloads) throws IOException {
        tab.open(site.game() + linkTo(Modes.TROMI));
        tab.awaitScreen("replay");
        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.clickButton("Share", "Save picture");
        Path saved = downloads.resolve("tromi.png");
        tab.await("the picture", () -> Files.exists(saved));
        BufferedImage picture = ImageIO.read(saved.toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1200, 675);
        assertThat(picture.getRGB(480, 180, 400, 70, null, 0, 400))
                .as("the score's ink")
                .contains(0xfff6f1e6);

        String link = tab.element("#share [data-ref=link]").getDomProperty("value");
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.open(link);
        tab.awaitScreen("replay");
        assertThat(tab.text("#replay")).contains("227,776");
    }

    private static String linkTo(Mode mode) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(Fixtures.replay(mode).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return LinkFormat.REPLAY.write(packed.toByteArray());
    }
}

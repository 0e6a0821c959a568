package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import tromi.Stacker;
import tromi.browser.rig.KnownGameTest;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.rules.Modes;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/** Makes the README's screenshots, and the contact sheet of landscapes from one whole game: {@code mvn -Ppictures}. */
class GamePictures extends KnownGameTest {
    private static final int LEVELS = 10;
    private static final int README_LEVEL = 2;
    private static final int PIECES_INTO_LEVEL = 8;
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    @Test
    void theModes() throws IOException {
        tab.resize(1600, 900, 1);
        tab.emulate("prefers-reduced-motion", "reduce");
        openWithSaves("saves/version-1.json", "#/modes");
        awaitLandscape(0);
        saveJpeg(ImageIO.read(new ByteArrayInputStream(tab.screenshot())), "docs/modes.jpg");
    }

    @Test
    void aWholeGame() throws IOException {
        BufferedImage sheet = new BufferedImage(2 * WIDTH, LEVELS / 2 * HEIGHT, BufferedImage.TYPE_INT_RGB);
        tab.resize(1600, 900, 1);
        tab.emulate("prefers-reduced-motion", "reduce");
        openWithSaves("saves/version-1.json");
        // Or so new a player would see only part of the display.
        tab.run("localStorage['tromi.settings'] = JSON.stringify({version: 1, explanations: false})");
        tab.reload();
        puppeteer.startGame(SEED, () -> tab.press("Enter"));
        Game twin = Modes.TROMI.newGame(SEED);
        int placedAtLevel = 0;
        for (int held : Stacker.playTo(SEED, EfficiencyScoring.MAX_SCORE, 8)) {
            puppeteer.queue(held);
            int events = twin.step(held);
            placedAtLevel = Events.any(events, Events.LEVEL_CHANGED) ? twin.placed() : placedAtLevel;
            if (Events.any(events, Events.SPAWNED) && twin.placed() == placedAtLevel + PIECES_INTO_LEVEL) {
                puppeteer.flush();
                addPicture(sheet, twin.level());
            }
        }
        puppeteer.flush();
        puppeteer.pass(PlayLoop.ENDING_FRAMES);
        assertThat(tab.text("#results")).contains("Finished", Text.number(twin.score()), "Promoted to 8 Dan");
        saveJpeg(sheet, "docs/landscapes.jpg");
    }

    private void addPicture(BufferedImage sheet, int level) throws IOException {
        awaitLandscape(level);
        tab.await(
                "fades",
                () -> tab.number("document.getAnimations().filter(a => a.playState === 'running').length") == 0);
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(tab.screenshot()));
        Graphics2D pen = sheet.createGraphics();
        pen.drawImage(
                picture.getScaledInstance(WIDTH, HEIGHT, Image.SCALE_AREA_AVERAGING),
                level % 2 * WIDTH,
                level / 2 * HEIGHT,
                null);
        if (level == README_LEVEL) {
            saveJpeg(picture, "docs/play.jpg");
        }
    }

    private static void saveJpeg(BufferedImage picture, String path) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(0.88f);
        try (OutputStream file = Files.newOutputStream(Path.of(path));
                ImageOutputStream out = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture, null, null), quality);
        }
    }
}

package tromi.play.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;

class FileTypeTest {
    @ParameterizedTest
    @CsvSource({
        "saves/backup-version-1.json, BACKUP",
        "leaderboard/version-1.json, LEADERBOARD",
        "replays/modern.tromi-replay.json, REPLAY",
        "themes/version-1.json, THEME",
        "wizard/file-version-1.json, MODE"
    })
    void aFileIsKnownHoweverItWasSavedAndEvenIfItIsCutOff(String fixture, FileType type) {
        String file = Fixtures.text(fixture);
        assertThat(Stream.of(
                                file,
                                "\uFEFF" + file.replace("\":", "\" :\r\n "),
                                file.toUpperCase(Locale.ROOT),
                                file.substring(0, 90))
                        .map(FileType::of))
                .containsOnly(type);
    }

    @Test
    void aStreamsLinkIsKnownAfterATripThroughMailButNotInAFileOrWithoutReplays() {
        String mail = "> https://example.org/1.0/?stream=1%23/str\r\n> eam/1.eJ-\r\n> x/1.e_y/";
        assertThat(FileType.of(mail)).isEqualTo(FileType.STREAM_LINK);
        assertThat(LinkFormat.codesInStream(mail)).containsExactly("1.eJ-x", "1.e_y");
        assertThat(FileType.of("https://example.org/#/stream")).isEqualTo(FileType.UNKNOWN);
        assertThat(FileType.of("{\"version\": 1, \"name\": \"#/stream/1.a\"}")).isEqualTo(FileType.MODE);
    }

    @Test
    void aNameOrADescriptionNeverDecidesTheKind() {
        assertThat(Stream.of(
                                "{\"version\": 1, \"name\": \"#1\", \"description\": \" #2\"}",
                                "{\"format\": \"tromi-mode\", \"name\": \"Tromi-Match\"}",
                                "{\"version\": 1, \"description\": \"tromi-backup\"}")
                        .map(FileType::of))
                .containsOnly(FileType.MODE);
    }

    @Test
    void linksDiagramsAndFilesWithoutALabelAreKnown() {
        assertThat(Stream.of(
                                Fixtures.text("viewer/link-version-1.txt"),
                                Fixtures.text("wizard/link-version-1.txt"),
                                "https://example.org/?v115@vhAAgH",
                                "{\"version\": 1, \"field\": {\"width\": 6}}",
                                "{\"version\": 1, \"blocks\": \"flat\"}",
                                "\uFEFFDate,Time (UTC),Name",
                                "{\"version\": 1, \"pieces\": {\"I\": \"#6cd\"}}",
                                "{\"format\": \"tromi-mode\", \"name\": \"#1\"}",
                                "{\"inputs\": \"1:-\"}",
                                "Hello")
                        .map(FileType::of))
                .map(FileType::name)
                .containsExactly(
                        "REPLAY_LINK",
                        "MODE_LINK",
                        "FUMEN",
                        "MODE",
                        "THEME",
                        "CSV",
                        "THEME",
                        "MODE",
                        "SCENARIO",
                        "UNKNOWN");
    }
}

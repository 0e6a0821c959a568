package tromi.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import tromi.rules.json.FileKind;

/** Reads a file that a command was given, unless it is larger than its kind may be. */
final class InputFile {
    private InputFile() {}

    static String textOf(String file, FileKind kind) throws IOException {
        // FileInputStream, unlike Files, says why a file cannot be opened.
        try (InputStream in = new FileInputStream(file)) {
            return textOf(in, kind);
        }
    }

    static String textOf(InputStream in, FileKind kind) throws IOException {
        byte[] bytes = in.readNBytes(kind.mostBytes() + 1);
        if (bytes.length > kind.mostBytes()) {
            throw kind.tooLarge();
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }
}

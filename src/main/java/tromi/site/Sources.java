package tromi.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads the text files that the site is made of. */
final class Sources {
    private Sources() {}

    /** Browsers hash a page's text after turning CRLF into LF. */
    static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    /** A folder's files of one kind, in the order of their names. */
    static String readAll(Path folder, String extension) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : filesIn(folder)) {
            if (file.toString().endsWith(extension)) {
                text.append(read(file));
            }
        }
        return text.toString();
    }

    /** The same with those of its folders after them. */
    static String readBelow(Path folder, String extension) throws IOException {
        StringBuilder text = new StringBuilder(readAll(folder, extension));
        for (Path inner : filesIn(folder)) {
            text.append(Files.isDirectory(inner) ? readBelow(inner, extension) : "");
        }
        return text.toString();
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}

package tromi.server;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes QR pictures. The library would add 48 KB to the page. */
public final class QrRows {
    private QrRows() {}

    /** Rows of {@code 1} for dark and {@code 0} for light, without a margin. */
    public static List<String> of(String text) {
        QrCode picture = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
        return IntStream.range(0, picture.size)
                .mapToObj(y -> IntStream.range(0, picture.size)
                        .mapToObj(x -> picture.getModule(x, y) ? "1" : "0")
                        .collect(Collectors.joining()))
                .toList();
    }
}

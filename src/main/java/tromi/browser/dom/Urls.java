package tromi.browser.dom;

import java.util.List;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;

/** Addresses for data that the page has made itself. */
@JSClass(name = "URL")
public final class Urls implements JSObject {
    /** Browsers read a download's data after the click has returned. */
    private static final int DOWNLOAD_MILLIS = 60_000;

    private Urls() {}

    /** The page's own address. */
    public static String withoutFragment() {
        String address = Window.current().getLocation().getFullURL();
        return address.indexOf('#') < 0 ? address : address.substring(0, address.indexOf('#'));
    }

    public static void download(String fileName, List<String> parts) {
        JSArray<JSString> texts = new JSArray<>();
        parts.forEach(part -> texts.push(JSString.valueOf(part)));
        download(fileName, new Blob(texts));
    }

    public static void download(String fileName, Blob content) {
        String address = createObjectURL(content);
        HTMLElement link = HTMLDocument.current().createElement("a");
        link.setAttribute("href", address);
        link.setAttribute("download", fileName);
        link.click();
        Window.setTimeout(() -> revokeObjectURL(address), DOWNLOAD_MILLIS);
    }

    public static native String createObjectURL(Blob blob);

    public static native void revokeObjectURL(String address);
}

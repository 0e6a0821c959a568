package tromi.browser.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An address, as the browser reads it. */
@JSClass(name = "URL")
public final class WebAddress implements JSObject {
    public WebAddress(String address, String base) {}

    /** Read from the page's own address. Null unless it is HTTP or HTTPS. */
    public static @Nullable WebAddress onTheWeb(String address) {
        String page = Urls.withoutFragment();
        WebAddress read = canParse(address, page) ? new WebAddress(address, page) : null;
        return read != null && List.of("https:", "http:").contains(read.getProtocol()) ? read : null;
    }

    private static native boolean canParse(String address, String base);

    @JSProperty
    public native String getHref();

    @JSProperty
    public native String getProtocol();

    @JSProperty
    public native String getHost();

    @JSProperty
    public native String getPathname();

    @JSProperty
    public native void setPathname(String path);
}

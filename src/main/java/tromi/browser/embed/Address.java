package tromi.browser.embed;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import tromi.play.embed.Launch;
import tromi.player.Names;

/** Reads the parameters in the page's address. */
public final class Address {
    private Address() {}

    public static Launch read(Names names) {
        Launch launch = new Launch(names);
        new Parameters(Window.current().getLocation().getSearch()).forEach((value, key) -> launch.take(key, value));
        return launch;
    }

    @JSFunctor
    private interface Visitor extends JSObject {
        void visit(String value, String key);
    }

    @JSClass(name = "URLSearchParams")
    @SuppressWarnings("UnusedVariable") // The browser's constructor takes it.
    private static final class Parameters implements JSObject {
        Parameters(String query) {}

        native void forEach(Visitor visitor);
    }
}

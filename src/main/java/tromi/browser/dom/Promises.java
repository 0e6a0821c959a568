package tromi.browser.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;

/** Goes on after a promise. What a plain {@code then} throws is only logged, and would leave the player waiting. */
public final class Promises {
    /** Takes a promise's value, or the reason why it has none. */
    @JSFunctor
    public interface Next<T extends JSObject> extends JSObject {
        void accept(T value);
    }

    private Promises() {}

    /** Whatever either of the two throws is an error of the page, like any other. */
    public static <T extends JSObject> void await(JSPromise<T> promise, Next<T> onValue, Next<JSObject> onFailure) {
        ((Chain) (JSObject) promise).then(onValue, onFailure).onFault(((Reporting) Window.current()).getReportError());
    }

    private interface Chain extends JSObject {
        Chain then(Next<?> onValue, Next<JSObject> onFailure);

        @JSMethod("catch")
        void onFault(JSObject handler);
    }

    private interface Reporting extends JSObject {
        @JSProperty
        JSObject getReportError();
    }
}

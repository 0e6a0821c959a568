package tromi.browser.backdrop;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What passes between the page and its painter. */
final class Messages {
    private Messages() {}

    /** An order for a landscape, which is answered by a {@link Placing} for each layer, and then by null. */
    interface Order extends JSObject {
        @JSProperty
        int getLevel();

        @JSProperty
        void setLevel(int level);

        @JSProperty
        int getRows();

        @JSProperty
        void setRows(int rows);
    }

    /** A layer's pixels, where they go and how they move. */
    interface Placing extends JSObject {
        @JSProperty
        Bitmap getBitmap();

        @JSProperty
        void setBitmap(Bitmap bitmap);

        @JSProperty
        String getMotion();

        @JSProperty
        void setMotion(String kind);
        /** The two arguments of the canvas's {@code animate}. */
        @JSProperty
        JSObject getKeyframes();

        @JSProperty
        void setKeyframes(JSObject keyframes);

        @JSProperty
        JSObject getTiming();

        @JSProperty
        void setTiming(JSObject timing);
        /** A number for each of {@link Picture#PROPERTIES}. */
        @JSProperty
        double[] getNumbers();

        @JSProperty
        void setNumbers(double[] numbers);
    }

    /** An ImageBitmap. */
    interface Bitmap extends JSObject {
        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();
    }
}

package tromi.browser.backdrop;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSArrayReader;

/** What passes between the page and its painter. */
final class Messages {
    private Messages() {}

    /** An order for a landscape, which comes back with its layers filled in. */
    interface Order extends JSObject {
        @JSProperty
        int getLevel();

        @JSProperty
        void setLevel(int level);

        @JSProperty
        int getRows();

        @JSProperty
        void setRows(int rows);

        @JSProperty
        JSArrayReader<Bitmap> getBitmaps();

        @JSProperty
        void setBitmaps(JSArrayReader<Bitmap> bitmaps);
        /** One for each bitmap. */
        @JSProperty
        JSArray<Placing> getPlacings();

        @JSProperty
        void setPlacings(JSArray<Placing> placings);
    }

    /** Where a layer goes and how it moves. */
    interface Placing extends JSObject {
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

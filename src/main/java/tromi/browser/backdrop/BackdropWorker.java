package tromi.browser.backdrop;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.json.JSON;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8ClampedArray;
import tromi.art.landscape.Landscapes;
import tromi.art.landscape.paint.Layer;
import tromi.art.landscape.paint.Motion;
import tromi.browser.backdrop.Messages.Bitmap;
import tromi.browser.backdrop.Messages.Order;
import tromi.browser.backdrop.Messages.Placing;
import tromi.browser.dom.Workers;

/** Paints landscapes away from the page's thread. */
public final class BackdropWorker {
    public static final String NAME = "backdrop";

    private BackdropWorker() {}

    public static void run() {
        Workers.page().setOnmessage(event -> fill((Order) event.getData()));
    }

    private static void fill(Order order) {
        JSArray<JSPromise<Bitmap>> bitmaps = new JSArray<>();
        order.setPlacings(new JSArray<>());
        for (Layer layer : Landscapes.paint(order.getLevel(), order.getRows())) {
            var bytes = new Uint8ClampedArray(
                    Int32Array.copyFromJavaArray(layer.pixels()).getBuffer());
            bitmaps.push(createImageBitmap(new ImageData(bytes, layer.columns())));
            order.getPlacings().push(placingOf(layer));
        }
        JSPromise.all(bitmaps).then(made -> {
            JSArray<JSObject> transfer = new JSArray<>();
            for (int i = 0; i < made.getLength(); i++) {
                transfer.push(made.get(i));
            }
            order.setBitmaps(made);
            Workers.page().postMessage(order, transfer);
            return order;
        });
    }

    private static Placing placingOf(Layer layer) {
        Motion motion = layer.motion();
        Placing placing = JSObjects.create();
        placing.setMotion(motion.kind().name());
        placing.setNumbers(new double[] {layer.left(), layer.top(), layer.width(), layer.height()});
        placing.setKeyframes(JSON.parse(Keyframes.of(layer)));
        placing.setTiming(JSON.parse(Keyframes.timingOf(motion)));
        return placing;
    }

    /** Left to its default, Firefox composites the translucent layers as if they were premultiplied already. */
    @JSBody(params = "image", script = "return createImageBitmap(image, {premultiplyAlpha: 'premultiply'});")
    private static native JSPromise<Bitmap> createImageBitmap(ImageData image);
}

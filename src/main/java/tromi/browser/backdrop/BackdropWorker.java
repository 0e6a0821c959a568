package tromi.browser.backdrop;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.teavm.jso.JSBody;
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
        List<Layer> strips = new ArrayList<>();
        Landscapes.paint(order.getLevel(), order.getRows()).forEach(layer -> strips.addAll(layer.strips()));
        send(strips.iterator());
    }

    /** One layer to a message, so that the page takes them in between its frames. */
    private static void send(Iterator<Layer> layers) {
        if (!layers.hasNext()) {
            Workers.page().postMessage(null);
            return;
        }
        Layer layer = layers.next();
        var bytes = new Uint8ClampedArray(
                Int32Array.copyFromJavaArray(layer.pixels()).getBuffer());
        createImageBitmap(new ImageData(bytes, layer.columns())).then(bitmap -> {
            Workers.page().postMessage(placingOf(layer, bitmap), JSArray.of(bitmap));
            send(layers);
            return bitmap;
        });
    }

    private static Placing placingOf(Layer layer, Bitmap bitmap) {
        Motion motion = layer.motion();
        Placing placing = JSObjects.create();
        placing.setBitmap(bitmap);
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

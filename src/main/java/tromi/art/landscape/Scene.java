package tromi.art.landscape;

import tromi.art.landscape.paint.Easel;

/** One landscape. An instance paints once. */
interface Scene {
    void paint(Easel easel);
}

package tromi.art.landscape.paint;

/** Paints trees out of small marks. A palette runs from the deepest shade to full sun. */
public final class Trees {
    private final Brush brush;
    private final double sunX;
    private final double sunY;
    private int hazeColour;
    private double haze;
    private double light = 1;

    /** The sun is given as a direction in the scene, about 1 long. */
    public Trees(Brush brush, double sunX, double sunY) {
        this.brush = brush;
        this.sunX = sunX;
        this.sunY = sunY;
    }

    /** Sets the air in front of the next trees, and how much sun reaches them. */
    public Trees in(int hazeColour, double haze, double light) {
        this.hazeColour = hazeColour;
        this.haze = haze;
        this.light = light;
        return this;
    }

    /** A ball of leaves. */
    public void clump(double x, double y, double radius, double leaf, int leaves, int[] palette) {
        for (int i = 0; i < leaves; i++) {
            double angle = brush.random(0, 6.283);
            double out = Math.sqrt(brush.random(0, 1)) * brush.random(0.75, 1.15);
            double across = Math.cos(angle) * out;
            double down = Math.sin(angle) * out;
            dip(palette, 0.42 + 0.45 * (across * sunX + down * sunY) + brush.scatter(0.22));
            brush.stroke(
                    x + across * radius,
                    y + down * radius * 0.75,
                    brush.scatter(leaf * 2.5),
                    brush.scatter(leaf * 2),
                    leaf,
                    leaf * 0.5);
        }
    }

    /** A broadleaf tree seen from afar, standing at x and y. */
    public void round(double x, double y, double height, int[] palette) {
        dip(palette, 0.1);
        brush.stroke(x, y, 0, -height * 0.4, height * 0.035, height * 0.02);
        brush.dot(x, y - height * 0.48, height * 0.3);
        double wholeLight = light;
        for (int i = 0; i < 2 + height * 28; i++) {
            double across = brush.random(-0.3, 0.3);
            double down = brush.random(-1, 1) * (0.36 - Math.abs(across) * 0.6);
            light = wholeLight * (1 + across * sunX + down * sunY);
            clump(
                    x + across * height,
                    y + (down - 0.5) * height,
                    height * 0.27 / (1 + height),
                    0.005 + height * 0.008,
                    8 + (int) (height * 70),
                    palette);
        }
        light = wholeLight;
    }

    /** A limb that forks again and again, with leaves on the last forks. Angle 0 is upright. */
    public void limb(double x, double y, double angle, double length, int forks, int[] palette) {
        double radius = length * 0.024 * Math.pow(1.33, forks);
        for (int part = 0; part < 3; part++) {
            angle += brush.scatter(0.3);
            double across = Math.sin(angle) * length / 3;
            double down = -Math.cos(angle) * length / 3;
            dip(palette, 0);
            brush.stroke(x, y, across, down, radius, radius * 0.9);
            radius *= 0.9;
            x += across;
            y += down;
        }
        for (int fork = -1; forks > 0 && fork <= 1; fork++) {
            if (fork != 0 || forks > 3) {
                limb(
                        x,
                        y,
                        angle * 0.8 + fork * brush.random(0.45, 0.95),
                        length * brush.random(0.62, 0.9),
                        forks - 1,
                        palette);
            }
        }
        if (forks < 3) {
            double wholeLight = light;
            light *= brush.random(0.6, 1.2);
            clump(x, y, length * 0.8 + 0.1, 0.012, (int) (length * 600), palette);
            light = wholeLight;
        }
    }

    /** A spruce: drooping boughs, and on a near one the needles that hang from them. */
    public void spruce(double x, double y, double height, int[] palette) {
        double lean = brush.scatter(0.04) * height;
        dip(palette, 0.05);
        brush.stroke(x, y, lean, -height, height * 0.014, height * 0.002);
        brush.slab(y - height * 0.85, y - height * 0.13, x + lean, x + lean, x - height * 0.09, x + height * 0.09);
        int boughs = 8 + (int) (height * 50);
        for (int i = 0; i < boughs; i++) {
            double up = 0.12 + 0.87 * i / boughs;
            double side = (i % 2 * 2 - 1) * brush.random(0.25, 1.1);
            double across = side * height * (0.215 - 0.2 * up);
            double droop = height * (0.1 - 0.11 * up) * brush.random(0.5, 1.3);
            double tone = 0.3 + 0.3 * side * sunX + 0.2 * up + brush.scatter(0.15);
            dip(palette, height > 0.7 ? tone * 0.4 : tone);
            brush.stroke(x + lean * up, y - height * up, across, droop, Math.min(0.016, height * 0.035), 0.003);
            for (int n = 0; height > 0.7 && n < 3 + Math.abs(across) * 130; n++) {
                double out = brush.random(0.1, 1);
                double below = brush.random(0, 1);
                dip(palette, tone + out * 0.35 - below * 0.5);
                brush.stroke(
                        x + lean * up + across * out,
                        y - height * up + droop * out * (2 - out) + below * height * 0.02 * (1.2 - out),
                        side * 0.035 + brush.scatter(0.04),
                        brush.random(0, 0.035) + below * 0.05,
                        0.009,
                        0.003);
            }
        }
    }

    private void dip(int[] palette, double tone) {
        brush.ink.ramp(palette, tone * light).mix(hazeColour, haze);
    }
}

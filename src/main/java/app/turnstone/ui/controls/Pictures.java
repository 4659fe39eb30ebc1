package app.turnstone.ui.controls;

import app.turnstone.unity.texture.Pixels;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shows decoded pixels. */
public final class Pictures {
    private static final int SWATCH = 18;

    private Pictures() {}

    /** Safe on any thread. */
    public static Image of(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }

    /** A small square of a material, to stand beside its name. */
    public static Node swatch(Pixels pixels) {
        Pixels small = pixels;
        while (small.width() > 2 * SWATCH) {
            small = small.halved(false);
        }
        ImageView view = new ImageView(of(small));
        view.setFitWidth(SWATCH);
        view.setFitHeight(SWATCH);
        return Controls.styled(view, "swatch");
    }
}

package app.turnstone.generate.land;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.render.Frame;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Draws heights over the sea as a shaded map. */
final class LandPicture {
    private LandPicture() {}

    static BufferedImage of(HeightField heights, Box frame, int longerSide) {
        HeightField slopes = heights.blank().set(heights::slope);
        HeightField light = heights.blank()
                .set(index ->
                        1 + 0.75 * (heights.eastward(index) - heights.northward(index)) / (1 + slopes.values[index]));
        Frame pixels = Frame.fitting(frame, longerSide);
        double scale = pixels.metresPerPixel();
        int[] colours = new int[pixels.width() * pixels.height()];
        Arrays.parallelSetAll(colours, i -> {
            double x = frame.minX() + (i % pixels.width() + 0.5) * scale;
            double z = frame.maxZ() - (Math.floorDiv(i, pixels.width()) + 0.5) * scale;
            double height = heights.at(x, z);
            if (height < 0) {
                return Colours.mix(0x5FA3A8, 0x24577A, Math.min(1, -height / 10));
            }
            int grass = Colours.mix(0x4C8A45, 0x8A9658, Math.min(1, height / 140));
            int ground = Colours.mix(
                    Colours.mix(0xC2B58A, grass, Noise.step(1, 2, height)),
                    0x80796F,
                    Noise.step(0.55, 0.85, slopes.at(x, z)));
            double lit = light.at(x, z);
            return lit < 1
                    ? Colours.mix(0, ground, Math.max(0.3, lit))
                    : Colours.mix(ground, 0xFFF6DC, Math.min(0.5, (lit - 1) / 2));
        });
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), colours);
        return image;
    }
}

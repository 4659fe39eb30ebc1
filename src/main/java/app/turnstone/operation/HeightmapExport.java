package app.turnstone.operation;

import app.turnstone.base.Images;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ground as one picture, with what to know about it. */
public record HeightmapExport(GreyImage image, List<String> notices) {
    /** {@code side} resamples it to so many pixels on the longer side. The file's name decides its format. */
    public static HeightmapExport of(Level level, Heightmaps.Range range, Optional<Integer> side, String fileName) {
        level.require(LevelFile.CONFIG);
        LegacySize.requireFit(level, "The map");
        GreyImage full = Heightmaps.export(level.ground(), range);
        GreyImage image = side.map(pixels -> Heightmaps.resampled(full, pixels)).orElse(full);
        List<String> notices = new ArrayList<>();
        notices.add(Words.format(
                "%d by %d pixels; black is %s m and white %s m",
                image.width(), image.height(), range.low(), range.high()));
        Heightmaps.clipping(level.ground(), range).ifPresent(notices::add);
        if (Images.keepsOnlyEightBits(fileName)) {
            notices.add("Warning: this format keeps only 256 levels. PNG, TIFF and RAW keep them all");
        }
        return new HeightmapExport(image, notices);
    }
}

package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.edit.team.TeamUpkeep;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.Level;
import app.turnstone.model.site.Site;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.things.Changes;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Stretches a picture or a RAW file over a map's tiles, as its heights.
 *
 * @param order of the bytes of a RAW file
 * @param createTiles also creates the tiles that are absent from the rectangle around the others
 * @param moveThings what stands on the ground rises and sinks with it
 */
public record HeightmapImport(
        Path file, ByteOrder order, Heightmaps.Range range, boolean createTiles, boolean moveThings)
        implements Operation {
    public static final String TITLE = "Import a heightmap";

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Proposal apply(MapState map, Progress progress) throws IOException {
        Level before = map.level();
        GreyImage image = Heightmaps.read(DiskFile.at(file), file.toString(), order, before.ground());
        Level shaped = Heightmaps.apply(before, image, range, createTiles, progress);
        Level after = moveThings
                ? TeamUpkeep.edited(
                        before,
                        GroundEffects.followed(
                                Site.of(before, map.models().get().waiting(progress)),
                                shaped,
                                before.ground(),
                                id -> true))
                : shaped;
        return Proposal.of(after)
                .withNotices(List.of(describeFit(image, after)))
                .withNotices(image.notices())
                .withNotices(List.of(describeHeights(image)))
                .withNotices(GroundEffects.notices(before, after))
                .withNotices(Changes.conversions(before, after));
    }

    /** How a picture lies on the ground. */
    public static String describeFit(GreyImage image, Level level) {
        Heightmaps.Extent extent = Heightmaps.Extent.of(level.ground());
        return Words.format(
                "%d by %d pixels, stretched over the map's %d by %d samples, north up",
                image.width(), image.height(), extent.width(), extent.height());
    }

    private String describeHeights(GreyImage image) {
        IntSummaryStatistics values = image.extremes();
        double low = image.metres().orElse(range).height(values.getMin());
        double high = image.metres().orElse(range).height(values.getMax());
        return Words.format("The ground lies from %.0f to %.0f m", low, high)
                + (low < Heightmaps.Range.FULL.low() || high > Heightmaps.Range.FULL.high()
                        ? ", and is clipped at 1024 m either way, which is all that the game stores"
                        : "");
    }
}

package app.turnstone.patch.merge;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that both sides changed in ways that cannot both be kept.
 *
 * @param key the same in every merge of these three levels. Conflicts that must be settled alike share one
 * @param what such as "Police car" or "Ground of tile 1, 2"
 * @param samples for terrain, how many height samples or paint cells; else 0
 * @param largestGap for heights, how far apart the two grounds are at most, in metres
 */
public record Conflict(
        String key,
        String file,
        String what,
        Version ours,
        Version theirs,
        Optional<Box> area,
        int samples,
        double largestGap) {
    /** What one side did, such as "deleted", and where that leaves the thing. */
    public record Version(String text, Optional<Vec3> place) {
        Version(String text) {
            this(text, Optional.empty());
        }
    }

    static Conflict of(LevelFile<?> file, Object key, String what, Version ours, Version theirs) {
        Box area =
                Box.of(Stream.concat(ours.place.stream(), theirs.place.stream()).filter(Vec3::isFinite));
        return new Conflict(
                file + "#" + key,
                file.path(),
                what,
                ours,
                theirs,
                Optional.of(area).filter(box -> !box.isEmpty()),
                0,
                0);
    }

    /** Such as "at 12, -40", or nothing for a setting. */
    public String where() {
        return area.map(box -> box.maxX() - box.minX() < 1 && box.maxZ() - box.minZ() < 1
                        ? Words.format("at x %.0f, z %.0f", box.minX(), box.minZ())
                        : Words.format(
                                "x %.0f to %.0f, z %.0f to %.0f", box.minX(), box.maxX(), box.minZ(), box.maxZ()))
                .orElse("");
    }
}

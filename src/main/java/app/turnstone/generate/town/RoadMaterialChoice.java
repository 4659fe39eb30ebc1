package app.turnstone.generate.town;

import app.turnstone.example.Examples;
import app.turnstone.format.Formats;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.RoadMaterials;
import java.util.Optional;
import java.util.function.Function;

/** The road materials of a level that highways and tracks are made of. */
public record RoadMaterialChoice(int highway, int track) {
    /** A level that has no road textures takes those of the first example, with their materials. */
    public static Level withTextures(Level level, Examples examples) {
        return level.has(LevelFile.ROAD_BUNDLE)
                        || !level.get(LevelFile.ROADS).rows().isEmpty()
                ? level
                : examples.first(map -> Optional.of(map.level()).filter(source -> source.has(LevelFile.ROAD_BUNDLE)))
                        .map(source -> level.with(
                                        LevelFile.ROAD_BUNDLE,
                                        source.get(LevelFile.ROAD_BUNDLE).read(Formats.MAX_BYTES))
                                .withPartOf(source, LevelFile.ROAD_MATERIALS))
                        .orElse(level);
    }

    /** Those that are most like the examples'. */
    public static RoadMaterialChoice of(Level level, Examples examples) {
        RoadMaterials own = level.get(LevelFile.ROAD_MATERIALS);
        Function<Boolean, Optional<Integer>> like = paved -> examples.first(map -> map.roadMaterial(paved)
                .map(index -> own.nearest(
                        map.level().get(LevelFile.ROAD_MATERIALS).get(index),
                        index,
                        own.entries().size())));
        int highway = like.apply(true).orElse(0);
        return new RoadMaterialChoice(highway, like.apply(false).orElse(highway));
    }

    public RoadStyle styleFor(TownKind kind) {
        return new RoadStyle(kind.isRural() ? track : highway, RoadStyle.USUAL.slope(), RoadStyle.USUAL.bend(), true);
    }
}

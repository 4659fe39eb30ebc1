package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.RandomEdits;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Five merges from the Git histories of real teams. */
class RealMergesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"mozitaur-two-hills", "mozitaur-same-hill", "mozitaur-roads", "roguerp-roads", "roguerp-trees"})
    void givesTheRightResult(String name) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(RealMaps.expected("merges.json").toFile())
                .get(name);
        Path folder = RealMaps.steam().resolveSibling("merges").resolve(name);
        ThreeVersions<Level> levels = ThreeVersions.of(side ->
                Uncheck.get(() -> Levels.load(folder.resolve(side.name().toLowerCase(Locale.ROOT)))
                        .level()));

        for (Side side : List.of(Side.OURS, Side.THEIRS)) {
            Reconciliation merged = Reconciliation.of(levels, Catalogue.EMPTY, conflict -> side);

            assertThat(merged.conflicts()).hasSize(expected.get("conflicts").size());
            for (int i = 0; i < merged.conflicts().size(); i++) {
                Conflict conflict = merged.conflicts().get(i);
                JsonNode right = expected.get("conflicts").get(i);
                Box area = conflict.area().orElseThrow();
                assertThat(List.of(conflict.file(), conflict.samples()))
                        .containsExactly(
                                right.get("file").asText(), right.get("samples").asInt());
                assertThat(Words.format("[%.0f,%.0f][%.0f,%.0f]", area.minX(), area.maxX(), area.minZ(), area.maxZ()))
                        .isEqualTo(right.get("x").toString() + right.get("z"));
                assertThat(conflict.largestGap())
                        .isCloseTo(right.get("largest_gap_metres").asDouble(), within(0.01));
            }
            Level level = RandomEdits.reloaded(merged.level());
            Things things = new Things(level, Catalogue.EMPTY);
            JsonNode result = expected.get("result");
            assertThat(List.of(
                            things.all(ThingKind.OBJECT).count(),
                            things.all(ThingKind.TREE).count(),
                            things.all(ThingKind.BUILDABLE).count(),
                            (long) level.get(LevelFile.ROADS).rows().size(),
                            things.all(ThingKind.ROAD_JOINT).count()))
                    .isEqualTo(Stream.of("objects", "trees", "buildables", "roads", "road_joints")
                            .map(key -> result.get(key).asLong())
                            .toList());
            result.get("tiles")
                    .properties()
                    .forEach(tile -> assertThat(ContentRef.of(Formats.encode(level.part(LevelFile.of(tile.getKey()))))
                                    .digest())
                            .isEqualToIgnoringCase((tile.getValue().isObject()
                                            ? tile.getValue().get(side.name().toLowerCase(Locale.ROOT))
                                            : tile.getValue())
                                    .asText()));
        }
    }
}

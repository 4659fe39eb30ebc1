package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Tree;
import app.turnstone.store.StoredMap;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a bake leaves alone unless it is asked, and what reconciling makes of two bakes. */
class BakeDefaultsTest {
    @TempDir
    Path temp;

    private TestGame game;
    private Path map;

    @BeforeEach
    void bakeAMeadow() throws IOException {
        game = Meadow.game(temp.resolve("steam/steamapps/common/Unturned"));
        Level level = RoadEdits.draw(Meadow.level(), List.of(Village.at(0, 64), Village.at(128, 64)), 0, Guid.NONE);
        level = new Things(level, Catalogue.EMPTY)
                .add(List.of(NewThings.of(ItemType.WATER)
                        .withPose(Pose.at(Village.at(16, 16)).withScale(new Vec3(32, 8, 32)))))
                .level();
        map = Levels.write(level, temp.resolve("Meadow")).folder();
        assertThat(run("bake", map).exit()).isZero();
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--steam", temp.resolve("steam")));
    }

    private static List<Vec3> trees(Path folder) throws IOException {
        return Levels.load(folder).level().get(LevelFile.TREES).rows().stream()
                .map(Tree::position)
                .toList();
    }

    @Test
    void treesStayOffRoadsAndOutOfWater() throws IOException {
        assertThat(trees(map))
                .hasSizeGreaterThan(50)
                .noneMatch(at -> Math.abs(at.z() - 64) < 4 || (at.x() < 32 && at.z() < 32));
    }

    @Test
    void staleGrassBakesGrassAndARegrowingSaysWhatItRemoves() throws IOException {
        run("bake", map, "--foliage", "--seed", 7);
        List<Vec3> before = trees(map);
        StoredMap stored = Levels.load(map);
        Levels.save(stored, Meadow.withSlope(stored.level()));
        assertThat(run("bake", map).err()).contains("Baked").doesNotContain("removes");
        assertThat(trees(map)).isEqualTo(before);
        assertThat(run("bake", map, "--foliage", "--dry-run").err())
                .contains("This bake removes", before.size() + " trees");
    }

    @Test
    void whatCouldNotGrowAgainStays() throws IOException {
        Map<String, Digest> before = Levels.digests(map);
        Files.delete(game.folder().resolve("Bundles/Assets/Oaks.asset"));
        assertThat(run("bake", map, "--foliage").err()).contains("an entry of the collection Meadow is missing");
        assertThat(Levels.digests(map)).isEqualTo(before);
        game.modern("Soil", 906, "LandscapeMaterialAsset", "");
        assertThat(run("bake", map, "--foliage").err()).contains("Soil names no foliage");
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"meshes,trees,objects", "trees"})
    void twoBakesGiveOneForest(String kinds) throws IOException {
        for (int seed : List.of(2, 3)) {
            run("copy", map, temp.resolve("Side" + seed));
            run("bake", temp.resolve("Side" + seed), "--foliage", "--only", kinds, "--seed", seed);
        }
        assertThat(run(
                                "reconcile",
                                map,
                                temp.resolve("Side2"),
                                temp.resolve("Side3"),
                                "-o",
                                temp.resolve("Both"),
                                "--prefer",
                                "theirs")
                        .exit())
                .isEqualTo(1);
        assertThat(trees(temp.resolve("Both"))).containsExactlyInAnyOrderElementsOf(trees(temp.resolve("Side3")));
    }
}

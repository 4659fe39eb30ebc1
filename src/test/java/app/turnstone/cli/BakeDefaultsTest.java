package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.patch.group.Groups;
import app.turnstone.store.StoredMap;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        assertThat(run("bake", map, "--foliage").exit()).isZero();
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), ArrayUtils.addAll(args, "--steam", temp.resolve("steam")));
    }

    private static List<Vec3> trees(Path folder) throws IOException {
        return Levels.load(folder).level().get(LevelFile.TREES).rows().stream()
                .map(Tree::position)
                .toList();
    }

    private static List<Vec3> objects(Path folder) throws IOException {
        return Levels.load(folder).level().get(LevelFile.OBJECTS).rows().stream()
                .map(LevelObject::position)
                .toList();
    }

    @Test
    void treesStayOffRoadsAndOutOfWater() throws IOException {
        assertThat(trees(map))
                .hasSizeGreaterThan(50)
                .noneMatch(at -> Math.abs(at.z() - 64) < 4 || (at.x() < 32 && at.z() < 32));
    }

    @Test
    void treesAndObjectsStayOutOfABuildingThatHasNoFloor() throws IOException {
        // So wide that its walls alone, which keep trees at a distance, would leave room for many inside.
        StoredMap stored = Levels.load(map);
        Catalogue catalogue = game.load();
        Thing hall = NewThings.of(AssetRef.resolve(catalogue, Meadow.HOUSE, IdSpace.OBJECT, 0))
                .movedTo(Village.at(96, 100));
        Levels.save(
                stored,
                new Things(stored.level(), catalogue)
                        .add(List.of(hall.withPose(hall.pose().withScale(Vec3.all(3)))))
                        .level());
        Predicate<Vec3> inside = at -> Math.abs(at.x() - 96) < 24 && Math.abs(at.z() - 100) < 24;

        run("bake", map, "--foliage", "--anywhere");
        assertThat(trees(map)).anyMatch(inside);
        run("bake", map, "--foliage");
        assertThat(trees(map))
                .isNotEmpty()
                .filteredOn(inside)
                .as("trees in the hall")
                .isEmpty();
        assertThat(objects(map)).filteredOn(inside).containsExactly(hall.position());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlainBakeOfAMapWithoutGrassOrTreesTouchesNeitherTreesNorObjects(boolean withStumps) throws IOException {
        Path bare = Levels.write(Meadow.level(), temp.resolve("Bare")).folder();
        if (withStumps) {
            run("bake", bare, "--foliage", "--only", "objects", "--seed", 7);
        }
        List<Vec3> before = objects(bare);

        run("bake", bare);

        assertThat(objects(bare)).isEqualTo(before);
        assertThat(trees(bare)).isEmpty();
        assertThat(Meadow.all(Levels.load(bare).level(), Meadow.GRASS)).isNotEmpty();
    }

    /** With two towns as legacy nodes, and no foliage system yet, which a bake adds to the hierarchy ahead of them. */
    private static Level withLegacyTowns() {
        List<LegacyNode> towns = Stream.of(5, 50)
                .map(x -> new LegacyNode(Village.at(x, 5), new LegacyNode.Location(ShortText.of("Town " + x))))
                .toList();
        return Meadow.level()
                .update(
                        LevelFile.HIERARCHY,
                        all -> all.withItems(all.items().removeIf(item -> item.type() == ItemType.FOLIAGE_SYSTEM)))
                .with(LevelFile.NODES, new LegacyNodes(5, towns));
    }

    @Test
    void theFirstBakeOfAnOldMapDoesNotClaimToRemoveItsNodes() throws IOException {
        Path old = Levels.write(withLegacyTowns(), temp.resolve("Old")).folder();

        assertThat(run("bake", old).err()).contains("Baked").doesNotContain("removes");
    }

    @Test
    void theFirstBakeOfAnOldMapLeavesItsNodesInTheirGroups() throws IOException {
        Level level = withLegacyTowns();
        List<ThingId> last = Village.ids(level, ThingKind.NODE).subList(1, 2);
        Path old = Levels.write(Groups.add(Village.things(level), "East", last), temp.resolve("Old"))
                .folder();

        run("bake", old);

        Level baked = Levels.load(old).level();
        assertThat(Village.things(baked).find(Groups.of(baked).get(0).members()))
                .extracting(town -> town.position().x())
                .containsExactly(50f);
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
        assertThat(objects(temp.resolve("Both")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(objects(temp.resolve("Side3")));
    }
}

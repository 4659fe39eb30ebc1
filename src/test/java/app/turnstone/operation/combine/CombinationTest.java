package app.turnstone.operation.combine;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.config.Train;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.terrain.TerrainDraft;
import app.turnstone.edit.terrain.TileWalk;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.Census;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapAssets;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Things;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombinationTest {
    @TempDir
    Path temp;

    private static Proposal merge(Level base, Level other, Offset at, boolean baseWins) {
        return Combination.of(
                new Combination.Source("Base", base),
                new Combination.Source("Other", other),
                new Combination.Choices(at, baseWins, 64),
                Catalogue.EMPTY,
                Progress.NONE);
    }

    /** The table name of every spawn point, sorted. */
    private static List<String> tableNames(Level... levels) {
        return Stream.of(levels)
                .flatMap(level -> Stream.of(SpawnKind.ITEM, SpawnKind.ZOMBIE, SpawnKind.VEHICLE, SpawnKind.ANIMAL)
                        .flatMap(kind -> {
                            List<String> names = kind.tableNames(level);
                            return kind.points(level).stream().map(point -> kind + " " + names.get(point.table()));
                        }))
                .sorted()
                .toList();
    }

    private static void assertSum(Level merged, Level base, Level other) {
        Map<String, Object> counts = Census.counts(merged);
        counts.keySet().removeAll(Set.of("nodes", "road_materials"));
        Function<Object, Long> number = count -> count instanceof Number it ? it.longValue() : 0L;
        counts.forEach((key, count) -> assertThat(number.apply(count))
                .as(key)
                .isEqualTo(number.apply(Census.counts(base).get(key))
                        + number.apply(Census.counts(other).get(key))));
        assertThat(tableNames(merged)).isEqualTo(tableNames(base, other));
        Stream.of(ItemType.values())
                .filter(type -> type.family() == ItemType.Family.NODE || type == ItemType.SAFEZONE)
                .forEach(type -> assertThat(merged.items(type))
                        .hasSize(base.items(type).size() + other.items(type).size()));
        assertThat(merged.get(LevelFile.OBJECTS).rows().stream()
                        .map(LevelObject::instanceId)
                        .distinct()
                        .count())
                .isEqualTo(base.get(LevelFile.OBJECTS).rows().stream()
                                .map(LevelObject::instanceId)
                                .distinct()
                                .count()
                        + other.get(LevelFile.OBJECTS).rows().size());
        assertThat(Levels.medianTreeGap(merged)).isLessThan(0.05);
    }

    @Test
    void alphaValleyIntoAResizedWashington() throws IOException {
        Path washington = RealMaps.copy("Washington", temp);
        assertThat(Run.of(temp, "resize", washington, "--size", "insane").exit())
                .isZero();

        Run run = Run.of(
                temp,
                "merge",
                washington,
                RealMaps.folder("Alpha Valley"),
                "--at",
                "3072,8,0",
                "-o",
                temp.resolve("Both"));

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(Run.of(temp, "check", temp.resolve("Both"), "--json", "--steam", RealMaps.steam())
                        .json()
                        .findValuesAsText("severity"))
                .isNotEmpty()
                .doesNotContain("error");
        Level merged = Levels.load(temp.resolve("Both")).level();
        assertSum(
                merged,
                Levels.load(washington).level(),
                Levels.load(RealMaps.folder("Alpha Valley")).level());
        assertThat(Levels.crackedSamples(merged.ground())).isZero();
    }

    @Test
    void theOldestVersionsTakeInTheNewestAndLoseNothing() throws IOException {
        StoredMap old = Levels.load(RealMaps.folder("PEI 2015"));
        Level recent = Levels.load(RealMaps.folder("A6 Polaris")).level();
        Catalogue catalogue = MapAssets.ofBoth(
                Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                        .catalogue(Progress.NONE),
                old.name(),
                old.level(),
                recent);

        Level merged = Combination.of(
                        new Combination.Source("Old", old.level()),
                        new Combination.Source("Recent", recent),
                        new Combination.Choices(Offset.of(1500, 0, 0), true, 64),
                        catalogue,
                        Progress.NONE)
                .accept();
        MapWriter.copy(old, merged, temp.resolve("Both"), Progress.NONE);

        Level reloaded = Levels.load(temp.resolve("Both")).level();
        assertSum(reloaded, old.level(), recent);
        Function<LevelObject, List<Object>> look = object ->
                List.of(object.guid(), object.scale(), object.palette(), object.materialIndex(), object.ownCulling());
        assertThat(reloaded.get(LevelFile.OBJECTS).rows().stream().map(look).collect(Collectors.toSet()))
                .containsAll(
                        recent.get(LevelFile.OBJECTS).rows().stream().map(look).collect(Collectors.toSet()));
        assertThat(reloaded.config().trains()).extracting(Train::roadIndex).containsExactly(21 + 40, 21 + 96);
        assertThat(reloaded.carriedUnder("Bundles/")).hasSameSizeAs(recent.carriedUnder("Bundles/"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theChosenGroundWinsAndTheSeamIsBlended(boolean baseWins) {
        Ground ground = merge(Levels.tiny(), Levels.tiny(), Offset.of(1500, 20, 0), baseWins)
                .accept()
                .ground();

        double seam = baseWins ? 1024 - 32 : 476 + 32;
        assertThat(Stream.of(0.0, 750.0, seam, 2000.0)
                        .map(x -> Math.round(ground.heightAt(x, 300) - LevelTemplate.GROUND)))
                .containsExactly(0L, baseWins ? 0L : 20L, 10L, 20L);
        assertThat(Levels.crackedSamples(ground)).isZero();
    }

    @Test
    void twoSamplesSideBySideAreTheirSum() {
        Level island = SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA));

        Level merged = merge(island, island, Offset.of(1600, 4, 400), false).accept();

        assertSum(merged, island, island);
        assertThat(Levels.crackedSamples(merged.ground())).isZero();
    }

    @Test
    void saysWhichMaterialsATileLoses() {
        TerrainDraft draft = new TerrainDraft(Levels.tiny());
        IntStream.range(1, 8).forEach(i -> draft.paint(200 + i, 9, new Guid(1, i), 1));
        TerrainDraft other = new TerrainDraft(Levels.tiny());
        TileWalk.square(
                new TileCoord(-1, 0), 256, (x, z) -> other.paint(x, z, TerrainMaterials.named("Peaks_Quarry_00"), 1));

        assertThat(merge(draft.level(), other.level(), Offset.of(2000, 0, 0), false)
                        .notices())
                .anyMatch(notice -> notice.startsWith("Tile 0, 0 would need more than eight materials"));
    }

    @Test
    void aLimitOfTheFormatIsAnObstacle() {
        Level crowded = Levels.tiny()
                .update(
                        LevelFile.PLAYERS,
                        players -> players.withPoints(
                                Rows.of(Collections.nCopies(200, SpawnPoint.player(Vec3.ZERO, 0, false)))));

        assertThat(merge(crowded, crowded, Offset.of(2048, 0, 0), false).obstacles())
                .singleElement()
                .asString()
                .contains("400 player spawns");
    }

    @Test
    void zombieLootAndNavigationKeepTheirMeaning() {
        Level level =
                TableEdits.create(TableEdits.create(Levels.tiny(), SpawnKind.ITEM, "Loot"), SpawnKind.ZOMBIE, "Walker");
        level = TableEdits.changeZombie(
                level, SpawnKind.ZOMBIE.tableNames(level).size() - 1, table -> table.withLootIndex(0));
        level = new Things(level, Catalogue.EMPTY)
                .add(List.of(NewThings.navigationFlag()))
                .level()
                .with(LevelFile.navmesh(0), Bytes.wrap(new byte[] {0}));

        Level merged = merge(level, level, Offset.of(2048, 0, 0), false).accept();

        assertThat(merged.get(LevelFile.ZOMBIE_TABLES).tables())
                .extracting(table -> table.uniqueId() + " drops " + table.lootIndex())
                .containsExactly("1 drops 0", "2 drops 1");
        assertThat(merged.get(LevelFile.NAV_BOUNDS).areas())
                .extracting(area -> area.centre().x())
                .containsExactly(0f, 2048f);
        assertThat(merged.has(LevelFile.navmesh(1))).isTrue();
    }
}
